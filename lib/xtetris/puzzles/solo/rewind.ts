// Plays backwards from a solved position, so that every draft of a puzzle has a solution.
import { pick, range, type Random } from '../../../basics';
import type { Placement } from '../../cpu/placements';
import { CELLS_IN, FULL_ROW } from '../../cpu/stack';
import { WIDTH } from '../../field';
import { countHoles, PLACEMENTS_BY_PIECE, roughness, skylineOf, type Rows } from '../position';
import { countOf, keyOf, oneOf, rowsNeeded, rowsToFill, worth } from './position';
import type { SoloGoal, SoloPosition } from './position';

/** The size and shape of a puzzle at one level, set by hand. Its difficulty is measured in `difficulty.ts`. */
interface Limits {
  readonly fewestPieces: number;
  readonly mostPieces: number;
  /** How many kinds of piece the stock may draw on. Fewer keep the search small, and make the awkward ones come up too. */
  readonly kinds: number;
  readonly mostRows: number;
  readonly mostHoles: number;
  /** Cells of the stock that par does not need. Each one widens the search. */
  readonly mostSpare: number;
  /** The most that a proof may cost. Trying another draft is quicker than a long search. */
  readonly nodes: number;
  /** Whether every player that looks only one move ahead must fail it. */
  readonly needsForesight: boolean;
}

// prettier-ignore
export const LIMITS_BY_LEVEL: readonly Limits[] = [
  { fewestPieces: 3, mostPieces: 3,  kinds: 4, mostRows: 5, mostHoles: 0, mostSpare: 4, nodes: 1500, needsForesight: false },
  { fewestPieces: 4, mostPieces: 5,  kinds: 5, mostRows: 6, mostHoles: 1, mostSpare: 4, nodes: 1500, needsForesight: false },
  { fewestPieces: 5, mostPieces: 7,  kinds: 5, mostRows: 7, mostHoles: 2, mostSpare: 2, nodes: 1500, needsForesight: true },
  { fewestPieces: 6, mostPieces: 9,  kinds: 5, mostRows: 8, mostHoles: 3, mostSpare: 0, nodes: 3000, needsForesight: true },
  { fewestPieces: 7, mostPieces: 12, kinds: 4, mostRows: 9, mostHoles: 3, mostSpare: 0, nodes: 4000, needsForesight: true },
];

const TRIES_PER_PIECE = 20;
/** The random part of the cost of taking a piece out, so that the tidiest choice does not always win. */
const NOISE = 5;
const MOST_OF_A_KIND = 3;
const MOST_LEFT_OVER = 6;
/** Two rows with this few cells make a tower, which would not look like a played field. */
const THIN_ROW = 3;

/** The rows without this piece, or null unless it can have been the last to fall and have completed every full row. */
function lift(rows: Rows, heights: Uint8Array, placement: Placement): Rows | null {
  const { masks: piece, column } = placement;
  let top = piece.length;
  while (!((piece[top - 1] >> column) & 1)) top--;
  const bottom = heights[column] - top;
  if (bottom < 0 || bottom + piece.length > rows.length) return null;
  for (let y = 0; y < piece.length; y++) if (piece[y] & ~rows[bottom + y]) return null;
  const before = rows.slice();
  for (let y = 0; y < piece.length; y++) before[bottom + y] ^= piece[y];
  while (before.at(-1) === 0) before.pop();
  if (before.includes(FULL_ROW) || before.includes(0)) return null;
  return skylineOf(before).landing(placement) === bottom ? before : null;
}

/** Puts `cleared` full rows back, and takes out the piece that leaves the tidiest field. */
export function stepBack(
  position: SoloPosition,
  cleared: number,
  kinds: readonly number[],
  random: Random,
): SoloPosition | null {
  const at = Math.floor(random() * (position.rows.length + 1));
  const rows = position.rows.toSpliced(at, 0, ...range(cleared).fill(FULL_ROW));
  const heights = skylineOf(rows).heights.slice();
  let best: SoloPosition | null = null;
  let least = Infinity;
  for (const kind of kinds) {
    if (countOf(position.stock, kind) === MOST_OF_A_KIND) continue;
    for (const placement of PLACEMENTS_BY_PIECE[kind]) {
      const before = lift(rows, heights, placement);
      if (!before) continue;
      const cost = roughness(before) + NOISE * random();
      if (cost >= least) continue;
      least = cost;
      best = {
        goal: position.goal,
        rows: before,
        stock: position.stock + oneOf(kind),
        pieces: position.pieces + 1,
        need: position.need + worth(position.goal, cleared),
      };
    }
  }
  return best;
}

/** Whether every cell rests on another, or is next to one that does. */
const isGrounded = (rows: Rows): boolean =>
  rows.every((row, y) => {
    let held = row & (y === 0 ? FULL_ROW : rows[y - 1]);
    held |= row & ((held << 1) | (held >> 1));
    return held === row;
  });

const isWithin = (position: SoloPosition, { mostRows, mostHoles, mostSpare }: Limits): boolean =>
  position.need > 0 &&
  position.rows.length <= mostRows &&
  countHoles(position.rows) <= mostHoles &&
  rowsToFill(position, rowsNeeded(position)).spare <= mostSpare;

export const looksPlayed = ({ rows }: SoloPosition): boolean =>
  isGrounded(rows) && rows.filter((row) => CELLS_IN[row] <= THIN_ROW).length <= 1;

/** Some positions from which one move leads to `position`. The move uses one of `kinds`, and clears one of `clears`. */
export function* earlierPositions(
  position: SoloPosition,
  clears: readonly number[],
  kinds: readonly number[],
  limits: Limits,
  random: Random,
): Generator<SoloPosition> {
  const seen = new Set<string>();
  for (let tries = 0; tries < TRIES_PER_PIECE; tries++) {
    const earlier = stepBack(position, pick(random, clears), kinds, random);
    if (!earlier || !isWithin(earlier, limits) || !looksPlayed(earlier) || seen.has(keyOf(earlier))) continue;
    seen.add(keyOf(earlier));
    yield earlier;
  }
}

/** A solved puzzle. Reaching par may leave a few cells behind. */
export function solvedPosition(goal: SoloGoal, random: Random): SoloPosition {
  const cells = goal === 'clear' ? 0 : pick(random, range(MOST_LEFT_OVER + 1));
  const rows = cells === 0 ? [] : [((1 << cells) - 1) << pick(random, [0, WIDTH - cells])];
  return { goal, rows, stock: 0, pieces: 0, need: 0 };
}
