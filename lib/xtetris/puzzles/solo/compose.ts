// Drafts solo puzzles. Most grow backwards from their end, one proved piece at a time.
import { range } from '../../../basics/numbers';
import { pick, type Random } from '../../../basics/random';
import { WIDTH } from '../../field';
import { PIECES } from '../../pieces';
import { play, start, type State } from '../../rules';
import { measureMove, TRIES, type Draft } from '../difficulty';
import { setupAt } from '../position';
import { greyField, rowsUnder } from '../rows';
import type { Theme } from '../themes';
import { ideaOf, THEME_OF_IDEA } from './ideas';
import { LIMITS_BY_LEVEL, type Limits } from './limits';
import { isSolvedGreedily } from './one-move';
import { oneOf, unpackStock, type SoloGoal, type SoloPosition } from './position';
import { earlierPositions, ending } from './rewind';
import { prove, viableSuccessors, type Outcome } from './search';

const NODES_PER_SEARCH = 12_000;
const SEARCHES_PER_PIECE = 2;
/** About how much one more piece multiplies the nodes and the tries of a puzzle that is worth growing. */
const GROWTH = { nodes: 2, tries: 4 };
/** From this size on, the positions with the fewest first moves are searched first: they are cheapest to prove. */
const LARGE_STOCK = 6;
/** A lower field hardly looks started, and would often come twice. */
const FEWEST_ROWS = 3;

interface Recipe {
  readonly goal: SoloGoal;
  /** How many rows a move clears is drawn from these. With small clears, a draft's score is seldom the best. */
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
  'piece-runs-out': { ...CLEAR, mostHoles: 0 },
};

function triesFor(state: State, { branches }: Outcome): number {
  if (branches.length === 0) return 1;
  const { tries, likeliest } = measureMove(state, branches);
  return tries * triesFor(play(state, likeliest.move), likeliest.outcome);
}

interface Proved {
  readonly position: SoloPosition;
  readonly draft: Draft;
}

function proveAndMeasure(position: SoloPosition, nodes: number): Proved | null {
  const outcome = prove(position, nodes);
  if (!outcome) return null;
  const { goal, rows, stock, need } = position;
  const state = start(setupAt([greyField(rows)], unpackStock(stock)));
  const idea = ideaOf(position, outcome);
  const theme = idea ? THEME_OF_IDEA[idea] : undefined;
  const target = goal === 'score' && { target: need };
  return {
    position,
    draft: { state, goal: { kind: goal, ...target, theme }, tries: triesFor(state, outcome) },
  };
}

function someKinds(count: number, random: Random): number[] {
  const left = range(PIECES.length);
  return range(count).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

const cheapestFirst = (positions: readonly SoloPosition[]): SoloPosition[] =>
  positions
    .map((position) => ({
      position,
      width: position.pieces < LARGE_STOCK ? 0 : viableSuccessors(position).length,
    }))
    .sort((a, b) => a.width - b.width)
    .map(({ position }) => position);

/** The first position that is proved and may grow into one of the level. A small one is given up on early. */
function firstOnCourse(positions: readonly SoloPosition[], level: number, limits: Limits): Proved | null {
  const [least, most] = TRIES[level - 1];
  for (const position of cheapestFirst(positions).slice(0, SEARCHES_PER_PIECE)) {
    const toCome = Math.max(0, limits.fewestPieces + 1 - position.pieces);
    const proved = proveAndMeasure(position, Math.floor(NODES_PER_SEARCH / GROWTH.nodes ** toCome));
    if (proved && proved.draft.tries * GROWTH.tries ** toCome >= least && proved.draft.tries <= most)
      return proved;
  }
  return null;
}

const isPresentable = (position: SoloPosition, limits: Limits): boolean =>
  position.pieces >= limits.fewestPieces &&
  position.rows.length >= FEWEST_ROWS &&
  !(limits.needsForesight && isSolvedGreedily(position));

/** Yields once for each piece that it tries to add. */
export function* grownDrafts(level: number, random: Random, theme?: Theme): Generator<Draft | null> {
  const { goal, clears, lastClear, mostHoles } = (theme && RECIPES[theme]) ?? pick(random, [CLEAR, SCORE]);
  const limits = { ...LIMITS_BY_LEVEL[level - 1], ...(mostHoles !== undefined && { mostHoles }) };
  for (;;) {
    const kinds =
      lastClear === 4 ? [0, ...someKinds(limits.kinds - 1, random)] : someKinds(limits.kinds, random);
    let position: SoloPosition | undefined = ending(goal, random);
    while (position && position.pieces < limits.mostPieces) {
      const sizes = position.pieces === 0 && lastClear ? [lastClear] : clears;
      const proved = firstOnCourse(earlierPositions(position, sizes, kinds, limits, random), level, limits);
      yield proved && isPresentable(proved.position, limits) ? proved.draft : null;
      position = proved?.position;
    }
  }
}

/** The pieces that are hardest to place without a hole come up most often. */
const AWKWARD = [...'OOOSSSZZZTJL'].map((letter) => PIECES.findIndex((piece) => piece === letter));
const FLAT_PIECES = [3, 4, 4, 5, 5];
const FLAT_NODES = 300;

/** Random stocks on jagged fields, for the goal `flat`. */
export function* flatDrafts(level: number, random: Random): Generator<Draft | null> {
  for (;;) {
    const heights = [pick(random, range(5))];
    while (heights.length < WIDTH) {
      const last = heights[heights.length - 1];
      heights.push(
        pick(
          random,
          range(6).filter((height) => height !== last && Math.abs(height - last) <= 3),
        ),
      );
    }
    const pieces = range(FLAT_PIECES[level - 1]).map(() => oneOf(pick(random, AWKWARD)));
    const rows = rowsUnder(heights.map((height) => height - Math.min(...heights)));
    const stock = pieces.reduce((all, one) => all + one);
    yield (
      proveAndMeasure({ goal: 'flat', rows, stock, pieces: pieces.length, need: 0 }, FLAT_NODES)?.draft ??
      null
    );
  }
}
