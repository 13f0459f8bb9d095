// Makes a grid's opening book. From nothing that takes hours; --reuse starts from what the shipped book knows.
import writeFileAtomic from 'write-file-atomic';
import yargs from 'yargs/yargs';
import { BOARD_NAMES, playDigits, type BoardName } from '../../forza4/rules';
import { bookFile, loadBook, MEGABYTE, memoryFor, positionOf, TABLE_ADDRESS } from '../../forza4/solver/wasm';
import type { Position } from '../../forza4/solver/wasm';
import { restoreTable, saveTable } from './checkpoint';
import { explore, harvest } from './harvest';
import { loadToolKernel } from './tool-kernel';

/** The usual grid has more positions, and harder ones. */
const BYTES: Record<BoardName, number> = { '6x7': 2_000_000, '7x6': 5_900_000 };
/** Up to here a score is kept however cheap it was, so that an early hint never searches. */
const KEPT_DISCS = 8;
const NODES_PER_CHECKPOINT = 1e9;

const { board, checkpoint, table, reuse, root, moves, bytes, out } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    checkpoint: { type: 'string', demandOption: true, describe: 'the file that keeps the progress' },
    table: { default: 4000, describe: 'the size of the table in megabytes' },
    reuse: { default: false, describe: 'start from the shipped book' },
    root: { type: 'string', default: '', describe: 'for a trial: the game to start from, as column digits' },
    moves: { default: 10, describe: 'solve every position up to so many moves from the root' },
    bytes: { type: 'number', describe: 'the largest size of the book; by default, that of the shipped one' },
    out: { type: 'string', describe: 'the file to write; by default, the shipped book' },
  })
  .strict()
  .parseSync();

const memory = memoryFor(table * MEGABYTE);
const entries = new Uint8Array(memory.buffer, TABLE_ADDRESS);
const kernel = loadToolKernel(board, memory);
const solved: Position[] = [];
let nodesSaved = 0;

function save(): void {
  saveTable(checkpoint, entries);
  nodesSaved = kernel.nodeCount();
  console.log(`${nodesSaved} nodes searched, ${solved.length} positions solved`);
}

if (reuse) loadBook(board, kernel, memory);
restoreTable(checkpoint, entries);
for (const position of explore(kernel, positionOf(playDigits(board, root)), moves)) {
  solved.push(position);
  if (kernel.nodeCount() - nodesSaved > NODES_PER_CHECKPOINT) save();
}
save();
const book = harvest(kernel, solved, bytes ?? BYTES[board], root.length + KEPT_DISCS);
writeFileAtomic.sync(out ?? bookFile(board), Buffer.from(book));
