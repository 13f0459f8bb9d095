// Who the robots are. How they play is in people/habits.ts, which only the CPU's thread loads.
import { t } from '../basics';
import type { Robot } from '../game';
import type { RobotId } from './people/habits';

// prettier-ignore
export const ROBOTS: readonly (Robot & { readonly id: RobotId })[] = [
  {
    id: 'sweepomat',
    rating: 400,
    habit: t(
      'Takes nearly every clear that it can, even a single row.',
      'Completa subito quasi ogni riga, anche una sola.',
    ),
    portrait: [
      '     o     ',
      '  .--|--.  ',
      ' / (o o) \\ ',
      '|_[=====]_|',
      ' ///////// ',
    ],
  },
  {
    id: 'twintron',
    rating: 600,
    habit: t(
      'Likes to take the same piece twice in a row.',
      'Ama prendere lo stesso pezzo due volte di fila.',
    ),
    portrait: [
      ' _!_   _!_ ',
      '|o o| |o o|',
      '|_=_| |_=_|',
      ' _|_____|_ ',
      '[____2____]',
    ],
  },
  {
    id: 'hoardomat',
    rating: 800,
    habit: t(
      'Nearly always passes up one or two rows, to wait for more.',
      'Rinuncia quasi sempre a una o due righe, per farne di più.',
    ),
    portrait: [
      '  ____!___ ',
      ' /_______/|',
      '| $   $ | |',
      '| ##### | |',
      '|_______|/ ',
    ],
  },
  {
    id: 'zapmatic',
    rating: 1000,
    habit: t(
      'Likes to attack at once, without waiting for four rows.',
      'Ama attaccare subito, senza aspettare le quattro righe.',
    ),
    portrait: [
      '  o~~~~~o  ',
      ' _|_____|_ ',
      '| [\\] [/] |',
      '|  #####  |',
      ' \\_______/ ',
    ],
  },
  {
    id: 'zigzagbot',
    rating: 1200,
    habit: t(
      'Likes the S and Z pieces, which others leave for last.',
      'Ama i pezzi S e Z, che gli altri lasciano per ultimi.',
    ),
    portrait: [
      '  Z     S  ',
      ' _|_____|_ ',
      '|  @   @  |',
      '| /\\/\\/\\/ |',
      '|_________|',
    ],
  },
  {
    id: 'copytron',
    rating: 1400,
    habit: t(
      'Likes to take the piece that you have just played.',
      'Ama prendere il pezzo che hai appena giocato.',
    ),
    portrait: [
      '   _____   ',
      ' _|_____|_ ',
      '| [c] [c] |',
      '|  =====  |',
      '|__|___|__|',
    ],
  },
  {
    id: 'magnetron',
    rating: 1500,
    habit: t(
      'Likes to grab the I pieces, which you need for four rows.',
      'Ama prendersi i pezzi I, che ti servono per fare quattro righe.',
    ),
    portrait: [
      ' [N]   [S] ',
      ' | |___| | ',
      ' | (+ -) | ',
      ' | IIIII | ',
      '  \\_____/  ',
    ],
  },
  {
    id: 'stiltbot',
    rating: 1600,
    habit: t(
      'Likes to stand its pieces on end.',
      'Ama mettere i pezzi in verticale.',
    ),
    portrait: [
      '   __!__   ',
      '  | o o |  ',
      '  |_===_|  ',
      '   || ||   ',
      '  _|| ||_  ',
    ],
  },
];
