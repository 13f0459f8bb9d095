// Drafts versus endgames: two fields that are each a move or two from a clear, and a stock with the pieces for it.
import { pick, range, type Random } from '../../../basics';
import { ALL_PLACEMENTS } from '../../cpu/placements';
import { PIECES, type Piece } from '../../pieces';
import { ATTACK_ROWS, play, type State } from '../../rules';
import { measureMove, rightMoves, type Draft } from '../difficulty';
import { countHoles, draftState, stockOf, type Rows } from '../position';
import { countOf } from '../solo/position';
import { looksPlayed, solvedPosition, stepBack } from '../solo/rewind';
import { bestLine, bestMove, isPlayedOut, judgedMoves } from './search';
import { hasTheme, statesAlong, type VersusTheme } from './themes';

/** One player's field, and the pieces that would clear rows on it. */
interface StartedField {
  readonly rows: Rows;
  readonly pieces: readonly Piece[];
}

type FieldMaker = (random: Random) => StartedField;

const MOST_HOLES = 2;

/** Makes fields whose next moves can clear so many rows, in this order. */
const clearing =
  (...clears: number[]): FieldMaker =>
  (random) => {
    for (;;) {
      const position = clears.reduceRight<ReturnType<typeof stepBack>>(
        (later, rows) => later && stepBack(later, rows, range(PIECES.length), random),
        solvedPosition('score', random),
      );
      if (!position || !looksPlayed(position) || countHoles(position.rows) > MOST_HOLES) continue;
      const pieces = PIECES.flatMap((piece, index) => range(countOf(position.stock, index)).map(() => piece));
      return { rows: position.rows, pieces };
    }
  };

/** A field with one upright piece. An inversion turns it into rows that a piece of that shape may complete. */
function lonePiece(random: Random): StartedField {
  const upright = ALL_PLACEMENTS.filter(({ masks }) => masks.length >= ATTACK_ROWS);
  const { masks, move } = pick(random, upright);
  return { rows: masks, pieces: [move.piece] };
}

const READY = [clearing(3), clearing(3), clearing(4)];
const SOON = [clearing(0, 3), clearing(0, 4)];
const SMALL = [clearing(1), clearing(2), clearing(0, 2), clearing(0, 1), clearing(1, 2)];
const TWICE = [clearing(3, 3), clearing(3, 4), clearing(4, 3), clearing(3, 2), clearing(2, 3)];

// prettier-ignore
const FIELD_MAKERS: Record<VersusTheme, { own: FieldMaker[]; other: FieldMaker[] }> = {
  'missed-attack':     { own: [...READY, ...SOON, ...TWICE],            other: [...READY, ...SOON] },
  'early-attack':      { own: [clearing(0, 4), clearing(3), clearing(4)], other: [lonePiece] },
  'open-to-inversion': { own: [...SMALL, ...SOON, ...TWICE, clearing()], other: READY },
  'leaves-piece':      { own: [...SMALL, ...SOON],                       other: READY },
};

const HARD_LEVEL = 3;
/** The fields above seldom give these themes a hard puzzle. A small clear beside the attack does. */
const HARD_RECIPES: Partial<Record<VersusTheme, Recipe>> = {
  'missed-attack': {
    own: [clearing(1, 3), clearing(1, 4), clearing(2, 3)],
    other: [...SOON, clearing(0, 2)],
    sizes: [4],
  },
  'early-attack': { own: [clearing(3, 1), clearing(3, 2), clearing(1, 3)], other: [lonePiece], sizes: [3] },
};

interface Recipe {
  readonly own: readonly FieldMaker[];
  readonly other: readonly FieldMaker[];
  /** Of the stock. */
  readonly sizes: readonly number[];
}

const STOCK_SIZES = [[2, 3], [3], [3], [3, 3, 4], [3, 3, 4]];
const SCORES = range(30).map((score) => score + 25);

function triesFor(state: State, choices = judgedMoves(state)): number {
  const { tries, likeliest } = measureMove(state, choices);
  const after = play(state, likeliest.move);
  return isPlayedOut(after) ? tries : tries * triesFor(play(after, bestMove(after)));
}

/** A random stock: first the `wanted` pieces, and then more of those or any others. */
function someStock(size: number, wanted: readonly Piece[], random: Random): Piece[] {
  const left = [...wanted];
  const takeOne = (): Piece | undefined => left.splice(Math.floor(random() * left.length), 1).at(0);
  return range(size).map(() => takeOne() ?? pick(random, random() < 0.5 ? wanted : PIECES));
}

function draftEndgame(recipe: Recipe, theme: VersusTheme, random: Random): Draft | null {
  const size = pick(random, recipe.sizes);
  const own = pick(random, recipe.own)(random);
  const other = pick(random, recipe.other)(random);
  const fields = [own.rows, other.rows];
  const stock = stockOf(someStock(size, [...own.pieces, ...other.pieces], random));
  const atZero = draftState(fields, stock);
  const moves = bestLine(atZero);
  const line = statesAlong(atZero, moves);
  // Test the theme with one winning move first, since finding all of them costs far more.
  if (!hasTheme({ state: atZero, winners: moves.slice(0, 1), line }, theme)) return null;

  // The scores are set so that the best play wins by one point, and anything less does not win.
  const [gained, lost] = line[line.length - 1].scores;
  const score = pick(random, SCORES);
  const state = draftState(fields, stock, [score, score + gained - lost - 1]);
  const choices = judgedMoves(state);
  const winners = rightMoves(choices);
  if (2 * winners.length > choices.length) return null;
  if (!hasTheme({ state, winners, line: statesAlong(state, moves) }, theme)) return null;
  return { state, goal: { kind: 'win', theme }, tries: triesFor(state, choices) };
}

export function* versusDrafts(level: number, random: Random, theme: VersusTheme): Generator<Draft | null> {
  const hard = level >= HARD_LEVEL ? HARD_RECIPES[theme] : undefined;
  const recipe = hard ?? { ...FIELD_MAKERS[theme], sizes: STOCK_SIZES[level - 1] };
  for (;;) yield draftEndgame(recipe, theme, random);
}
