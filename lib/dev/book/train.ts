// Trains a grid's move ordering from nothing. Each round learns from searches that use the last round's weights.
import { writeFileSync } from 'node:fs';
import yargs from 'yargs/yargs';
import { pick, seededRandom, type Random } from '../../basics';
import { BOARD_NAMES } from '../../forza4/rules';
import { orderingFile } from '../../forza4/solver/wasm';
import { quietPosition } from './games';
import { Network, type Example } from './network';
import { Teacher } from './teacher';

const MOST_DISCS = 21;
/** Searches with poor weights are slow, so each round has this many times the examples of the one before. */
const GROWTH = 4;
const PASSES = 4;
const FIRST_RATE = 0.015;
const STEPS_PER_BATCH = 1000;
const SHRINKAGE = 0.3;

function train(network: Network, examples: readonly Example[], random: Random): void {
  const batches = Math.ceil((PASSES * examples.length) / STEPS_PER_BATCH);
  for (let batch = 0; batch < batches; batch++) {
    const rate = FIRST_RATE * (1 - batch / batches);
    for (let step = 0; step < STEPS_PER_BATCH; step++) network.learn(pick(random, examples), rate);
    network.shrink(SHRINKAGE * rate);
  }
}

const { board, examples, rounds, fewestDiscs, seed, out } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    examples: { default: 500_000, describe: 'how many positions the last round learns from' },
    rounds: { default: 3 },
    'fewest-discs': { default: 11, describe: 'earlier positions cost too much for what they teach' },
    seed: { default: 1 },
    out: { type: 'string', describe: 'the file to write; by default, the shipped weights' },
  })
  .strict()
  .parseSync();

const random = seededRandom(seed);

function gather(teacher: Teacher, count: number): Example[] {
  const gathered: Example[] = [];
  while (gathered.length < count) {
    const discs = fewestDiscs + Math.floor(random() * (MOST_DISCS - fewestDiscs + 1));
    for (const example of teacher.examplesFrom(quietPosition(board, discs, random))) gathered.push(example);
  }
  return gathered;
}

// With no weights, the kernel orders moves by their history alone.
let weights: Uint8Array = new Uint8Array();
for (let round = 1; round <= rounds; round++) {
  const teacher = new Teacher(board, random, weights);
  const network = new Network(teacher.kernel.ROW_COUNT.value, random);
  train(network, gather(teacher, examples / GROWTH ** (rounds - round)), random);
  weights = network.toBytes();
  console.log(`Round ${round} searched ${teacher.kernel.nodeCount()} nodes.`);
}
writeFileSync(out ?? orderingFile(board), weights);
