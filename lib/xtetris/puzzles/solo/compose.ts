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
import { LIMITS_BY_LEVEL } from './limits';
import { isSolvedGreedily } from './one-move';
import { unpackStock, type SoloGoal, type SoloPosition } from './position';
import { earlierPositions, ending } from './rewind';
import { prove, viableSuccessors, type Findings } from './search';

/** From this size on, it pays to compare a few positions before searching one. */
const LARGE_STOCK = 5;
const COMPARED = 3;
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

export function draftOf(position: SoloPosition, findings: Findings): Draft {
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
  let position = ending(goal, random);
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
