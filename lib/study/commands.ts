import type { Command } from '../app';
import type { Game, GameTypes } from '../game';
import { learnCommand } from './course/command';
import { dailyCommand } from './daily/scene';
import { puzzleCommand } from './puzzles/command';

/** The commands for the puzzles, the daily game and the course, of a game that has them. */
export const practiceCommands = <G extends GameTypes>(game: Game<G>): Command<G>[] => [
  ...(game.puzzles ? [puzzleCommand(game)] : []),
  ...(game.puzzles?.describeDailyResult ? [dailyCommand<G>()] : []),
  ...(game.course ? [learnCommand(game)] : []),
];
