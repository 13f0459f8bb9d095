// Fits the weights of lib/forza4/people/network/network.ts to games of real people. Each line of the file is a game as
// column digits, a space, and a letter for each move: `n`, `s` or `r`, in either case, for a newcomer, an
// occasional player or a regular. A move with any other letter, such as a bot's, is played but not learned.
import { readFileSync, writeFileSync } from 'node:fs';
import yargs from 'yargs/yargs';
import { normalised, range, seededRandom, sum } from '../../basics';
import { FEATURE_COUNT, Features } from '../../forza4/people/features';
import { appealsOf, GROUPS, weightsFile, weightsIn } from '../../forza4/people/network/network';
import { TrialGrid } from '../../forza4/people/trial-grid';
import { BOARD_NAMES, openColumns, parseMove, playDigits } from '../../forza4/rules';
import { Network, type Example } from '../book/network';

const GROUP_LETTERS = 'nsr';
/** The rate of learning falls from this to 0. */
const FIRST_RATE = 0.02;
/** How hard the weights are pulled towards 0, and after how many examples. */
const DECAY = 0.003;
const DECAY_EVERY = 50;

/** Every fifth game is kept aside, to measure the fit on. */
const PARTS = 5;

const { file, board, aside, rounds, out } = yargs(process.argv.slice(2))
  .options({
    file: { type: 'string', demandOption: true, describe: 'The games' },
    board: { choices: BOARD_NAMES, default: '7x6' as const },
    aside: { choices: range(PARTS), default: 0, describe: 'Which fifth of the games to keep aside' },
    rounds: { default: 10, describe: 'Passes over the games' },
    out: { type: 'string', default: weightsFile() },
  })
  .strict()
  .parseSync();

function examplesOf(line: string): Example[] {
  const [digits, letters] = line.toLowerCase().split(/\s+/);
  return [...digits].flatMap((digit, played) => {
    const group = GROUP_LETTERS.indexOf(letters[played]);
    if (group < 0) return [];
    const state = playDigits(board, digits.slice(0, played));
    const features = new Features(state, new TrialGrid(state));
    const candidates = openColumns(state).map((column) => ({
      features: Uint16Array.from(features.of(column)),
      share: Number(column === parseMove(digit)),
    }));
    return [{ outputRow: FEATURE_COUNT + group, candidates, weight: 1 }];
  });
}

function fit(examples: readonly Example[]): Uint8Array {
  const random = seededRandom(0);
  const network = new Network(FEATURE_COUNT + GROUPS, random);
  const steps = rounds * examples.length;
  for (let step = 0; step < steps; step++) {
    const rate = FIRST_RATE * (1 - step / steps);
    network.learn(examples[Math.floor(random() * examples.length)], rate);
    if (step % DECAY_EVERY === 0) network.shrink(rate * DECAY * DECAY_EVERY);
  }
  return network.toBytes();
}

function logLoss(bytes: Uint8Array, examples: readonly Example[]): number {
  const weights = weightsIn(bytes);
  const losses = examples.map(({ outputRow, candidates }) => {
    const odds = candidates.map(({ features }) =>
      Math.exp(appealsOf(weights, features)[outputRow - FEATURE_COUNT]),
    );
    return -Math.log(normalised(odds)[candidates.findIndex(({ share }) => share === 1)]);
  });
  return sum(losses) / losses.length;
}

const games = readFileSync(file, 'utf8').trim().split('\n').map(examplesOf);
const [fitted, unseen] = [false, true].map((isAside) =>
  games.filter((_, game) => (game % PARTS === aside) === isAside).flat(),
);
const bytes = fit(fitted);
writeFileSync(out, bytes);
console.log(`log-loss on ${fitted.length} moves fitted: ${logLoss(bytes, fitted).toFixed(3)}`);
console.log(`log-loss on ${unseen.length} moves kept aside: ${logLoss(bytes, unseen).toFixed(3)}`);
