// Drafts solo puzzles by growing them backwards from their end, one proved piece at a time.
import { bestBy, pick, range, sum, type Random } from '../../../basics';
import { I_PIECE } from '../../cpu/placements';
import { OVERFLOW } from '../../cpu/stack';
import { WIDTH } from '../../field';
import { likelyMoves } from '../../people/model';
import { PIECES } from '../../pieces';
import { play, type State } from '../../rules';
import { levelOf, measureMove, type Draft } from '../difficulty';
import { draftState, PLACEMENTS_BY_PIECE, roughness, rowsUnder, skylineOf, type Rows } from '../position';
import type { Theme } from '../text';
import { advance, countOf, oneOf, unpackStock, type SoloGoal, type SoloPosition } from './position';
import { earlierPositions, LIMITS_BY_LEVEL, solvedPosition } from './rewind';
import { ideaOf, prove, THEME_OF_IDEA, viableSuccessors, type Findings } from './search';

/** One greedy player for each weight, which is what it pays for a high drop on top of the field's roughness. */
const HEIGHT_COSTS = [0.1, 0.5, 1, 2];

const RATINGS = [600, 1000, 1600];

function solvesGreedily(position: SoloPosition, heightCost: number): boolean {
  if (position.pieces === 0) return position.need === 0;
  const skyline = skylineOf(position.rows);
  let best: SoloPosition | null = null;
  let least = Infinity;
  for (const placement of PLACEMENTS_BY_PIECE.filter((_, kind) => countOf(position.stock, kind) > 0).flat()) {
    const bottom = skyline.landing(placement);
    if (bottom === OVERFLOW) continue;
    const { next } = advance(position, placement, bottom);
    const cost = roughness(next.rows) + heightCost * (bottom + placement.masks.length / 2);
    if (cost >= least) continue;
    least = cost;
    best = next;
  }
  return best !== null && solvesGreedily(best, heightCost);
}

function solvesAsInGame(state: State, { branches }: Findings, rating: number): boolean {
  if (state.turn === null) return true;
  const [{ move }] = bestBy(likelyMoves(state, rating), ({ probability }) => probability);
  const branch = branches.find((one) => one.move === move);
  return branch?.isRight === true && solvesAsInGame(play(state, move), branch.findings, rating);
}

/** Whether the puzzle is solved by always taking the tidiest drop, or always a rated player's likeliest move. */
const isSolvedGreedily = (position: SoloPosition, state: State, findings: Findings): boolean =>
  HEIGHT_COSTS.some((cost) => solvesGreedily(position, cost)) ||
  RATINGS.some((rating) => solvesAsInGame(state, findings, rating));

/** From this stock size on, it pays to compare a few positions and prove only the cheapest. */
const LARGE_STOCK = 5;
const COMPARED = 3;
/** With fewer rows a field looks almost empty, and the same puzzle would often come twice. */
const FEWEST_ROWS = 3;

interface Recipe {
  readonly goal: SoloGoal;
  /** How many rows each move clears is drawn from this list. `score` needs large clears, or par could be beaten. */
  readonly clears: readonly number[];
  readonly lastClear?: number;
  readonly mostHoles?: number;
}

const CLEAR: Recipe = { goal: 'clear', clears: [0, 0, 1, 1, 1, 1, 2, 2, 3] };
const SCORE: Recipe = { goal: 'score', clears: [0, 0, 0, 0, 1, 2, 2, 3, 3, 4] };
const RECIPES: Partial<Record<Theme, Recipe>> = {
  'blocks-well': { ...SCORE, lastClear: 4 },
  'early-clear': { goal: 'score', clears: [0, 0, 0, 3], lastClear: 3, mostHoles: 0 },
  'missed-clear': { ...CLEAR, mostHoles: 3 },
  'piece-runs-out': { ...CLEAR, clears: [0, 0, 0, 2, 2, 3], mostHoles: 0 },
};

function triesFor(state: State, { branches }: Findings): number {
  if (branches.length === 0) return 1;
  const { tries, likeliest } = measureMove(state, branches);
  return tries * triesFor(play(state, likeliest.move), likeliest.findings);
}

function draftOf(position: SoloPosition, findings: Findings): Draft {
  const { goal, rows, stock, need } = position;
  const state = draftState([rows], unpackStock(stock));
  const idea = ideaOf(position, findings);
  const target = goal === 'score' && { target: need };
  const theme = idea && { theme: THEME_OF_IDEA[idea] };
  return { state, goal: { kind: goal, ...target, ...theme }, tries: triesFor(state, findings) };
}

function someKinds(count: number, random: Random): number[] {
  const left = range(PIECES.length);
  return range(count).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

/** Of the first few positions, the one with the fewest moves: it is the cheapest to prove. */
function narrowest(positions: Iterable<SoloPosition>): SoloPosition | undefined {
  const few: { position: SoloPosition; moves: number }[] = [];
  for (const position of positions) {
    if (position.pieces < LARGE_STOCK) return position;
    if (few.push({ position, moves: viableSuccessors(position).length }) === COMPARED) break;
  }
  return few.sort((a, b) => a.moves - b.moves).at(0)?.position;
}

/** Grows one puzzle until it is too hard or too large. Yields once for each piece that it tries to add. */
function* grow(recipe: Recipe, level: number, random: Random): Generator<Draft | null> {
  const { goal, clears, lastClear, mostHoles = LIMITS_BY_LEVEL[level - 1].mostHoles } = recipe;
  const limits = { ...LIMITS_BY_LEVEL[level - 1], mostHoles };
  const kinds =
    lastClear === 4 ? [I_PIECE, ...someKinds(limits.kinds - 1, random)] : someKinds(limits.kinds, random);
  let position = solvedPosition(goal, random);
  while (position.pieces < limits.mostPieces) {
    const sizes = position.pieces === 0 && lastClear ? [lastClear] : clears;
    const earlier = narrowest(earlierPositions(position, sizes, kinds, limits, random));
    // Each piece still to come about doubles the search, so a small position that is costly already is dropped.
    const toCome = Math.max(0, limits.fewestPieces - position.pieces);
    const findings = earlier && prove(earlier, limits.nodes >> toCome);
    if (!findings) return yield null;
    position = earlier;
    const isLargeEnough = position.pieces >= limits.fewestPieces && position.rows.length >= FEWEST_ROWS;
    const draft = isLargeEnough ? draftOf(position, findings) : null;
    const reached = draft ? levelOf(draft.tries) : 0;
    const mustResist = draft && reached === level && limits.needsForesight;
    yield mustResist && isSolvedGreedily(position, draft.state, findings) ? null : draft;
    if (reached > level) return;
  }
}

export function* grownDrafts(level: number, random: Random, theme?: Theme): Generator<Draft | null> {
  const recipe = (theme && RECIPES[theme]) ?? pick(random, [CLEAR, SCORE]);
  for (;;) yield* grow(recipe, level, random);
}

// Drafts puzzles with the goal `flat`: awkward pieces, drawn at random, on a jagged field.
/** The pieces that are hardest to place without a hole come up most often. */
const AWKWARD = [...'OOOSSSZZZTJL'].map((letter) => PIECES.findIndex((piece) => piece === letter));
const PIECES_BY_LEVEL = [3, 4, 4, 5, 6];
/** The most nodes for a proof. A larger search means many places for each piece, and so a puzzle that is too easy. */
const NODES = 300;
const HEIGHTS = range(6);
const TALLEST_STEP = 3;

/** A random field in which no two neighbouring columns are level. */
function jaggedField(random: Random): Rows {
  const heights = [pick(random, HEIGHTS)];
  const mayFollow = (height: number): boolean => {
    const step = Math.abs(height - heights[heights.length - 1]);
    return step > 0 && step <= TALLEST_STEP;
  };
  while (heights.length < WIDTH) heights.push(pick(random, HEIGHTS.filter(mayFollow)));
  return rowsUnder(heights);
}

export function* flatDrafts(level: number, random: Random): Generator<Draft | null> {
  const pieces = PIECES_BY_LEVEL[level - 1];
  for (;;) {
    const stock = sum(range(pieces).map(() => oneOf(pick(random, AWKWARD))));
    const position: SoloPosition = { goal: 'flat', rows: jaggedField(random), stock, pieces, need: 0 };
    const findings = prove(position, NODES);
    yield findings && draftOf(position, findings);
  }
}
