import { wrapAround } from '../core/numbers';
import { keysText } from '../text/keys';
import { join } from '../text/text';
import type { Controls } from '../ui/game';
import { keyLabel } from '../ui/keymap';
import { parseMove } from './rules';
import type { Forza4 } from './types';

export const controls: Controls<Forza4> = {
  settle: ({ columns }, previous = (columns.length - 1) >> 1) => previous,

  steer({ columns }, column, { command }) {
    if (command !== 'left' && command !== 'right') return null;
    return wrapAround(column + (command === 'left' ? -1 : 1), columns.length);
  },

  shortcut: parseMove,

  hints: ({ columns }) => [
    ['←→', keysText.move],
    [join([keyLabel('enter'), `/1-${columns.length}`]), keysText.commands.drop],
  ],

  manual: () => [['1 2 3 ...', keysText.dropInColumn]],
};
