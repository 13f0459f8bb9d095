// Who the robots are. How they play is in people/habits.ts, which only the CPU's thread loads.
import { t } from '../basics';
import type { Robot } from '../game';
import type { RobotId } from './people/habits';

// prettier-ignore
export const ROBOTS: readonly (Robot & { readonly id: RobotId })[] = [
  {
    id: 'stackbot',
    rating: 400,
    habit: t(
      'Likes to drop in the column that it played last.',
      'Ama giocare di nuovo nella sua ultima colonna.',
    ),
    portrait: [
      '    [_]    ',
      '   [___]   ',
      '  | o o |  ',
      '  | ___ |  ',
      '  [_____]  ',
    ],
  },
  {
    id: 'planomat',
    rating: 600,
    habit: t(
      'Likes to fill the lowest row first.',
      'Ama riempire prima la riga più bassa.',
    ),
    portrait: [
      '       o   ',
      ' ______|__ ',
      '| [-] [-] |',
      '|_=======_|',
      '(o_o_o_o_o)',
    ],
  },
  {
    id: 'edgetron',
    rating: 800,
    habit: t(
      'Likes the two outer columns.',
      'Ama le due colonne esterne.',
    ),
    portrait: [
      '!         !',
      '|_________|',
      '|O       O|',
      '|  [===]  |',
      '|_________|',
    ],
  },
  {
    id: 'alarmatic',
    rating: 1000,
    habit: t(
      'Likes to threaten four at once, whether it helps or not.',
      'Ama minacciare subito il quattro, che serva o no.',
    ),
    portrait: [
      '  \\ (!) /  ',
      '  .-----.  ',
      '((| O O |))',
      '  | [O] |  ',
      "  '-----'  ",
    ],
  },
  {
    id: 'blockotron',
    rating: 1200,
    habit: t(
      'Blocks early: likes to stop two of your discs in a row.',
      'Blocca presto: ama fermare già due tue pedine in fila.',
    ),
    portrait: [
      ' _   _   _ ',
      '| |_| |_| |',
      '| [#] [#] |',
      '|  |||||  |',
      '|_________|',
    ],
  },
  {
    id: 'echobot',
    rating: 1400,
    habit: t(
      'Likes to play on top of your last disc.',
      'Ama giocare sopra la tua ultima pedina.',
    ),
    portrait: [
      '  (( o ))  ',
      '  ___|___  ',
      ' | (o|o) | ',
      ' | ::::: | ',
      ' |_______| ',
    ],
  },
  {
    id: 'trapmatic',
    rating: 1600,
    habit: t(
      'Likes threats high up, on cells that cannot be played yet.',
      'Ama le minacce in alto, su caselle non ancora giocabili.',
    ),
    portrait: [
      '  o     o  ',
      ' __\\___/__ ',
      '|  <> <>  |',
      '| VVVVVVV |',
      '|_^^^^^^^_|',
    ],
  },
  {
    id: 'flankotron',
    rating: 1800,
    habit: t(
      'After the opening, likes the columns beside your last disc.',
      "Dopo l'apertura, ama le colonne a fianco della tua ultima pedina.",
    ),
    portrait: [
      '     *     ',
      '   _/_\\_   ',
      '<-|[=O=]|->',
      '  | ### |  ',
      '  /_____\\  ',
    ],
  },
];
