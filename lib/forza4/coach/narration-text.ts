// The sentences that tell single moves, and how a game ended.
import { t, type Text } from '../../basics';
import type { Cell, Color } from '../rules';
import type { Four } from './fours';
import { allOf, cellName as name, colorName, fourName, rivalName } from './text';

/** A sentence whose subject is a colour. */
const by = (color: Color, en: string, it: string): Text =>
  t(`${colorName(color).en} ${en}.`, `Il ${colorName(color).it} ${it}.`);

export const narrationText = {
  plays: (color: Color, cell: Cell): Text => by(color, `plays ${name(cell)}`, `gioca ${name(cell)}`),
  noDefence: (color: Color, cell: Cell): Text =>
    by(color, `plays ${name(cell)}, but no move can stop it`, `gioca ${name(cell)}, ma nessuna mossa basta`),
  waits: (color: Color, cell: Cell, threat: Cell): Text =>
    by(
      color,
      `plays ${name(cell)}, and keeps the threat at ${name(threat)}`,
      `gioca ${name(cell)}, e tiene la minaccia in ${name(threat)}`,
    ),
  builds: (color: Color, cell: Cell, four: Four): Text =>
    by(
      color,
      `plays ${name(cell)}, towards the four ${fourName(four)}`,
      `gioca ${name(cell)}, in vista della linea ${fourName(four)}`,
    ),
  makesFour: (color: Color, cell: Cell): Text =>
    by(color, `plays ${name(cell)}, and wins`, `gioca ${name(cell)} e vince`),
  mustBlock: (color: Color, cell: Cell): Text =>
    by(color, `has to block at ${name(cell)}`, `deve bloccare in ${name(cell)}`),
  move: (color: Color, cell: Cell, blocks: boolean, { en, it }: Text): Text =>
    by(
      color,
      `${blocks ? 'blocks at' : 'plays'} ${name(cell)}, and ${en}`,
      `${blocks ? 'blocca in' : 'gioca'} ${name(cell)} e ${it}`,
    ),
  oneThreat: (cell: Cell): Text =>
    t(`threatens to win at ${name(cell)}`, `minaccia di vincere in ${name(cell)}`),
  twoThreats(cells: readonly Cell[]): Text {
    const { en, it } = allOf(cells.map(name));
    return t(`threatens ${en} at once`, `minaccia insieme ${it}`);
  },
  stacked: (lower: Cell, upper: Cell): Text =>
    t(
      `threatens ${name(lower)}, with ${name(upper)} right above it`,
      `minaccia ${name(lower)}, con ${name(upper)} subito sopra`,
    ),
  laterThreat(cells: readonly Cell[]): Text {
    const { en, it } = allOf(cells.map(name));
    return cells.length > 1
      ? t(`has threats for later, at ${en}`, `ha minacce per dopo, in ${it}`)
      : t(`has a threat for later, at ${en}`, `ha una minaccia per dopo, in ${it}`);
  },
  nowAndLater(now: Cell, later: readonly Cell[]): Text {
    const { en, it } = allOf(later.map(name));
    return t(
      `threatens ${name(now)} now, and ${en} for later`,
      `minaccia ${name(now)} subito, e ${it} per dopo`,
    );
  },
  allows: (color: Color, cell: Cell, win: Cell): Text =>
    by(
      color,
      `plays ${name(cell)}, which leaves ${name(win)} open`,
      `gioca ${name(cell)}, e lascia libera ${name(win)}`,
    ),
  noSafeCell: (color: Color, cell: Cell, win: Cell): Text =>
    by(
      color,
      `must move, and every free cell is under a threat: ${name(cell)} opens ${name(win)}`,
      `deve muovere, e ogni casella libera è sotto una minaccia: ${name(cell)} apre ${name(win)}`,
    ),
  blockOpens: (color: Color, cell: Cell, win: Cell): Text =>
    by(
      color,
      `has to block at ${name(cell)}, which opens ${name(win)}`,
      `deve bloccare in ${name(cell)}, e così apre ${name(win)}`,
    ),
  blocksOnlyOne: (color: Color, cell: Cell, win: Cell): Text =>
    by(
      color,
      `blocks ${name(cell)}, but cannot stop ${name(win)} too`,
      `blocca ${name(cell)}, ma non può fermare anche ${name(win)}`,
    ),
  later: (moves: number): Text =>
    moves === 1
      ? t('One more disc is played.', "Si gioca un'altra pedina.")
      : t(`${moves} more discs are played.`, `Si giocano altre ${moves} pedine.`),

  wonByTwo(winner: Color, cells: readonly Cell[]): Text {
    const { en, it } = allOf(cells.map(name));
    return by(winner, `won by threatening ${en} at once`, `ha vinto minacciando insieme ${it}`);
  },
  wonUnblocked: (winner: Color, cell: Cell): Text =>
    by(
      winner,
      `won at ${name(cell)}, which ${rivalName(winner).en} did not block`,
      `ha vinto in ${name(cell)}, che il ${rivalName(winner).it} non ha bloccato`,
    ),
  wonByStack: (winner: Color, lower: Cell, upper: Cell): Text =>
    by(
      winner,
      `won with one threat on another: the block at ${name(lower)} opened ${name(upper)}`,
      `ha vinto con due minacce sovrapposte: il blocco in ${name(lower)} ha aperto ${name(upper)}`,
    ),
  wonUnderAnother: (winner: Color, lower: Cell, upper: Cell): Text =>
    by(
      winner,
      `won at ${name(lower)}, where a block would have opened ${name(upper)}`,
      `ha vinto in ${name(lower)}, dove un blocco avrebbe aperto ${name(upper)}`,
    ),
  wonOnTop: (winner: Color, cell: Cell): Text =>
    by(
      winner,
      `won at ${name(cell)}, after ${rivalName(winner).en} played just under it`,
      `ha vinto in ${name(cell)}, dopo che il ${rivalName(winner).it} ci ha giocato sotto`,
    ),
  wonByWaiting: (winner: Color, cell: Cell, since: number): Text =>
    by(
      winner,
      `threatened ${name(cell)} from move ${since}, and won when ${rivalName(winner).en} had no safe cell left`,
      `minacciava ${name(cell)} dalla mossa ${since}, e ha vinto quando il ${rivalName(winner).it} ha finito le caselle sicure`,
    ),
};
