import { orRefusal, type Locale, type Text, type Wording } from '../basics';
import { shortName, type Game, type GameTypes, type Match } from '../game';
import type { Link } from '../runner';
import type { Settings } from '../storage';
import { DEFAULT_BINDINGS, lookOf, Shell, withBindings } from '../terminal';
import type { Device, Keymap, Look, Scene } from '../terminal';
import type { Context } from './context';
import type { OpenedGame } from './game-files';
import type { RunningGame } from './running-game';

/** The scenes that can be reached from anywhere. Scenes lead to each other through these, not through imports. */
export interface Routes<G extends GameTypes> {
  menu(app: App<G>): void;
  /** Asks who is playing. */
  profiles(app: App<G>): void;
  play(app: App<G>, game: OpenedGame<G>): void;
  /** Shows a game that is online already, and with `invite` a host's invite first. */
  online(app: App<G>, running: RunningGame<G>, options: { invite: boolean }): void;
  invite(app: App<G>, link: Link): void;
  join(app: App<G>, name?: string): void;
  replay(app: App<G>, match: Match<G>): void;
}

/** A screen that only one game has. */
export interface OwnScreen<G extends GameTypes> {
  readonly label: Wording;
  open(app: App<G>): Scene;
  /** Given for practice, which is listed with the puzzles: how many things wait there today. The main menu asks before its first frame. */
  due?(context: Context<G>): number;
}

/** A game on screen that exists nowhere else. */
export interface Unsaved {
  readonly reason: Text;
  /** Asks the player what to do about it, and may then go on. */
  rescue(goOn: () => void): void;
}

const TITLE_NAME_WIDTH = 14;

interface Derived {
  readonly settings: Settings;
  readonly look: Look;
  readonly keymap: Keymap;
}

/** The shell, for one game and its player's settings. */
export class App<G extends GameTypes> extends Shell {
  unsaved: Unsaved | undefined;
  isChoosingProfile = false;
  private lastDerived: Derived | undefined;

  constructor(
    device: Device,
    public context: Context<G>,
    readonly routes: Routes<G>,
    public ownScreens: readonly OwnScreen<G>[],
  ) {
    super(device);
    this.use(context);
  }

  /** Goes on with another game or another profile. Any scene that is open holds on to the one before. */
  use(context: Context<G>): void {
    this.context = context;
    context.warn = (cause) => this.warn(cause);
  }

  get game(): Game<G> {
    return this.context.game;
  }

  /** Where there are several profiles, it says whose screen this is. */
  get title(): string {
    const { profile, surroundings } = this.context;
    const { name } = profile.files;
    const showsName = name && surroundings.profiles?.areSeveral && !this.isChoosingProfile;
    return showsName ? `${this.game.title} · ${shortName({ name }, TITLE_NAME_WIDTH)}` : this.game.title;
  }

  get locale(): Locale {
    return this.context.locale;
  }

  get look(): Look {
    return this.derived.look;
  }

  get keymap(): Keymap {
    return this.derived.keymap;
  }

  /** Every frame reads these many times, so they are worked out only when the settings change. */
  private get derived(): Derived {
    const settings = this.context.settings.current;
    if (this.lastDerived?.settings === settings) return this.lastDerived;
    const own = Object.entries(this.game.controls.commands ?? {}).map(([command, own]) => [
      command,
      own?.key,
    ]);
    const keys = withBindings({ ...DEFAULT_BINDINGS, ...Object.fromEntries(own) }, settings.keys);
    const keymap = { preset: settings.preset, keys };
    return (this.lastDerived = { settings, keymap, look: lookOf(settings, this.device.palette) });
  }

  protected get usesMouse(): boolean {
    return this.context.settings.current.mouse;
  }

  /** Asked once for each move that is shown. */
  allowsAnimation(): boolean {
    return this.context.settings.current.animations;
  }

  /** Waits for quick work, such as a write. Keys that come meanwhile are kept for later. A `Refusal` is shown. */
  perform<T>(work: Promise<T>, use?: (result: T) => void): void {
    const finish = (outcome: () => void): void =>
      this.handle(() => {
        this.guard.releaseHeldKeys();
        outcome();
      });
    this.guard.holdKeys();
    void this.context.track(
      work.then(
        (result) => finish(() => use?.(result)),
        (error: unknown) =>
          finish(() => {
            throw error;
          }),
      ),
    );
  }

  /** The change holds at once. A failure to store it is shown when it is known. */
  changeSettings(edit: (settings: Settings) => Partial<Settings>): void {
    const stored = orRefusal(this.context.settings.change(edit));
    void this.context.track(stored.then((failure) => this.handle(() => this.warn(failure?.text))));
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
