// Prints a better row of USUAL_SIGHTS for lib/forza4/people/scale.ts.
import yargs from 'yargs/yargs';
import { usualSight } from '../../forza4/people/people';
import { BOARD_NAMES } from '../../forza4/rules';
import { SCALE } from '../../game';
import { fitScale } from '../fit-scale';
import { cpu, shareOfPoints } from './contest';

const { board, games } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    games: { type: 'number', default: 2000, describe: 'Games for each pair of ratings' },
  })
  .strict()
  .parseSync();

fitScale({
  ratings: SCALE,
  settingOf: (rating) => usualSight(board, rating),
  contest: (stronger, weaker, seed) => shareOfPoints(board, [cpu(stronger), cpu(weaker)], games, seed),
});
