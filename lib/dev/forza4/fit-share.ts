// Fits WEIGHTS for lib/forza4/people/share.ts: the likeliest for the results of seeded games on both grids.
import yargs from 'yargs/yargs';
import { range, sum } from '../../basics';
import { solver } from '../../forza4/cpu/brain';
import { forecastOf, type ShareWeights } from '../../forza4/people/share';
import { BOARD_NAMES, play, start, type BoardName } from '../../forza4/rules';
import { FIRST_TUNING_SEED } from '../fit-scale';
import { cpu, MIDDLING_RATING, playGame, pointsOf } from './contest';

/** These forecast a half for every position. */
const START: ShareWeights = { win: 0, steepness: 1, balance: 0 };
/** The first step in each weight, which is then halved so many times. */
const STEPS: ShareWeights = { win: 0.5, steepness: 0.5, balance: 0.01 };
const HALVINGS = 8;

interface Sample {
  readonly forecast: (weights: ShareWeights) => number;
  /** The points that the side to move went on to take. */
  readonly taken: number;
}

const { games, fewestDiscs } = yargs(process.argv.slice(2))
  .options({
    games: { default: 800, describe: 'Games on each grid' },
    'fewest-discs': { default: 0, describe: 'Leave out earlier positions, which are slow to solve' },
  })
  .strict()
  .parseSync();

function samplesOf(board: BoardName, seed: number): Sample[] {
  const end = playGame(board, [cpu(MIDDLING_RATING), cpu(MIDDLING_RATING)], seed);
  return range(end.moves.length)
    .slice(fewestDiscs)
    .map((played) => end.moves.slice(0, played).reduce(play, start(end)))
    .map((state) => ({
      forecast: forecastOf(state, solver().score(state)),
      taken: state.turn === 0 ? pointsOf(end) : 1 - pointsOf(end),
    }));
}

/** The cross-entropy of the forecasts against the results. */
function lossOf(samples: readonly Sample[], weights: ShareWeights): number {
  const losses = samples.map(({ forecast, taken }) => {
    const share = forecast(weights);
    return -taken * Math.log(share) - (1 - taken) * Math.log(1 - share);
  });
  return sum(losses) / samples.length;
}

/** Compass search: moves one weight at a time for as long as that lowers the loss, and then halves the steps. */
function fit(samples: readonly Sample[]): ShareWeights {
  let [best, least] = [START, lossOf(samples, START)];
  for (let halvings = 0; halvings <= HALVINGS;) {
    const before = best;
    for (const name of ['win', 'steepness', 'balance'] as const) {
      for (const sign of [1, -1]) {
        const tried = { ...best, [name]: best[name] + (sign * STEPS[name]) / 2 ** halvings };
        const loss = lossOf(samples, tried);
        if (loss < least) [best, least] = [tried, loss];
      }
    }
    if (best === before) halvings++;
  }
  return best;
}

const samples = BOARD_NAMES.flatMap((board) =>
  range(games).flatMap((game) => samplesOf(board, FIRST_TUNING_SEED + game)),
);
const weights = fit(samples);
console.log(
  JSON.stringify({ ...weights, loss: lossOf(samples, weights) }, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value,
  ),
);
