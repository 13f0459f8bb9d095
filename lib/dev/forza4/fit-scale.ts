// Fits a row of USUAL_SIGHTS for lib/forza4/people/people.ts. It starts from a straight line, and prints a
// better row after each round.
import yargs from 'yargs/yargs';
import { prover } from '../../forza4/cpu/brain';
import { People, usualSight } from '../../forza4/people/people';
import { BOARD_NAMES } from '../../forza4/rules';
import { HIGHEST_RATING, SCALE, valueAtRating } from '../../game';
import { eloLead, fitScale } from '../fit-scale';
import { shareOfPoints, type Contestant } from './contest';

const FIRST_SIGHT_PER_STEP = 2;

const { board, games, rounds, highest, lowestSight, share, reuse } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    games: { default: 2000, describe: 'Games for each pair of ratings' },
    rounds: { default: 6 },
    highest: { default: HIGHEST_RATING, describe: 'Fit only the ratings up to this' },
    'lowest-sight': { default: -15.1, describe: 'The sight of the lowest rating, which anchors the scale' },
    share: {
      default: 0.73,
      describe: 'What 200 more should take. More would make stored ratings too strong',
    },
    reuse: { type: 'boolean', default: false, describe: 'Start from the shipped row' },
  })
  .strict()
  .parseSync();

const ratings = SCALE.filter((rating) => rating <= highest);
let sights = ratings.map((rating, step) =>
  reuse ? usualSight(board, rating) : lowestSight + step * FIRST_SIGHT_PER_STEP,
);

const rated =
  (rating: number): Contestant =>
  (state, random) =>
    new People(prover, state).choose(rating, random, valueAtRating(sights, rating));

for (let round = 0; round < rounds; round++) {
  sights = fitScale({
    ratings,
    lead: eloLead(share),
    settingOf: (rating) => valueAtRating(sights, rating),
    contest: (stronger, weaker, seed) => shareOfPoints(board, [rated(stronger), rated(weaker)], games, seed),
  });
}
