import type { GameTypes } from '../game/rules';
import { analyzeCommand } from '../study/review/analyze-command';
import type { Command } from '../app/command';
import { completionCommand } from './completion';
import { hostCommand, joinCommand } from '../online/commands';
import { playCommand } from '../play/command';
import type { Product } from './product';
import { puzzleCommand } from '../study/puzzles/command';
import { statsCommand } from '../study/record/command';
import { replayCommand, showCommand } from '../study/review/commands';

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
