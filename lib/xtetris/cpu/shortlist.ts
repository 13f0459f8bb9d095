import { Variation } from './variation';

const SLOTS_PER_VARIATION = 8;

/** Keeps the best few of the variations offered to it, each position once. */
export class Shortlist {
  /** The variation to fill in before calling `offer`. */
  draft = new Variation();
  /** The first `size` are a heap with the worst variation on top; the rest wait to be reused. */
  private readonly heap: Variation[] = [];
  private size = 0;
  /** Hashes of the variations let in. A newer one may replace an older, which only risks a duplicate. */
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
