// Prints a better row of USUAL_SIGHTS for lib/forza4/people/scale.ts, from games between the present ratings.
import yargs from 'yargs/yargs';
import { sum } from '../../basics/numbers';
import { LOWEST_RATING, RATING_STEP, SCALE, usualSight } from '../../forza4/people/scale';
import { BOARD_NAMES, type BoardName } from '../../forza4/rules';
import { cpu, eloLead, shareOfPoints } from './contest';

/** The benchmark plays the seeds below this, so it measures the scale on other games. */
const FIRST_SEED = 1_000_000;

/** How strong each rating of the scale really is, if the lowest is right. */
function trueRatings(board: BoardName, games: number): number[] {
  const leads = SCALE.slice(2).map((rating, index) => {
    const share = shareOfPoints(board, [cpu(rating), cpu(SCALE[index])], games, FIRST_SEED * (1 + index));
    console.log(`${rating} against ${SCALE[index]}: ${share.toFixed(3)}`);
    return eloLead(share);
  });
  // A contest spans two steps, so each step is measured by the one or two contests that cover it.
  const steps = SCALE.slice(1).map((_, step) => {
    const covering = leads.slice(Math.max(0, step - 1), step + 1);
    return sum(covering) / covering.length / 2;
  });
  return SCALE.map((_, index) => LOWEST_RATING + sum(steps.slice(0, index)));
}

function fittedSights(board: BoardName, games: number): number[] {
  const measured = trueRatings(board, games);
  return SCALE.map((rating) => {
    const below = Math.min(
      measured.findLastIndex((value) => value <= rating),
      SCALE.length - 2,
    );
    const [low, high] = [SCALE[below], SCALE[below] + RATING_STEP].map((known) => usualSight(board, known));
    return low + ((high - low) * (rating - measured[below])) / (measured[below + 1] - measured[below]);
  });
}

const { board, games } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    games: { type: 'number', default: 2000, describe: 'Games for each pair of ratings' },
  })
  .strict()
  .parseSync();
console.log(
  fittedSights(board, games)
    .map((sight) => sight.toFixed(2))
    .join(', '),
);
