import type { Command, LegacyFormat, OwnScreen } from '../app';
import { t, type Text } from '../basics';
import type { Game, GameTypes } from '../game';

/** What the examples in both games' help say. */
export const cliText = {
  examples: {
    menu: t('Open the menu', 'Apri il menu'),
    cpu: t('Play against the CPU', 'Gioca contro la CPU'),
    daily: t("Solve today's puzzle", 'Risolvi il problema del giorno'),
  },
};

/** One global command: a game, and what it has beyond the commands and screens of every game. */
export interface Program<G extends GameTypes> {
  readonly game: Game<G>;
  readonly legacy?: LegacyFormat<G>;
  readonly commands?: readonly Command<G>[];
  readonly screens?: readonly OwnScreen<G>[];
  readonly examples?: readonly (readonly [commandLine: string, meaning: Text])[];
}
