import type { GameTypes } from '../game/rules';
import { analyzeCommand } from '../study/review/analyze-command';
import type { Command } from '../app/command';
import { completionCommand } from './completion';
import { hostCommand, joinCommand } from '../online/commands';
import { playCommand } from './play-command';
import type { Product } from './product';
import { practiceCommands } from '../study/commands';
import { statsCommand } from '../study/statistics/command';
import { replayCommand, showCommand } from '../study/review/commands';

/** The first is the default. */
export function commandsOf<G extends GameTypes>({ game, commands = [] }: Product<G>): Command<G>[] {
  const others: Command<G>[] = [
    playCommand(game),
    ...practiceCommands(game),
    hostCommand(game),
    joinCommand(),
    showCommand(game),
    replayCommand(game),
    analyzeCommand(game),
    statsCommand(),
    ...commands,
  ];
  return [...others, completionCommand(others)];
}
