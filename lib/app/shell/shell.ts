import { attempt, Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { Frame, type Size } from '../../screen/frame';
import { Window, type Span } from '../../screen/window';
import type { ColorDepth } from '../../terminal/depth';
import { keysText } from '../../text/keys';
import type { Wording } from '../../text/text';
import { interpret, keyLabel, type Command, type KeyHint } from '../../ui/keymap';
import { THEMES, type Look, type Palette } from '../../ui/theme';
import type { Context } from '../context';
import type { Thinker } from '../cpu/thinker';
import { drawKeyLine, drawStatus, drawTitleBar, drawTooSmall, isTooSmall } from './chrome';
import type { Scene } from './scene';

const PALETTES: Record<ColorDepth, Palette> = { none: 'none', 16: 'basic', 256: 'rich', true: 'rich' };

export type Cancel = () => void;

/** The world outside the full-screen front end. Tests and screenshots bring their own. */
export interface Host {
  readonly depth: ColorDepth;
  readonly thinker: Thinker;
  size(): Size;
  show(frame: Frame): void;
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
  /** `farewell` is printed once the terminal is restored. */
  quit(farewell?: Wording, failed?: boolean): void;
}

/** The scenes that can be reached from anywhere. */
export interface Routes<G extends GameTypes> {
  menu(shell: Shell<G>): Scene;
  help(shell: Shell<G>): Scene;
}

/** Holds the stack of scenes, hands keys to the top one, and draws a frame after every event. */
export class Shell<G extends GameTypes> {
  /** Set while the game on screen exists nowhere else: why it could not be saved. */
  unsaved: Wording | undefined;
  private scenes: Scene[] = [];
  private notice: Span | undefined;
  private readonly waitingKeys: string[] = [];
  private holding = false;
  private ignoreEnterUntil = 0;

  constructor(
    readonly context: Context<G>,
    readonly host: Host,
    readonly routes: Routes<G>,
  ) {}

  get look(): Look {
    const { theme, ghost } = this.context.settings.current;
    return { ...THEMES[theme], ghost, palette: PALETTES[this.host.depth] };
  }

  push(scene: Scene): void {
    this.restack([...this.scenes, scene]);
  }

  pop(): void {
    if (this.scenes.length > 1) this.restack(this.scenes.slice(0, -1));
    else this.quit();
  }

  /** Makes `scene` the only one. */
  go(scene: Scene): void {
    this.unsaved = undefined;
    this.restack([scene]);
  }

  quit(): void {
    this.host.quit(this.unsaved, this.unsaved !== undefined);
  }

  inform(message: Wording): void {
    this.notice = [message, this.look.good];
  }

  warn(message: Wording | undefined): void {
    if (message) this.notice = [message, this.look.bad];
  }

  /** The player's own key for `command`, with what it does. */
  hint(command: Command, meaning: Wording = keysText.commands[command]): KeyHint {
    return [keyLabel(this.context.settings.current.keys[command] ?? command), meaning];
  }

  /** The original wanted Enter after each digit, and the habit must do no harm. */
  ignoreNextEnter(milliseconds: number): void {
    this.ignoreEnterUntil = this.host.now() + milliseconds;
  }

  /** Lets the keys that a scene put off go through, or drops them if they have lost their meaning. */
  release({ discard }: { discard: boolean }): void {
    if (discard && this.holding) this.waitingKeys.length = 0;
    this.holding = false;
  }

  after(milliseconds: number, action: () => void): Cancel {
    return this.host.after(milliseconds, () => this.handle(action));
  }

  press(key: string): void {
    if (key === 'ctrl-c') return this.quit();
    // Nobody should move on a board that they cannot see.
    if (isTooSmall(this.host.size())) return;
    if (this.top.interrupts?.(interpret(this.context.settings.current, key))) this.release({ discard: true });
    this.handle(() => this.waitingKeys.push(key));
  }

  /** Every event comes through here, so that each ends in one frame. */
  handle(event: () => unknown): void {
    this.guard(event);
    while (!this.holding && this.waitingKeys.length > 0) {
      const key = this.waitingKeys.shift() as string;
      this.guard(() => this.deliver(key));
    }
    this.render();
  }

  render(): void {
    const frame = new Frame(this.host.size());
    const screen = Window.over(frame, this.context.locale);
    if (isTooSmall(screen)) drawTooSmall(screen);
    else this.draw(screen);
    this.host.show(frame);
  }

  private get top(): Scene {
    return this.scenes[this.scenes.length - 1];
  }

  private restack(scenes: Scene[]): void {
    this.scenes.at(-1)?.leave?.();
    this.scenes = scenes;
    this.top.enter?.();
  }

  private guard(event: () => unknown): void {
    const result = attempt(event);
    if (result instanceof Refusal) this.warn(result.text);
  }

  private deliver(key: string): void {
    const ignored = key === 'enter' && this.host.now() < this.ignoreEnterUntil;
    this.ignoreEnterUntil = 0;
    if (ignored) return;
    this.notice = undefined;
    const input = interpret(this.context.settings.current, key);
    const response = this.top.press(input);
    if (response === 'later') {
      this.holding = true;
      this.waitingKeys.unshift(key);
    } else if (!response && input.command === 'help') this.push(this.routes.help(this));
    else if (!response) this.notice = [keysText.unused(keyLabel(key)), this.look.muted];
  }

  private draw(screen: Window): void {
    const { look } = this;
    const visible = this.scenes.slice(this.scenes.findLastIndex(({ overlay }) => !overlay));
    drawTitleBar(screen, this.context.game.title, visible[0], look);
    for (const scene of visible) scene.draw(screen.sub(0, 1, screen.width, screen.height - 3));
    const status = this.notice ?? this.top.status?.();
    if (status) drawStatus(screen, status);
    drawKeyLine(screen, this.top.hints(), look);
  }
}
