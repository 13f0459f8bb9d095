// Drafts solo puzzles by growing them backwards from their end, one proved piece at a time.
import { range } from '../../../basics/numbers';
import { pick, type Random } from '../../../basics/random';
import { I_PIECE } from '../../cpu/placements';
import { PIECES } from '../../pieces';
import { play, start, type State } from '../../rules';
import { levelOf, measureMove, type Draft } from '../difficulty';
import { setupAt } from '../position';
import { greyField } from '../rows';
import type { Theme } from '../themes';
import { ideaOf, THEME_OF_IDEA } from './ideas';
import { LIMITS_BY_LEVEL, type Limits } from './limits';
import { isSolvedGreedily } from './one-move';
import { unpackStock, type SoloGoal, type SoloPosition } from './position';
import { earlierPositions, ending } from './rewind';
import { prove, viableSuccessors, type Findings } from './search';

const SEARCHES_PER_PIECE = 2;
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

function triesFor(state: State, { branches }: Findings): number {
  if (branches.length === 0) return 1;
  const { tries, likeliest } = measureMove(state, branches);
  return tries * triesFor(play(state, likeliest.move), likeliest.findings);
}

interface Proved {
  readonly position: SoloPosition;
  readonly findings: Findings;
}

export function draftOf({ position, findings }: Proved): Draft {
  const { goal, rows, stock, need } = position;
  const state = start(setupAt([greyField(rows)], unpackStock(stock)));
  const idea = ideaOf(position, findings);
  return {
    state,
    goal: {
      kind: goal,
      ...(goal === 'score' && { target: need }),
      ...(idea && { theme: THEME_OF_IDEA[idea] }),
    },
    tries: triesFor(state, findings),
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

function firstProved(positions: readonly SoloPosition[], { fewestPieces, nodes }: Limits): Proved | null {
  for (const position of cheapestFirst(positions).slice(0, SEARCHES_PER_PIECE)) {
    // Each piece still to come about doubles the search, so a small position that is costly already is dropped.
    const toCome = Math.max(0, fewestPieces + 1 - position.pieces);
    const findings = prove(position, nodes >> toCome);
    if (findings) return { position, findings };
  }
  return null;
}

/** Grows one puzzle until it is too hard or too large. Yields once for each piece that it tries to add. */
function* grow(recipe: Recipe, level: number, random: Random): Generator<Draft | null> {
  const { goal, clears, lastClear, mostHoles = LIMITS_BY_LEVEL[level - 1].mostHoles } = recipe;
  const limits = { ...LIMITS_BY_LEVEL[level - 1], mostHoles };
  const kinds =
    lastClear === 4 ? [I_PIECE, ...someKinds(limits.kinds - 1, random)] : someKinds(limits.kinds, random);
  let position = ending(goal, random);
  while (position.pieces < limits.mostPieces) {
    const sizes = position.pieces === 0 && lastClear ? [lastClear] : clears;
    const proved = firstProved(earlierPositions(position, sizes, kinds, limits, random), limits);
    if (!proved) return yield null;
    position = proved.position;
    const isLargeEnough = position.pieces >= limits.fewestPieces && position.rows.length >= FEWEST_ROWS;
    const draft = isLargeEnough ? draftOf(proved) : null;
    yield draft && limits.needsForesight && isSolvedGreedily(position, draft.state, proved.findings)
      ? null
      : draft;
    if (draft && levelOf(draft.tries) > level) return;
  }
}

export function* grownDrafts(level: number, random: Random, theme?: Theme): Generator<Draft | null> {
  const recipe = (theme && RECIPES[theme]) ?? pick(random, [CLEAR, SCORE]);
  for (;;) yield* grow(recipe, level, random);
}
