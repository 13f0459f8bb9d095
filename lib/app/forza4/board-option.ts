import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { cliText as text } from '../../text/cli';
import type { Arguments, Options } from '../cli/command';

export const BOARD_OPTION: Options = {
  board: { description: text.options.board, takes: { choices: BOARD_NAMES } },
};

export const boardOf = ({ board }: Arguments): BoardName =>
  BOARD_NAMES.find((name) => name === board) ?? '6x7';
