// Rebuilds a grid's opening book, using what the present book and an earlier run's checkpoint already know.
import writeFileAtomic from 'write-file-atomic';
import yargs from 'yargs/yargs';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { bookFile, loadBook, loadKernel, MEGABYTE, memoryFor, TABLE_ADDRESS } from '../../forza4/solver/wasm';
import type { Position } from '../../forza4/solver/wasm';
import { restoreTable, saveTable } from './checkpoint';
import { explore, harvest } from './harvest';
import { EMPTY_GRID } from './positions';

/** The usual grid has more positions, and harder ones. */
const BYTES: Record<BoardName, number> = { '6x7': 2_000_000, '7x6': 5_900_000 };
const SOLVED_DISCS = 10;
/** Up to here a score is kept however cheap it was, so that an early hint never searches. */
const KEPT_DISCS = 8;
const NODES_PER_CHECKPOINT = 1e9;

const { board, checkpoint, table } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    checkpoint: { type: 'string', demandOption: true, describe: 'the file that keeps the progress' },
    table: { default: 4000, describe: 'the size of the table in megabytes' },
  })
  .strict()
  .parseSync();

const memory = memoryFor(table * MEGABYTE);
const entries = new Uint8Array(memory.buffer, TABLE_ADDRESS);
const kernel = loadKernel(board, memory);
const solved: Position[] = [];
let nodesSaved = 0;

function save(): void {
  saveTable(checkpoint, entries);
  nodesSaved = kernel.nodeCount();
  console.log(`${nodesSaved} nodes searched, ${solved.length} positions solved`);
}

loadBook(board, kernel, memory);
restoreTable(checkpoint, entries);
for (const position of explore(kernel, EMPTY_GRID, SOLVED_DISCS)) {
  solved.push(position);
  if (kernel.nodeCount() - nodesSaved > NODES_PER_CHECKPOINT) save();
}
save();
writeFileAtomic.sync(bookFile(board), Buffer.from(harvest(kernel, solved, BYTES[board], KEPT_DISCS)));
