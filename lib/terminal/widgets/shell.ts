import { attempt, present, Refusal, type Locale, type Wording } from '../../basics';
import type { Size } from '../drawing/cells';
import { Frame, type InputEvent } from '../drawing/frame';
import { isNarrow, Window, type StyledText } from '../drawing/window';
import { helpScene } from './help';
import { KeyGuard } from './key-guard';
import { drawKeyLines } from './key-line';
import { clickOn, dispatch, onBack, onCommand, type KeyRow } from './key-table';
import { interpret, keyLabel, type Input, type Keymap } from './keymap';
import type { Scene } from './scene';
import { drawScreen, isTooSmall } from './screen-layout';
import { keysText } from './text';
import type { Look, Palette } from './theme';

export type Cancel = () => void;

/** What a shell needs from outside: a screen and timers. `runShell` gives real ones, and tests simulate them. */
export interface Device {
  readonly palette: Palette;
  size(): Size;
  show(frame: Frame): void;
  reportMouse(on: boolean): void;
  bell(): void;
  /** For measuring intervals. It does not tell the date. */
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
  /** `farewell` is printed once the terminal is restored. */
  quit(farewell?: Wording, failed?: boolean): void;
  /** A scene or a timer has thrown. Without this, the error is thrown on. */
  fail?(error: unknown): void;
}

/** The keys that people press many times in a row. */
const REPEATED = ['left', 'right', 'up', 'down', 'next', 'slower', 'faster', 'pageup', 'pagedown'];

const isPointing = (event?: InputEvent): boolean => event?.type === 'mouse' && event.action === 'point';

/** Holds the stack of scenes, hands input to the top one, and shows one frame for each burst of events. */
export abstract class Shell {
  abstract readonly title: string;
  abstract readonly locale: Locale;
  abstract readonly look: Look;
  abstract readonly keymap: Keymap;
  protected abstract readonly usesMouse: boolean;

  readonly guard: KeyGuard;
  isClosed = false;
  private scenes: Scene[] = [];
  protected notice: StyledText | undefined;
  private isHandling = false;
  private isTitleShortened = false;
  private lastPress: InputEvent['type'] | undefined;

  constructor(readonly device: Device) {
    this.guard = new KeyGuard(device);
  }

  /** `begin` opens the first scene. There is nowhere yet to show a `Refusal`, so one ends the shell. */
  start(begin: () => void): void {
    this.inOneFrame(begin);
  }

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
    this.close();
    this.device.quit(farewell, failed);
  }

  /** Closes every scene, even if one throws. Afterwards input, timers and `handle` do nothing. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const scenes = this.scenes.toReversed();
    this.catchError(() => attempt(() => scenes[0]?.leave?.()));
    for (const scene of scenes) this.catchError(() => scene.close?.());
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

  /** A scene's keys, with those for help and for going back. */
  keysOf(scene: Scene): KeyRow[] {
    const own = scene.keys();
    const explain = (): void => {
      const heading = this.isTitleShortened ? present(scene.title?.(), scene.corner?.()?.[0]) : [];
      const paragraphs = [...heading, ...(scene.help?.() ?? [])];
      this.push(helpScene(this, paragraphs, this.keysOf(scene), (name) => this.click(name)));
    };
    const hasWayOut = own.some(({ on }) => on.includes('quit'));
    return [
      ...own,
      onCommand('help', explain, scene.help !== undefined),
      ...(hasWayOut ? [] : onBack(() => this.pop())),
    ];
  }

  after(milliseconds: number, action: () => void): Cancel {
    if (this.isClosed) return () => undefined;
    return this.device.after(milliseconds, () => this.handle(action));
  }

  receive(events: readonly InputEvent[]): void {
    this.handle(() =>
      events.forEach((event, index) => {
        if (event.type === 'mouse' && event.action === 'point') this.guard.notePointer(event.x, event.y);
        const isOutdated = isPointing(event) && isPointing(events[index + 1]);
        if (!isOutdated && !this.isClosed) this.showRefusal(() => this.take(event));
        this.deliverKeys();
      }),
    );
  }

  /** Runs `event` and then shows one frame. Anything that changes a scene from outside must go through this. */
  handle(event: () => unknown): void {
    if (this.isClosed) return;
    if (this.isHandling) event();
    else this.inOneFrame(() => this.showRefusal(event));
  }

  get depth(): number {
    return this.scenes.length;
  }

  protected isOpen(scene: Scene): boolean {
    return this.scenes.includes(scene);
  }

  /** That of the topmost scene which has one. */
  protected get place(): string | undefined {
    return this.scenes.findLast(({ place }) => place)?.place;
  }

  protected get top(): Scene {
    return this.scenes[this.scenes.length - 1];
  }

  protected showFrame(): void {
    // Whoever clicks or taps may have no other way to leave the scene. They can still select with Shift, or a long press.
    const needsMouse = this.lastPress === 'mouse' || isNarrow(this.device.size());
    this.device.reportMouse(this.usesMouse && (needsMouse || !this.top.selectable));
    this.device.show(this.draw());
  }

  private inOneFrame(event: () => void): void {
    this.catchError(() => {
      this.isHandling = true;
      event();
      this.deliverKeys();
      this.isHandling = false;
      if (!this.isClosed) this.showFrame();
    });
  }

  private catchError(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!this.device.fail) throw error;
      this.device.fail(error);
    }
  }

  private showRefusal(action: () => unknown): void {
    const result = attempt(action);
    if (!(result instanceof Refusal)) return;
    this.warn(result.text);
    // The keys typed ahead assumed that this action would succeed.
    this.guard.discardAllKeys();
  }

  private restack(scenes: Scene[]): void {
    const before = this.scenes;
    if (this.isClosed) return scenes.forEach((scene) => before.includes(scene) || scene.close?.());
    this.showRefusal(() => before.at(-1)?.leave?.());
    this.scenes = scenes;
    this.guard.discardHeldKeys();
    for (const scene of before) if (!scenes.includes(scene)) this.catchError(() => scene.close?.());
    if (!this.isClosed) this.top.enter?.();
  }

  private take(event: InputEvent): void {
    if (event.type === 'key' && event.key === 'ctrl-c') return this.quit();
    // Nobody should move on a board that they cannot see.
    if (event.type === 'resize' || isTooSmall(this.device.size())) return;
    if (!isPointing(event)) this.lastPress = event.type;
    if (event.type === 'key') return this.press(interpret(this.keymap, event.key));
    if (event.type === 'mouse' && event.action === 'click' && !this.guard.acceptsClick(event.x, event.y))
      return;
    if (!isPointing(event)) {
      this.notice = undefined;
      this.guard.acceptNextEnter();
    }
    if (event.type === 'paste') return this.top.paste?.(event.text);
    // Earlier events of the burst may have changed what lies under the pointer.
    if (this.usesMouse) this.draw().point(event.action, event.x, event.y);
  }

  private click(name: string): void {
    if (REPEATED.includes(name)) this.guard.expectAnotherClick();
    this.press(clickOn(this.keymap, name));
  }

  private press(input: Input): void {
    if (this.top.interrupts?.(input)) this.guard.discardHeldKeys();
    this.guard.add(input);
  }

  private deliverKeys(): void {
    for (let input; !this.isClosed && (input = this.guard.next());)
      this.showRefusal(this.deliver.bind(this, input));
  }

  private deliver(input: Input): void {
    this.notice = undefined;
    const response = dispatch(this.keysOf(this.top), input);
    if (response === 'later') this.guard.hold(input);
    else if (!response && input.key) this.notice = [keysText.unused(keyLabel(input.key)), this.look.muted];
  }

  protected draw(): Frame {
    const { title, look, top } = this;
    const frame = new Frame(this.device.size());
    const visible = this.scenes.slice(this.scenes.findLastIndex(({ overlay }) => !overlay));
    const status = this.notice ?? top.status?.();
    const foot = drawScreen(Window.over(frame, this.locale), { title, look, visible, status });
    this.isTitleShortened = foot?.isTitleShortened ?? false;
    if (foot) drawKeyLines(foot.keys, this.keysOf(top), this, (name) => this.click(name));
    return frame;
  }
}
