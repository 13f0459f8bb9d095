// Trains the versus network on from the weights in FROM, and writes them to TO after each round:
//   node dist/lib/dev/xtetris/learning/train.js FROM TO ROUNDS RATE NODES
import { writeFileSync } from 'node:fs';
import { seededRandom, sum } from '../../../basics';
import { Network, readWeights } from '../../../xtetris/cpu/network/network';
import { FIRST_TUNING_SEED } from '../match';
import { Learner } from './learner';
import { ReplayBuffer } from './replay-buffer';
import { observed, playEpisode, samplesOf } from './self-play';

/** In a step the network plays this many moves, studies, and gets its new weights. */
const MOVES_PER_STEP = 2048;
/** Played before the first step, or it would learn a few games by heart. */
const FIRST_MOVES = 100_000;
const STEPS_PER_ROUND = 100;
const BATCH = 2048;
const BATCHES_PER_STEP = 4;
/** The learning rate rises over the first steps, while Adam's averages fill, and then falls to 0. */
const WARM_UP_STEPS = 40;
/** The share of samples from duels that the search only looked at. Without them, it would misjudge moves that it avoids. */
const CONSIDERED = 0.3;

function train(from: string, to: string, rounds: number, highestRate: number, nodes: number): void {
  const weights = readWeights(from);
  const [network, learner] = [new Network(weights), new Learner(weights)];
  const [games, considered] = [new ReplayBuffer(), new ReplayBuffer()];
  const evaluator = observed(network, (sample) => considered.add([sample]));
  // A run that goes on from another must not repeat its games.
  const random = seededRandom(FIRST_TUNING_SEED, sum([...weights]));
  const steps = rounds * STEPS_PER_ROUND;
  let [played, errors] = [0, 0];
  for (let step = 1; step <= steps; step++) {
    while (played < FIRST_MOVES + step * MOVES_PER_STEP)
      played += games.add(samplesOf(playEpisode(evaluator, nodes, learner, random)));
    for (let batch = 0; batch < BATCHES_PER_STEP; batch++) {
      for (let sample = 0; sample < BATCH; sample++)
        errors += Math.abs(learner.study((random() < CONSIDERED ? considered : games).draw(random)));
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

const [from, to, ...numbers] = process.argv.slice(2);
const [rounds, rate, nodes] = numbers.map(Number);
if (Number.isInteger(rounds) && rounds > 0 && rate > 0 && nodes > 0) {
  train(from, to, rounds, rate, nodes);
} else {
  console.error('usage: train.js FROM TO ROUNDS RATE NODES');
  process.exitCode = 2;
}
