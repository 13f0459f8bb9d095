// Trains the versus network by self-play, from random weights or on from given ones.
import { seededRandom, sum } from '../../../basics';
import { Network } from '../../../xtetris/cpu/network/network';
import { Learner, randomWeights } from './learner';
import { ReplayBuffer } from './replay-buffer';
import { observed, playEpisode, samplesOf } from './self-play';

export interface TrainingBudget {
  readonly rounds: number;
  /** In each round. */
  readonly steps: number;
  /** The highest learning rate. */
  readonly rate: number;
  /** For each move of the games. */
  readonly nodes: number;
  readonly seed: number;
}

/** In a step the network plays this many moves, studies, and gets its new weights. */
const MOVES_PER_STEP = 2048;
const BATCH = 2048;
const BATCHES_PER_STEP = 4;
/** In rounds: how much is played before the first step, which would otherwise learn a few games by heart. */
const HEAD_START = 0.5;
/** In rounds: how long the learning rate rises, while Adam's averages fill. It then falls to 0. */
const WARM_UP = 0.4;
/** The share of samples from duels that the search only looked at. Without them, it would misjudge moves that it avoids. */
const CONSIDERED = 0.3;

/** Yields the weights after each round, and the mean error of that round's samples, in points. */
export function* trainNetwork(
  { rounds, steps, rate, nodes, seed }: TrainingBudget,
  from = randomWeights(seededRandom(seed)),
): Generator<{ round: number; error: number; weights: Int16Array }> {
  const [network, learner] = [new Network(from), new Learner(from)];
  const [games, considered] = [new ReplayBuffer(), new ReplayBuffer()];
  const evaluator = observed(network, (sample) => considered.add([sample]));
  // The stream depends on the weights, so that a run which goes on from another does not repeat its games.
  const random = seededRandom(seed, sum([...from]));
  let [played, errors] = [0, 0];
  for (let step = 1; step <= rounds * steps; step++) {
    while (played < (HEAD_START * steps + step) * MOVES_PER_STEP)
      played += games.add(samplesOf(playEpisode(evaluator, nodes, learner, random)));
    for (let batch = 0; batch < BATCHES_PER_STEP; batch++) {
      for (let sample = 0; sample < BATCH; sample++)
        errors += Math.abs(learner.study((random() < CONSIDERED ? considered : games).draw(random)));
      learner.update(rate * Math.min(step / (WARM_UP * steps), 1 - step / (rounds * steps)));
    }
    const weights = learner.rounded();
    network.weights.set(weights);
    if (step % steps > 0) continue;
    yield { round: step / steps, error: errors / (steps * BATCHES_PER_STEP * BATCH), weights };
    errors = 0;
  }
}
