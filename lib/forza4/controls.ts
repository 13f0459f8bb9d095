import { wrapAround } from '../basics';
import type { Controls } from '../game';
import { keysText, onKey } from '../terminal';
import { parseMove } from './rules';
import type { Forza4 } from './types';

export const controls: Controls<Forza4> = {
  settle: ({ columns }, previous = Infinity) => (previous in columns ? previous : (columns.length - 1) >> 1),

  steer({ columns }, column, { command = '' }) {
    const targets: Record<string, number> = { left: column - 1, right: column + 1, first: 0, last: -1 };
    return command in targets ? wrapAround(targets[command], columns.length) : null;
  },

  shortcut: parseMove,

  keys: ({ columns }) => [
    onKey('right left', keysText.move),
    onKey('first last', keysText.toTheWalls, undefined, false),
    onKey(`drop 1-${columns.length}`, keysText.commands.drop),
  ],
};
