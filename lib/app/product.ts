import type { GameTypes } from '../core/rules';
import type { Text } from '../text/text';
import type { Game } from '../ui/game';
import type { Command } from './cli/command';
import type { LegacyFormat } from './context';
import type { Routes } from './shell/shell';

/** One global command: a game, and how it is reached. */
export interface Product<G extends GameTypes> {
  readonly game: Game<G>;
  readonly legacy?: LegacyFormat<G>;
  /** The first is the default. */
  readonly commands: readonly Command<G>[];
  readonly examples: readonly (readonly [commandLine: string, meaning: Text])[];
  readonly routes: Routes<G>;
}
