import { attempt, Refusal } from '../../basics/refusal';
import { Frame, type Size } from '../drawing/frame';
import type { InputEvent } from '../drawing/input';
import { Window, type Span } from '../drawing/window';
import { keysText } from './text';
import type { Locale } from '../../basics/locale';
import { join, type Wording } from '../../basics/text';
import { drawKeyLine, drawScreen, isTooSmall } from './chrome';
import { helpScene } from './help';
import { interpret, keyLabel, keysFor, type Command, type Input, type KeyHint, type Keymap } from './keymap';
import type { Scene } from './scene';
import type { Look, Palette } from './theme';

export type Cancel = () => void;

/** The world outside the full-screen front end. Tests and screenshots bring their own. */
export interface Host {
  readonly palette: Palette;
  size(): Size;
  show(frame: Frame): void;
  reportMouse(on: boolean): void;
  bell(): void;
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
  /** `farewell` is printed once the terminal is restored. */
  quit(farewell?: Wording, failed?: boolean): void;
}

const isPointing = (event?: InputEvent): boolean => event?.type === 'mouse' && event.action === 'point';

/** Holds the stack of scenes, hands input to the top one, and shows one frame for each burst of events. */
export abstract class Shell {
  abstract readonly title: string;
  abstract readonly locale: Locale;
  abstract readonly look: Look;
  abstract readonly keymap: Keymap;
  protected abstract readonly usesMouse: boolean;

  private scenes: Scene[] = [];
  private notice: Span | undefined;
  private readonly waitingInput: Input[] = [];
  private holding = false;
  private handling = false;
  private ignoreEnterUntil = 0;

  constructor(readonly host: Host) {}

  push(scene: Scene): void {
    this.restack([...this.scenes, scene]);
  }

  pop(): void {
    if (this.scenes.length > 1) this.restack(this.scenes.slice(0, -1));
    else this.quit();
  }

  replace(top: Scene): void {
    this.restack([...this.scenes.slice(0, -1), top]);
  }

  /** Closes whatever lies over `scene`. */
  returnTo(scene: Scene): void {
    if (scene !== this.top && this.scenes.includes(scene))
      this.restack(this.scenes.slice(0, this.scenes.indexOf(scene) + 1));
  }

  /** Makes `scene` the only one. */
  go(scene: Scene): void {
    this.restack([scene]);
  }

  quit(farewell?: Wording, failed = false): void {
    this.guard(() => this.scenes.at(-1)?.leave?.());
    this.host.quit(farewell, failed);
  }

  inform(message: Wording | undefined): void {
    if (message) this.notice = [message, this.look.good];
  }

  warn(message: Wording | undefined): void {
    if (message) this.notice = [message, this.look.bad];
  }

  clearNotice(): void {
    this.notice = undefined;
  }

  /** For the key line: the player's own key for `command`, with what it does. Nothing if it has no key. */
  hint(command: keyof typeof keysText.commands, meaning: Wording = keysText.commands[command]): KeyHint[] {
    const key = this.keymap.keys[command];
    return key ? [[keyLabel(key), meaning, { key, command }]] : [];
  }

  /** For a help screen: every key of some commands. */
  readonly keyRow = (commands: readonly Command[], meaning?: Wording): KeyHint => [
    join(
      commands.flatMap((command) => keysFor(this.keymap, command)),
      ' ',
    ),
    meaning ?? Reflect.get(keysText.commands, commands[0]),
  ];

  /** The original wanted Enter after each digit, and the habit must do no harm. */
  ignoreNextEnter(milliseconds: number): void {
    this.ignoreEnterUntil = this.host.now() + milliseconds;
  }

  /** Lets the keys that a scene put off go through, or drops them if they have lost their meaning. */
  release({ discard }: { discard: boolean }): void {
    if (discard && this.holding) this.waitingInput.length = 0;
    this.holding = false;
  }

  after(milliseconds: number, action: () => void): Cancel {
    return this.host.after(milliseconds, () => this.handle(action));
  }

  receive(events: readonly InputEvent[]): void {
    this.handle(() =>
      events.forEach((event, index) => {
        if (!isPointing(event) || !isPointing(events[index + 1])) this.guard(() => this.take(event));
        this.deliverWaiting();
      }),
    );
  }

  /** Everything that happens comes through here, so that each thing ends in one frame. */
  handle(event: () => unknown): void {
    if (this.handling) return void event();
    this.handling = true;
    this.guard(event);
    this.deliverWaiting();
    this.handling = false;
    this.host.reportMouse(this.usesMouse && !this.top.selectable);
    this.host.show(this.draw());
  }

  private get top(): Scene {
    return this.scenes[this.scenes.length - 1];
  }

  private restack(scenes: Scene[]): void {
    const before = this.scenes;
    this.guard(() => before.at(-1)?.leave?.());
    this.scenes = scenes;
    this.release({ discard: true });
    for (const scene of before) if (!scenes.includes(scene)) scene.close?.();
    this.top.enter?.();
  }

  private guard(event: () => unknown): void {
    const result = attempt(event);
    if (!(result instanceof Refusal)) return;
    this.warn(result.text);
    // What was typed ahead counted on this going through.
    this.waitingInput.length = 0;
  }

  private take(event: InputEvent): void {
    if (event.type === 'key' && event.key === 'ctrl-c') return this.quit();
    // Nobody should move on a board that they cannot see.
    if (event.type === 'resize' || isTooSmall(this.host.size())) return;
    if (event.type === 'key') return this.press(interpret(this.keymap, event.key));
    if (!isPointing(event)) [this.notice, this.ignoreEnterUntil] = [undefined, 0];
    if (event.type === 'paste') return this.top.paste?.(event.text);
    if (!this.usesMouse) return;
    // Earlier events of the burst may have changed what lies under the pointer.
    this.draw().point(event.action, event.x, event.y);
  }

  private press(input: Input): void {
    if (this.top.interrupts?.(input)) this.release({ discard: true });
    this.waitingInput.push(input);
  }

  private deliverWaiting(): void {
    for (let input; !this.holding && (input = this.waitingInput.shift());)
      this.guard(this.deliver.bind(this, input));
  }

  private deliver(input: Input): void {
    const ignored = input.key === 'enter' && this.host.now() < this.ignoreEnterUntil;
    this.ignoreEnterUntil = 0;
    if (ignored) return;
    this.notice = undefined;
    const response = this.top.press(input);
    if (response === 'later') {
      this.holding = true;
      this.waitingInput.unshift(input);
    } else if (response) return;
    else if (input.command === 'quit') this.pop();
    else if (input.command === 'help') this.push(helpScene(this.top, this.look, () => this.pop()));
    else this.notice = [keysText.unused(keyLabel(input.key)), this.look.muted];
  }

  private draw(): Frame {
    const { title, look, top } = this;
    const frame = new Frame(this.host.size());
    const visible = this.scenes.slice(this.scenes.findLastIndex(({ overlay }) => !overlay));
    const keyLine = drawScreen(Window.over(frame, this.locale), {
      title,
      look,
      visible,
      status: this.notice ?? top.status?.(),
    });
    if (keyLine) drawKeyLine(keyLine, top.hints(), look, (input) => this.press(input));
    return frame;
  }
}
