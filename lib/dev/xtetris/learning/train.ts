// Trains the versus network, and prints a line after each round:
//   node dist/lib/dev/xtetris/learning/train.js learner|exploiter FOLDER ROUNDS RATE
// FOLDER holds the league. A run goes on from the checkpoint there, and adds its weights after each round.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../basics/numbers';
import { seededRandom, type Random } from '../../../basics/random';
import { Network } from '../../../xtetris/cpu/network/network';
import { readWeights } from '../../../xtetris/cpu/network/wasm';
import { FIRST_TUNING_SEED } from '../match';
import { drawOpponent, explorer, frozen } from './league';
import { Learner } from './learner';
import { ReplayBuffer, type Sample } from './replay-buffer';
import { drawOpening } from './openings';
import { samplesOf, spar } from './sparring';

const SAMPLES_PER_ROUND = 500_000;
/** The players get new weights after this many. */
const SAMPLES_PER_STEP = 4096;
const BATCH = 512;
/** Playing a move costs ten times as much as studying it, so each is studied about four times. */
const BATCHES_PER_STEP = 32;
const EARLIER_SELVES = 12;

type Game = (network: Network, random: Random) => Sample[];

function leagueGame(folder: string): Game {
  const named = (role: string): string[] => readdirSync(folder).filter((name) => name.startsWith(role));
  const names = [...named('learner').sort().slice(-EARLIER_SELVES), ...named('exploiter')];
  const veterans = names.map((name) => new Network(readWeights(join(folder, name))));
  return (network, random) => {
    const players = [explorer, drawOpponent(veterans, random)];
    return samplesOf(
      spar(drawOpening(random), network, random() < 0.5 ? players : players.toReversed(), random),
    );
  };
}

/** Against one opponent that never changes, whose every weakness is therefore worth learning. */
function exploitingGame(victimWeights: Int16Array): Game {
  const victim = frozen(new Network(victimWeights));
  return (network, random) => {
    const seat = random() < 0.5 ? 0 : 1;
    return samplesOf(
      spar(drawOpening(random), network, [explorer, explorer].with(seat, victim), random),
      seat,
    );
  };
}

/** Returns the mean error, in points. */
function trainRound(
  learner: Learner,
  buffer: ReplayBuffer,
  game: Game,
  rate: number,
  random: Random,
): number {
  const network = new Network(learner.rounded());
  let [played, studied, errors] = [0, 0, 0];
  for (let goal = SAMPLES_PER_STEP; goal <= SAMPLES_PER_ROUND; goal += SAMPLES_PER_STEP) {
    while (played < goal) played += buffer.add(game(network, random));
    for (let batch = 0; batch < BATCHES_PER_STEP; batch++, studied += BATCH) {
      for (let sample = 0; sample < BATCH; sample++) errors += Math.abs(learner.study(buffer.draw(random)));
      learner.update(rate);
    }
    network.weights.set(learner.rounded());
  }
  return errors / studied;
}

function train(role: string, folder: string, rounds: number, rate: number): void {
  mkdirSync(folder, { recursive: true });
  const checkpoint = join(folder, 'checkpoint');
  const learner = new Learner(seededRandom(FIRST_TUNING_SEED));
  if (existsSync(checkpoint))
    learner.state.set(new Float32Array(Uint8Array.from(readFileSync(checkpoint)).buffer));
  const exploiting = role === 'exploiter' ? exploitingGame(learner.rounded()) : undefined;
  const buffer = new ReplayBuffer();
  const earlier = readdirSync(folder).filter((name) => name.endsWith('.bin')).length;
  for (const round of range(rounds).map((index) => earlier + index + 1)) {
    const random = seededRandom(FIRST_TUNING_SEED, round);
    const error = trainRound(learner, buffer, exploiting ?? leagueGame(folder), rate, random);
    const name = `${role}-${String(round).padStart(3, '0')}.bin`;
    writeFileSync(join(folder, name), learner.rounded());
    if (!exploiting) writeFileSync(checkpoint, learner.state);
    console.log(`${name}: off by ${error.toFixed(3)} points`);
  }
}

const [role, folder, rounds, rate] = process.argv.slice(2);
if (['learner', 'exploiter'].includes(role) && Number.isInteger(Number(rounds)) && Number(rate) > 0) {
  train(role, folder, Number(rounds), Number(rate));
} else {
  console.error('usage: train.js learner|exploiter FOLDER ROUNDS RATE');
  process.exitCode = 2;
}
