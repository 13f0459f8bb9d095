import type { Command, LegacyFormat, OwnScreen } from '../app';
import type { Text } from '../basics';
import type { Game, GameTypes } from '../game';

/** One global command: a game, and what it has beyond the commands and screens of every game. */
export interface Program<G extends GameTypes> {
  readonly game: Game<G>;
  readonly legacy?: LegacyFormat<G>;
  readonly commands?: readonly Command<G>[];
  readonly screens?: readonly OwnScreen<G>[];
  readonly examples?: readonly (readonly [commandLine: string, meaning: Text])[];
}
