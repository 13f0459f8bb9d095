import type { GameTypes } from '../core/rules';
import type { Game } from '../game/game';
import type { LegacyFormat } from '../play/context';
import type { Text } from '../text/text';
import type { OwnScreen } from '../tui/app';
import type { Command } from './command';

/** One global command: a game, and what it has beyond the commands and screens of every game. */
export interface Product<G extends GameTypes> {
  readonly game: Game<G>;
  readonly legacy?: LegacyFormat<G>;
  readonly commands?: readonly Command<G>[];
  readonly screens?: readonly OwnScreen<G>[];
  readonly examples?: readonly (readonly [commandLine: string, meaning: Text])[];
}
