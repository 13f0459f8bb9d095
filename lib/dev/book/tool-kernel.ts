// The kernel as the book builder and the trainer use it. They keep to its form of a position, since the
// rules' own form is too slow for millions of them.
import type { BoardName } from '../../forza4/rules';
import { loadKernel, type Kernel, type Memory, type Position } from '../../forza4/solver/wasm';

/** With the exports of kernel/index.ts that the game itself does not use. */
export interface ToolKernel extends Kernel {
  bookKey(own: bigint, filled: bigint): bigint;
  knownBounds(own: bigint, filled: bigint): number;
  quietMoves(own: bigint, filled: bigint): bigint;
  searchedMoves(own: bigint, filled: bigint): bigint;
  workOn(own: bigint, filled: bigint): number;
  isInBook(own: bigint, filled: bigint): 0 | 1;
  describeMove(own: bigint, filled: bigint, move: bigint, target: number): number;
  outputRow(discs: number, target: number): number;
  readonly MOST_BOOK_DISCS: { readonly value: number };
  readonly FEATURES: { readonly value: number };
  readonly ROW_COUNT: { readonly value: number };
}

/** Without `weights`, it orders moves by the shipped ones. */
export const loadToolKernel = (board: BoardName, memory: Memory, weights?: Uint8Array): ToolKernel =>
  loadKernel(board, memory, 'solver', weights) as ToolKernel;

export const EMPTY_GRID: Position = { own: 0n, filled: 0n };

/** The position that each of `moves`, a set of playable cells, leads to. */
export function positionsAfter({ own, filled }: Position, moves: bigint): Position[] {
  const children: Position[] = [];
  for (; moves !== 0n; moves &= moves - 1n)
    children.push({ own: own ^ filled, filled: filled | (moves & -moves) });
  return children;
}

export function discsIn({ filled }: Position): number {
  let discs = 0;
  for (; filled !== 0n; filled &= filled - 1n) discs++;
  return discs;
}
