import type { GameTypes } from '../core/rules';
import { analyzeCommand } from './analyze';
import type { Command } from './command';
import { completionCommand } from './completion';
import { hostCommand, joinCommand } from './online';
import { playCommand } from './play';
import type { Product } from './product';
import { puzzleCommand } from './puzzle';
import { statsCommand } from './stats';
import { replayCommand, showCommand } from './viewing';

/** The first is the default. */
export const commandsOf = <G extends GameTypes>({ game, commands = [] }: Product<G>): Command<G>[] => [
  playCommand(game),
  ...(game.puzzles ? [puzzleCommand(game)] : []),
  hostCommand(game),
  joinCommand(),
  showCommand(game),
  replayCommand(game),
  analyzeCommand(game),
  statsCommand(),
  ...commands,
  completionCommand(),
];
