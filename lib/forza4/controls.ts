import { join, wrapAround } from '../basics';
import type { Controls } from '../game';
import { keyLabel, keysText } from '../terminal';
import { parseMove } from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';

export const controls: Controls<Forza4> = {
  settle: ({ columns }, previous = Infinity) => (previous in columns ? previous : (columns.length - 1) >> 1),

  steer({ columns }, column, { command = '' }) {
    const targets: Record<string, number> = { left: column - 1, right: column + 1, first: 0, last: -1 };
    return command in targets ? wrapAround(targets[command], columns.length) : null;
  },

  shortcut: parseMove,

  hints: ({ columns }) => [
    ['←→', keysText.move],
    [
      join([keyLabel('enter'), `/1-${columns.length}`]),
      keysText.commands.drop,
      { key: 'enter', command: 'drop' },
    ],
  ],

  manual: () => [['1 2 3 ...', text.dropInColumn]],
};
