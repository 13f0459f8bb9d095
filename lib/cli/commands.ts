import type { Command } from '../app';
import type { GameTypes } from '../game';
import { hostCommand, joinCommand } from '../online/commands';
import { practiceCommands } from '../study/commands';
import { analyzeCommand } from '../study/review/analyze-command';
import { replayCommand, showCommand } from '../study/review/commands';
import { statsCommand } from '../study/statistics/command';
import { clubCommand } from './club-command';
import { completionCommand } from './completion';
import { playCommand } from './play-command';
import type { Program } from './program';

/** The first is the default. */
export function commandsOf<G extends GameTypes>({ game, commands = [] }: Program<G>): Command<G>[] {
  const others: Command<G>[] = [
    playCommand(game),
    ...practiceCommands(game),
    hostCommand(game),
    joinCommand(),
    clubCommand(),
    showCommand(game),
    replayCommand(game),
    analyzeCommand(game),
    statsCommand(),
    ...commands,
  ];
  return [...others, completionCommand(others)];
}
