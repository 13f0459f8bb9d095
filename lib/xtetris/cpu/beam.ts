// The solo beam search. It reuses its variations and their buffers, so that trying a move allocates nothing.
import { HEIGHT, WIDTH } from '../field';
import { PIECES } from '../pieces';
import { mover, pieceCounts, piecesLeft, POINTS, type State } from '../rules';
import { ALL_PLACEMENTS, I_PIECE, type Placement } from './placements';
import { OVERFLOW, Skyline, Stack } from './stack';

const HASH_MULTIPLIER = 0x9e3779b1;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, HASH_MULTIPLIER);
  return product ^ (product >>> 15);
}

/** A sequence of one player's moves, and the position that it leads to. */
export class Variation {
  readonly stack = new Stack();
  readonly stock = new Uint16Array(PIECES.length);
  piecesLeft = 0;
  /** The moves before the last one. */
  earlier: readonly Placement[] = [];
  last = ALL_PLACEMENTS[0];
  /** How many rows the last move completed. */
  completed = 0;
  points = 0;
  /** What the moves so far have earned, as the objective counts it. */
  earned = 0;
  /** `earned` plus the value of the position. The beam keeps the highest. */
  value = 0;

  static of(state: State): Variation {
    const { fields, stock } = state;
    const variation = new Variation();
    variation.stack.copy(Stack.of(fields[mover(state)]));
    variation.stock.set(pieceCounts(stock));
    variation.piecesLeft = piecesLeft(stock);
    return variation;
  }

  /** Overwrites this variation with `parent` followed by one more move. */
  follow(parent: Variation, placement: Placement, bottom: number): void {
    for (let piece = 0; piece < PIECES.length; piece++) this.stock[piece] = parent.stock[piece];
    this.stock[placement.piece]--;
    this.piecesLeft = parent.piecesLeft - 1;
    this.last = placement;
    this.completed = this.stack.copy(parent.stack).drop(placement, bottom);
    this.points = parent.points + POINTS[this.completed];
    this.earned = parent.earned;
  }

  /** The rows to aim for in one clear: four need an I. */
  get largestClear(): number {
    return this.stock[I_PIECE] > 0 ? 4 : 3;
  }

  /** Equal for variations that reach the same position by another order of moves. */
  hash(): number {
    const { rows, height } = this.stack;
    let hash = mix(height, this.points << 4);
    for (let y = 0; y < height; y++) hash = mix(hash, rows[y]);
    for (let piece = 0; piece < PIECES.length; piece++) hash = mix(hash, this.stock[piece]);
    return hash;
  }
}

const SLOTS_PER_VARIATION = 8;

/** Keeps the best few of the variations offered to it, each position once. */
class Shortlist {
  /** The variation to fill in before calling `offer`. */
  draft = new Variation();
  /** The first `size` are a heap with the worst variation on top; the rest wait to be reused. */
  private readonly heap: Variation[] = [];
  private size = 0;
  /** Hashes of the variations accepted so far. On a collision the older hash is lost, which only risks a duplicate. */
  private readonly seen: Int32Array;

  constructor(private readonly capacity: number) {
    this.seen = new Int32Array(capacity * SLOTS_PER_VARIATION + 1);
  }

  offer(): void {
    const { heap, draft } = this;
    const full = this.size === this.capacity;
    if ((full && draft.value <= heap[0].value) || !this.isNew(draft)) return;
    if (full) {
      this.draft = heap[0];
      this.sink(draft);
    } else {
      this.draft = this.size < heap.length ? heap[this.size] : new Variation();
      this.rise(draft);
    }
  }

  /** Empties the list and returns its variations, best first. They stay valid until the next offer. */
  drain(): Variation[] {
    const variations = this.heap.slice(0, this.size).sort((a, b) => b.value - a.value);
    this.size = 0;
    this.seen.fill(0);
    return variations;
  }

  private isNew(variation: Variation): boolean {
    const hash = variation.hash() | 1;
    const slot = (hash >>> 1) % this.seen.length;
    if (this.seen[slot] === hash) return false;
    this.seen[slot] = hash;
    return true;
  }

  private rise(variation: Variation): void {
    const { heap } = this;
    let index = this.size++;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (heap[parent].value <= variation.value) break;
      heap[index] = heap[parent];
      index = parent;
    }
    heap[index] = variation;
  }

  private sink(variation: Variation): void {
    const { heap, size } = this;
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && heap[child + 1].value < heap[child].value) child++;
      if (heap[child].value >= variation.value) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = variation;
  }
}

/** A node is a position from which every placement is tried. */
export interface Budget {
  readonly nodes: number;
  /** How many of its own moves the player looks ahead. */
  readonly depth: number;
  /** The only first moves to try. */
  readonly first?: readonly Placement[];
}

export const ANY_GAP = WIDTH * HEIGHT;

/** How a search values its variations. `ply` counts the player's own moves from 0. */
export interface Objective {
  /** The most empty cells that a move from `variation` may cover and still be worth trying. */
  widestGap(variation: Variation, ply: number): number;
  /** Sets `earned` and `value` on a variation that has just grown by a move; false abandons it. */
  judge(variation: Variation, ply: number): boolean;
}

export interface Plan {
  /** The best variation's moves. They are fewer than the depth if every variation came to a dead end. */
  readonly placements: readonly Placement[];
  /** The variations of that length, best first. */
  readonly variations: readonly Variation[];
  readonly nodes: number;
}

/** Beam search: grows each variation by every move, keeps the best that the budget allows, and repeats. */
export function searchBeam(root: Variation, objective: Objective, budget: Budget): Plan {
  const width = Math.max(1, Math.floor(budget.nodes / Math.max(1, budget.depth)));
  const shortlists = [new Shortlist(width), new Shortlist(width)];
  const skyline = new Skyline();
  let variations = [root];
  let plan: Plan = { placements: [], variations: [], nodes: 0 };

  for (let ply = 0; ply < budget.depth; ply++) {
    const shortlist = shortlists[ply % 2];
    const nodes = plan.nodes + variations.length;
    const moves = ply === 0 && budget.first ? budget.first : ALL_PLACEMENTS;
    for (const variation of variations)
      grow(variation, moves, ply, objective, skyline.trace(variation.stack), shortlist);
    variations = shortlist.drain();
    if (variations.length === 0) return { ...plan, nodes };
    const [{ earlier, last }] = variations;
    plan = { placements: [...earlier, last], variations, nodes };
  }
  return plan;
}

function grow(
  parent: Variation,
  moves: readonly Placement[],
  ply: number,
  objective: Objective,
  skyline: Skyline,
  shortlist: Shortlist,
): void {
  const earlier = ply === 0 ? [] : [...parent.earlier, parent.last];
  const widestGap = objective.widestGap(parent, ply);
  for (const placement of moves) {
    if (parent.stock[placement.piece] === 0) continue;
    const bottom = skyline.landing(placement);
    if (bottom === OVERFLOW || skyline.gapUnder(placement, bottom) > widestGap) continue;
    const variation = shortlist.draft;
    variation.follow(parent, placement, bottom);
    variation.earlier = earlier;
    if (objective.judge(variation, ply)) shortlist.offer();
  }
}
