// Builds a grid's opening book, or carries on from the checkpoint of an earlier run.
import writeFileAtomic from 'write-file-atomic';
import yargs from 'yargs/yargs';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { bookFile, loadKernel, MEGABYTE, memoryFor, TABLE_ADDRESS } from '../../forza4/solver/wasm';
import { restoreTable, saveTable } from './checkpoint';
import { Explorer } from './explorer';
import { harvest } from './harvest';
import { EMPTY_GRID } from './positions';

/** The usual grid has more positions, and harder ones. */
const BOOK_BYTES: Record<BoardName, number> = { '6x7': 2_000_000, '7x6': 5_900_000 };
/** Every position of up to this many discs gets its score. */
const COMPLETE_DISCS = 8;
const POSITIONS_PER_ROUND = 10_000;
const NODES_PER_CHECKPOINT = 1e9;

const { board, checkpoint, rounds, table } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    checkpoint: { type: 'string', demandOption: true, describe: 'the file that keeps the progress' },
    rounds: { default: 0, describe: `how often to go deeper at ${POSITIONS_PER_ROUND} more positions` },
    table: { default: 4000, describe: 'the size of the table in megabytes' },
  })
  .strict()
  .parseSync();

const memory = memoryFor(table * MEGABYTE);
const entries = new Uint8Array(memory.buffer, TABLE_ADDRESS);
const kernel = loadKernel(board, memory);
const explorer = new Explorer(kernel, EMPTY_GRID);
let nodesSaved = 0;

function save(): void {
  saveTable(checkpoint, entries);
  nodesSaved = kernel.nodeCount();
  console.log(`${nodesSaved} nodes searched, ${explorer.solved.length} positions solved`);
}

function run(steps: Generator<void>): void {
  while (!steps.next().done) if (kernel.nodeCount() - nodesSaved > NODES_PER_CHECKPOINT) save();
}

restoreTable(checkpoint, entries);
for (let discs = 0; discs < COMPLETE_DISCS; discs++) run(explorer.expandAll());
for (let round = 0; round < rounds; round++) run(explorer.expandBest(POSITIONS_PER_ROUND));
save();
writeFileAtomic.sync(bookFile(board), Buffer.from(harvest(kernel, explorer.solved, BOOK_BYTES[board])));
