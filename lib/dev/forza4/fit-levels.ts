// Measures the ratings of the named levels, for RATINGS in lib/forza4/cpu/levels.ts.
import yargs from 'yargs/yargs';
import { LEVELS } from '../../forza4/cpu/levels';
import { BOARD_NAMES } from '../../forza4/rules';
import { cpu, evenRating, ratingOfPerfect } from './contest';

const { board, levels, games } = yargs(process.argv.slice(2))
  .options({
    board: { choices: BOARD_NAMES, demandOption: true },
    levels: { type: 'array', choices: LEVELS, default: LEVELS },
    games: { default: 200, describe: 'Games for each contest' },
  })
  .strict()
  .parseSync();

for (const level of levels) {
  const rating = level === 'perfect' ? ratingOfPerfect(board, games) : evenRating(board, cpu(level), games);
  console.log(`${level}: ${rating}`);
}
