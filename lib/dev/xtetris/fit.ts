// Makes each fitted weight and constant of X-Tetris from nothing: node dist/lib/dev/xtetris/fit.js --help
// `network` writes a file. The other commands print their result in their last line, to be pasted into the source.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Options } from 'yargs';
import yargs from 'yargs/yargs';
import { LEVELS } from '../../xtetris/cpu/levels';
import { readWeights } from '../../xtetris/cpu/network/network';
import { VERSUS_NODES } from '../../xtetris/cpu/versus';
import { FIRST_TUNING_SEED } from '../fit-scale';
import { RATED_PIECES } from '../xtetris-people/games';
import { fitChances, observeGames } from './fitting/chances';
import { fitCredit } from './fitting/credit';
import { fitRating, fitSkills } from './fitting/ratings';
import { tuneWeights } from './fitting/weights';
import { trainNetwork } from './learning/train';
import { cpu } from './match';

/** A budget flag, which takes a positive number. */
const budget = (fallback: number, describe: string): Options & { type: 'number'; default: number } => ({
  type: 'number',
  default: fallback,
  describe,
  coerce(value: number) {
    if (value > 0) return value;
    throw new Error(`${describe}: give a positive number`);
  },
});

const print = (value: object): void => console.log(JSON.stringify(value));

yargs(process.argv.slice(2))
  .option('seed', {
    type: 'number',
    default: FIRST_TUNING_SEED,
    describe: 'The first seed; tests and the benchmark use lower ones',
  })
  .command(
    'network',
    'Train cpu/network/weights.bin by self-play',
    (command) =>
      command.options({
        to: { type: 'string', demandOption: true, describe: 'The file to write after each round' },
        from: { type: 'string', describe: 'Weights to go on from, instead of random ones' },
        rounds: budget(20, 'Rounds'),
        steps: budget(100, 'Steps of 2,048 moves in each round'),
        rate: budget(0.003, 'The highest learning rate'),
        nodes: budget(8, 'Nodes for each move'),
      }),
    ({ from, to, ...flags }) => {
      for (const { round, error, weights } of trainNetwork(flags, from ? readWeights(from) : undefined)) {
        writeFileSync(to, weights);
        console.log(`round ${round}: off by ${error.toFixed(3)} points`);
      }
    },
  )
  .command(
    'weights',
    'Tune a set of cpu/weights.ts, from zeros',
    (command) =>
      command.options({
        set: { choices: ['solo', 'flawless'] as const, demandOption: true },
        checkpoint: { type: 'string', describe: 'A file that lets a run be stopped and resumed' },
        generations: budget(80, 'Generations'),
        pairs: budget(12, 'Pairs of variants in each generation'),
        games: budget(6, 'Games for each variant'),
      }),
    ({ set, checkpoint, ...flags }) => {
      const from =
        checkpoint && existsSync(checkpoint) ? JSON.parse(readFileSync(checkpoint, 'utf8')) : undefined;
      for (const reached of tuneWeights(set, flags, from)) {
        if (checkpoint) writeFileSync(checkpoint, JSON.stringify(reached));
        print(reached);
      }
    },
  )
  .command(
    'credit',
    'Fit cpu/credit.ts',
    (command) =>
      command.options({
        games: budget(400, 'Games for each rule'),
        pieces: budget(RATED_PIECES, 'Pieces of each kind'),
        nodes: budget(VERSUS_NODES, 'Nodes for each move'),
      }),
    (flags) => {
      for (const trial of fitCredit(flags)) print(trial);
    },
  )
  .command(
    'chances',
    'Fit coach/chances.ts',
    (command) =>
      command.options({ games: budget(600, 'Games'), effort: budget(1, "Times the coach's budget") }),
    (flags) => print(fitChances(observeGames(flags))),
  )
  .command(
    'skills',
    'Fit the rating scale in people/traits.ts, and tie it to the anchors',
    (command) =>
      command.options({ rounds: budget(5, 'Rounds'), games: budget(1000, 'Games for each pair of ratings') }),
    (flags) => print(fitSkills(flags)),
  )
  .command(
    'levels',
    'Fit the ratings in cpu/levels.ts',
    (command) => command.options({ games: budget(200, 'Games to find each rating, and again to check it') }),
    ({ games, seed }) =>
      print(Object.fromEntries(LEVELS.map((level) => [level, fitRating(cpu(level), games, seed)]))),
  )
  .demandCommand(1)
  .strict()
  .parseSync();
