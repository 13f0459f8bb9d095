// Trains a grid's move ordering anew, on searches that use the present one.
import { writeFileSync } from 'node:fs';
import yargs from 'yargs/yargs';
import { pick, seededRandom, type Random } from '../../basics';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { orderingFile } from '../../forza4/solver/wasm';
import { quietPosition } from './games';
import { Network, type Example } from './network';
import { Teacher } from './teacher';

/** Earlier positions cost too much for what they teach. */
const FEWEST_DISCS = 11;
const MOST_DISCS = 21;
const PASSES = 4;
const FIRST_RATE = 0.015;
const STEPS_PER_BATCH = 1000;
const SHRINKAGE = 0.3;

function gather(teacher: Teacher, board: BoardName, count: number, random: Random): Example[] {
  const examples: Example[] = [];
  while (examples.length < count) {
    const discs = FEWEST_DISCS + Math.floor(random() * (MOST_DISCS - FEWEST_DISCS + 1));
    for (const example of teacher.examplesFrom(quietPosition(board, discs, random))) examples.push(example);
  }
  return examples;
}

function train(network: Network, examples: readonly Example[], random: Random): void {
  const batches = Math.ceil((PASSES * examples.length) / STEPS_PER_BATCH);
  for (let batch = 0; batch < batches; batch++) {
    const rate = FIRST_RATE * (1 - batch / batches);
    for (let step = 0; step < STEPS_PER_BATCH; step++) network.learn(pick(random, examples), rate);
    network.shrink(SHRINKAGE * rate);
  }
}

const { board, examples, seed } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    examples: { default: 500_000, describe: 'how many positions to learn from' },
    seed: { default: 1 },
  })
  .strict()
  .parseSync();

const random = seededRandom(seed);
const teacher = new Teacher(board, random);
const network = new Network(teacher.kernel.ROW_COUNT.value, random);
train(network, gather(teacher, board, examples, random), random);
writeFileSync(orderingFile(board), network.toBytes());
console.log(`Wrote ${orderingFile(board)} after searching ${teacher.kernel.nodeCount()} nodes.`);
