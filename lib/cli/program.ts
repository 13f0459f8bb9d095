import type { OwnScreen } from '../app/app';
import type { Command } from '../app/command';
import type { LegacyFormat } from '../app/context';
import type { Text } from '../basics/text';
import type { Game } from '../game/game';
import type { GameTypes } from '../game/rules';

/** One global command: a game, and what it has beyond the commands and screens of every game. */
export interface Program<G extends GameTypes> {
  readonly game: Game<G>;
  readonly legacy?: LegacyFormat<G>;
  readonly commands?: readonly Command<G>[];
  readonly screens?: readonly OwnScreen<G>[];
  readonly examples?: readonly (readonly [commandLine: string, meaning: Text])[];
}
