import type { Match } from '../game/match';
import type { GameTypes } from '../game/rules';
import type { Game } from '../game/game';
import type { Arguments } from '../game/options';
import type { Challenge } from '../study/puzzles/challenges';
import type { Context } from './context';
import type { OpenedGame } from './game-files';
import type { Sitting } from './sitting';
import type { Locale } from '../basics/locale';
import { menusText } from '../menus/text';
import type { Text, Wording } from '../basics/text';
import { DEFAULT_BINDINGS, withBindings, type Keymap } from '../terminal/widgets/keymap';
import type { Scene } from '../terminal/widgets/scene';
import { Shell, type Host } from '../terminal/widgets/shell';
import { lookOf, THEMES, type Look } from '../terminal/widgets/theme';

/** The scenes that can be reached from anywhere. Scenes lead to each other through these, not through imports. */
export interface Routes<G extends GameTypes> {
  menu(app: App<G>): void;
  play(app: App<G>, game: OpenedGame<G>): void;
  /** Shows a game that is online already, and with `invite` a host's invite first. */
  online(app: App<G>, sitting: Sitting<G>, options: { invite: boolean }): void;
  join(app: App<G>, name?: string): void;
  replay(app: App<G>, match: Match<G>): void;
  /** `args` say what the puzzles after it are like, and `begun` how far this one has been played. */
  puzzle(app: App<G>, challenge: Challenge<G>, course: { args?: Arguments; begun?: Match<G> }): void;
}

/** A screen that only one game has. */
export interface OwnScreen<G extends GameTypes> {
  readonly label: Wording;
  open(app: App<G>): Scene;
}

/** A game on screen that exists nowhere else. */
export interface Unsaved {
  readonly reason: Text;
  /** Asks the player what to do about it, and may then go on. */
  rescue(goOn: () => void): void;
}

/** The shell, for one game and its player's settings. */
export class App<G extends GameTypes> extends Shell {
  unsaved: Unsaved | undefined;

  constructor(
    host: Host,
    readonly context: Context<G>,
    readonly routes: Routes<G>,
    readonly ownScreens: readonly OwnScreen<G>[],
  ) {
    super(host);
  }

  get game(): Game<G> {
    return this.context.game;
  }

  get title(): string {
    return this.game.title;
  }

  get locale(): Locale {
    return this.context.locale;
  }

  get look(): Look {
    return lookOf(this.context.settings.current, this.host.palette);
  }

  get keymap(): Keymap {
    const { preset, keys } = this.context.settings.current;
    const own = Object.entries(this.game.controls.commands ?? {}).map(([command, own]) => [
      command,
      own?.key,
    ]);
    return { preset, keys: withBindings({ ...DEFAULT_BINDINGS, ...Object.fromEntries(own) }, keys) };
  }

  /** What is wrong with the settings file. Its schema cannot know the names that belong to a game. */
  get settingsNotice(): Text | undefined {
    const { game, context } = this;
    const { colors, keys } = context.settings.current;
    const own = (name: string): boolean => name.startsWith(`${game.id}.`);
    const colorNames = [...Object.keys(THEMES.classic), ...(game.colorNames ?? [])];
    const [misspelt] = [
      ...Object.keys(colors).filter(
        (name) => (own(name) || !name.includes('.')) && !colorNames.includes(name),
      ),
      ...Object.keys(keys).filter((name) => own(name) && !(name in (game.controls.commands ?? {}))),
    ];
    return context.settings.notice ?? (misspelt ? menusText.unknownName(misspelt) : undefined);
  }

  protected get usesMouse(): boolean {
    return this.context.settings.current.mouse;
  }

  /** Runs an action that leaves the game on screen behind, but asks first if that would lose it. */
  onceSafe(leave: () => void): void {
    if (!this.unsaved) return leave();
    this.unsaved.rescue(() => {
      this.unsaved = undefined;
      leave();
    });
  }

  override go(scene: Scene): void {
    this.onceSafe(() => super.go(scene));
  }

  override quit(farewell?: Wording, failed?: boolean): void {
    if (this.unsaved && !farewell) super.quit(this.unsaved.reason, true);
    else super.quit(farewell, failed);
  }
}
