// Builds a grid's opening book, or carries on from the checkpoint of an earlier run.
import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import yargs from 'yargs/yargs';
import { BOARD_NAMES, start } from '../../forza4/rules';
import { bookFile, MEGABYTE } from '../../forza4/solver/wasm';
import { ENTRY_BYTES } from './entries';
import { Explorer } from './explorer';

const BOOK_BYTES = 2_000_000;
const CHECKPOINT_ENTRIES = 4_000_000;
const NODES_PER_CHECKPOINT = 250e6;

const { board, checkpoint, billions, table } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    checkpoint: { type: 'string', demandOption: true, describe: 'the file that keeps the progress' },
    billions: { default: 1.5, describe: 'how many nodes this run searches' },
    table: { default: 1024, describe: 'the size of the table in megabytes' },
  })
  .strict()
  .parseSync();

function save(explorer: Explorer): void {
  const entries = Buffer.from(explorer.harvest(CHECKPOINT_ENTRIES).buffer);
  writeFileAtomic.sync(checkpoint, entries);
  writeFileAtomic.sync(bookFile(board), entries.subarray(0, BOOK_BYTES - (BOOK_BYTES % ENTRY_BYTES)));
  console.log(`${explorer.nodes} nodes searched, ${explorer.positions} positions solved`);
}

const saved = existsSync(checkpoint) ? readFileSync(checkpoint) : new Uint8Array();
const explorer = new Explorer(start({ board, first: 0 }), table * MEGABYTE, saved);
const budget = billions * 1e9;
do {
  const pause = Math.min(explorer.nodes + NODES_PER_CHECKPOINT, budget);
  while (explorer.nodes < pause) explorer.step();
  save(explorer);
} while (explorer.nodes < budget);
