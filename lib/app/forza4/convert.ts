import { Refusal } from '../../core/refusal';
import type { Forza4 } from '../../forza4/types';
import { cliText as text } from '../../text/cli';
import { savesText } from '../../text/saves';
import type { Command } from '../cli/command';
import { openArgument } from '../cli/viewing';
import { fileExists, SAVE_FORMATS, writeGame } from '../game-files';

export const convertCommand: Command<Forza4> = {
  name: 'convert',
  files: ['<IN>', '<OUT>'],
  description: text.commands.convert,
  options: {
    to: { description: text.options.to, takes: { choices: SAVE_FORMATS } },
    force: { description: text.options.force },
  },
  async run(invocation) {
    const {
      context,
      output,
      args: { OUT: file = '', to, force },
    } = invocation;
    const match = openArgument(invocation, 'IN');
    if (!force && fileExists(context, file))
      throw new Refusal(savesText.inFile(file, savesText.existsUseForce));
    writeGame(
      context,
      match,
      file,
      SAVE_FORMATS.find((format) => format === to),
    );
    await output.report({ saved: file }, savesText.saved(file));
    return 0;
  },
};
