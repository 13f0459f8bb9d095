// Fits each robot's `strength`, for people/habits.ts of its game: node dist/lib/dev/robots/fit.js --help
import yargs from 'yargs/yargs';
import { fitStrength, FORZA4_TRIALS, XTETRIS_TRIALS } from './trials';

const trials = [...FORZA4_TRIALS, ...XTETRIS_TRIALS];
const ids = [...new Set(trials.map(({ robot }) => robot.id))];

const { robots, games } = yargs(process.argv.slice(2))
  .options({
    robots: { type: 'array', choices: ids, default: ids },
    games: { default: 300, describe: 'Games for each of the four contests' },
  })
  .strict()
  .parseSync();

for (const trial of trials.filter(({ robot }) => robots.includes(robot.id)))
  console.log(`${trial.where} ${trial.robot.id}: ${fitStrength(trial, games)}`);
