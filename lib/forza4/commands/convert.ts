import { FILE_OPERAND, fileExists, gameFor, SAVE_FORMATS, writeGame, type Command } from '../../app';
import { Refusal, t } from '../../basics';
import { savesText } from '../../storage';
import { forza4 } from '../game';
import type { Forza4 } from '../types';

const text = {
  description: t('Convert between JSON and save.txt', 'Converti tra JSON e save.txt'),
  fileToWrite: t('The file to write', 'Il file da scrivere'),
  to: t('By default legacy if OUT ends in .txt', 'Predefinito: legacy se OUT finisce in .txt'),
  force: t('Replace OUT if it exists', 'Sostituisci OUT se esiste'),
};

export const convertCommand: Command<Forza4> = {
  name: 'convert',
  operands: { '<IN>': FILE_OPERAND['[FILE]'], '<OUT>': text.fileToWrite },
  description: text.description,
  options: {
    ...forza4.options,
    to: { description: text.to, takes: { choices: SAVE_FORMATS } },
    force: { description: text.force },
  },
  async run({ context, output, args: { IN: source, OUT: file = '', board, to, force } }) {
    const { match, notice } = gameFor({ context, args: { FILE: source, board } });
    output.notice(notice);
    if (!force && fileExists(context, file))
      throw new Refusal(savesText.inFile(file, savesText.existsUseForce));
    const format = SAVE_FORMATS.find((name) => name === to);
    output.notice(await writeGame(context, match, file, format));
    await output.report({ saved: file }, savesText.saved(file));
    return 0;
  },
};
