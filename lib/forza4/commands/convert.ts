import type { Command } from '../../app/command';
import { Refusal } from '../../basics/refusal';
import { fileExists, openGame, SAVE_FORMATS, writeGame } from '../../app/game-files';
import { cliText } from '../../cli/text';
import { savesText } from '../../storage/text';
import type { Forza4 } from '../types';
import { commandsText as text } from './text';

export const convertCommand: Command<Forza4> = {
  name: 'convert',
  operands: { '<IN>': cliText.savedGame, '<OUT>': text.fileToWrite },
  description: text.convert,
  options: {
    to: { description: text.to, takes: { choices: SAVE_FORMATS } },
    force: { description: text.force },
  },
  async run({ context, output, args: { IN: source = '', OUT: file = '', to, force } }) {
    const { match, notice } = openGame(context, source);
    output.notice(notice);
    if (!force && fileExists(context, file))
      throw new Refusal(savesText.inFile(file, savesText.existsUseForce));
    const format = SAVE_FORMATS.find((name) => name === to);
    output.notice(writeGame(context, match, file, format));
    await output.report({ saved: file }, savesText.saved(file));
    return 0;
  },
};
