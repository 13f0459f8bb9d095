// Reads the entries that kernel/table.ts writes.

export const ENTRY_BYTES = 16;
const WORK_BYTE = 0;
const LOWER_BOUND_BYTE = 1;
const DISCS_BYTE = 8;
const UPPER_BOUND_BYTE = 9;
const BOUND_MASK = 63;
/** An exact score is one that a game may well ask for, so it counts as eight times the work. */
const EXACT_BONUS = 3;
const CELLS = 42;
const WORTHS = 256;

/** On the doubling scale of work. With each disc, a game is taken to be half as likely to get there. */
export const worthOf = (work: number, discs: number): number => work + CELLS - discs;

function worthAt(table: Uint8Array, entry: number): number {
  const work = table[entry + WORK_BYTE];
  if (work === 0) return 0;
  const isExact = ((table[entry + LOWER_BOUND_BYTE] ^ table[entry + UPPER_BOUND_BYTE]) & BOUND_MASK) === 0;
  return worthOf(work, table[entry + DISCS_BYTE]) + (isExact ? EXACT_BONUS : 0);
}

/** Of the entries of a table, the `limit` that save the most search, the best first. */
export function bestEntries(table: Uint8Array, limit: number): Uint8Array {
  const counts = new Uint32Array(WORTHS);
  for (let entry = 0; entry < table.length; entry += ENTRY_BYTES) counts[worthAt(table, entry)]++;

  // A counting sort. An empty slot is worth 0, and gets no place.
  const nextPlace = new Uint32Array(WORTHS).fill(limit);
  let total = 0;
  for (let worth = WORTHS - 1; worth > 0; worth--) {
    nextPlace[worth] = total;
    total += counts[worth];
  }
  const best = new Uint8Array(Math.min(total, limit) * ENTRY_BYTES);
  for (let entry = 0; entry < table.length; entry += ENTRY_BYTES) {
    const place = nextPlace[worthAt(table, entry)]++;
    if (place < limit) best.set(table.subarray(entry, entry + ENTRY_BYTES), place * ENTRY_BYTES);
  }
  return best;
}
