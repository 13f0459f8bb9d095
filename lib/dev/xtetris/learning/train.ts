// Trains the versus network on from the weights in FROM, and writes them to TO after each round:
//   node dist/lib/dev/xtetris/learning/train.js FROM TO ROUNDS RATE
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../../basics/random';
import { sum } from '../../../basics/numbers';
import { Network } from '../../../xtetris/cpu/network/network';
import { readWeights } from '../../../xtetris/cpu/network/wasm';
import { FIRST_TUNING_SEED } from '../match';
import { Learner } from './learner';
import { ReplayBuffer } from './replay-buffer';
import { playEpisode, samplesOf } from './self-play';

/** In a step the network plays this many moves, studies, and gets its new weights. */
const MOVES_PER_STEP = 4096;
const STEPS_PER_ROUND = 250;
const BATCH = 2048;
const BATCHES_PER_STEP = 4;
/** The learning rate rises over the first steps, while the buffer and Adam's averages fill, and then falls to 0. */
const WARM_UP_STEPS = 125;

function train(from: string, to: string, rounds: number, highestRate: number): void {
  const weights = readWeights(from);
  const [network, learner, buffer] = [new Network(weights), new Learner(weights), new ReplayBuffer()];
  // A run that goes on from another must not repeat its games.
  const random = seededRandom(FIRST_TUNING_SEED, sum([...weights]));
  const steps = rounds * STEPS_PER_ROUND;
  let [played, errors] = [0, 0];
  for (let step = 1; step <= steps; step++) {
    while (played < step * MOVES_PER_STEP)
      played += buffer.add(samplesOf(playEpisode(network, learner, random)));
    for (let batch = 0; batch < BATCHES_PER_STEP; batch++) {
      for (let sample = 0; sample < BATCH; sample++) errors += Math.abs(learner.study(buffer.draw(random)));
      learner.update(highestRate * Math.min(step / WARM_UP_STEPS, 1 - step / steps));
    }
    network.weights.set(learner.rounded());
    if (step % STEPS_PER_ROUND > 0) continue;
    writeFileSync(to, network.weights);
    const error = errors / (STEPS_PER_ROUND * BATCHES_PER_STEP * BATCH);
    console.log(`round ${step / STEPS_PER_ROUND}: off by ${error.toFixed(3)} points`);
    errors = 0;
  }
}

const [from, to, rounds, rate] = process.argv.slice(2);
if (Number.isInteger(Number(rounds)) && Number(rounds) > 0 && Number(rate) > 0) {
  train(from, to, Number(rounds), Number(rate));
} else {
  console.error('usage: train.js FROM TO ROUNDS RATE');
  process.exitCode = 2;
}
