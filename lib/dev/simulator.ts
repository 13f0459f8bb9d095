import fs from 'node:fs';
import path from 'node:path';
import { App, Context } from '../app';
import { localize, seededRandom, type Language, type Wording } from '../basics';
import type { Program } from '../cli/program';
import { routes } from '../cli/routes';
import { SEED_RANGE, type GameTypes } from '../game';
import { Profiles } from '../profile';
import { answer, type Question } from '../runner';
import { Frame, type Cancel, type Device, type MouseAction, type Palette, type Size } from '../terminal';
import type { ColorDepth } from '../terminal/device/depth';
import { PALETTES } from '../terminal/run-shell';

export interface Conditions {
  /** Stands for the home folder and the current one. */
  readonly folder: string;
  readonly size?: Size;
  readonly language?: Language;
  readonly ascii?: boolean;
  readonly depth?: ColorDepth;
  /** What the calendar says at the start. */
  readonly date?: Date;
}

const LONGEST_SETTLING_MS = 120_000;
/** A timer that is due later than this, such as one for midnight, is not waited for. */
const FAR_OFF_MS = 10_000;

interface Timer {
  readonly due: number;
  readonly action: () => void;
}

/** The full-screen front end without a terminal. Time passes, and the CPU answers, only when told to. */
export class Simulator<G extends GameTypes> implements Device {
  readonly app: App<G>;
  readonly palette: Palette;
  readonly timers = new Set<Timer>();
  frame: Frame;
  /** How many frames were shown, and how often the bell rang. */
  frames = 0;
  bells = 0;
  reportsMouse = false;
  /** Set once the program has quit. */
  exit: { farewell: string; failed: boolean } | undefined;
  /** The question that the CPU is working on. */
  pending: { question: Question; resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  private clock = 0;
  private window: Size;

  readonly thinker = {
    ask: (question: Question): Promise<unknown> =>
      new Promise((resolve, reject) => (this.pending = { question, resolve, reject })),
  };

  /** The game's real one, unless a test puts another here. */
  brain: (question: Question) => unknown = async (question) =>
    answer((await import(`#dist/lib/${this.app.game.id}/brain.js`)).brain, question);

  constructor(
    { game, legacy, screens = [] }: Program<G>,
    { folder, date = new Date(2026, 2, 21, 12), ...conditions }: Conditions,
    createApp = (device: Device, context: Context<G>): App<G> => new App(device, context, routes(), screens),
  ) {
    fs.mkdirSync(folder, { recursive: true });
    const random = seededRandom(1);
    const files = { folder: path.join(folder, 'data'), settingsFile: path.join(folder, 'settings.json') };
    const profiles = new Profiles(files, () => 'Player 1');
    profiles.load();
    const context = new Context(
      game,
      legacy,
      {
        cwd: folder,
        home: folder,
        writes: true,
        profiles,
        systemLanguage: conditions.language ?? 'en',
        ascii: conditions.ascii ?? false,
        thinker: this.thinker,
        now: () => +date + this.clock,
        elapsed: () => this.clock,
        uptime: () => this.clock,
        after: (milliseconds, action) => this.after(milliseconds, action),
        freshId: () => crypto.randomUUID(),
        freshSeed: () => Math.floor(random() * SEED_RANGE),
      },
      profiles.usual,
    );
    this.palette = PALETTES[conditions.depth ?? '256'];
    this.window = conditions.size ?? { width: 80, height: 24 };
    this.frame = new Frame(this.window);
    this.app = createApp(this, context);
  }

  get text(): string {
    return this.frame.toString();
  }

  size(): Size {
    return this.window;
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.frames++;
  }

  reportMouse(on: boolean): void {
    this.reportsMouse = on;
  }

  bell(): void {
    this.bells++;
  }

  now(): number {
    return this.clock;
  }

  after(milliseconds: number, action: () => void): Cancel {
    const timer = { due: this.clock + milliseconds, action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  quit(farewell: Wording = '', failed = false): void {
    this.exit = { farewell: localize(farewell, this.app.locale), failed };
  }

  openMenu(): this {
    this.app.handle(() => this.app.routes.menu(this.app));
    return this;
  }

  /** Key names, separated by spaces. */
  press(keys: string): this {
    for (const key of keys.split(' ')) this.app.receive([{ type: 'key', key }]);
    return this;
  }

  /** The same, but lets what each key does be saved before the next. A word such as `500ms` waits that long. */
  async keys(script: string): Promise<this> {
    for (const word of script.split(' '))
      await (/^\d+ms$/.test(word) ? this.wait(parseInt(word)) : this.press(word)).written();
    return this;
  }

  type(text: string): this {
    for (const character of text) this.press(character === ' ' ? 'space' : character);
    return this;
  }

  paste(text: string): this {
    this.app.receive([{ type: 'paste', text }]);
    return this;
  }

  mouse(action: MouseAction, x: number, y: number): this {
    this.app.receive([{ type: 'mouse', action, x, y }]);
    return this;
  }

  /** Moves the mouse to the last place where the screen shows `words`, and clicks. */
  click(words: string): this {
    const place = this.placeOf(words);
    return this.mouse('point', ...place).mouse('click', ...place);
  }

  /** The same with a finger, which does not hover, and a moment later. */
  tap(words: string): this {
    return this.wait(600).mouse('click', ...this.placeOf(words));
  }

  private placeOf(words: string): [x: number, y: number] {
    const lines = this.text.split('\n');
    const y = lines.findLastIndex((line) => line.includes(words));
    if (y < 0) throw new Error(`No "${words}" in:\n${this.text}`);
    return [lines[y].indexOf(words), y];
  }

  resize(width: number, height: number): this {
    this.window = { width, height };
    this.app.receive([{ type: 'resize' }]);
    return this;
  }

  wait(milliseconds: number): this {
    const end = this.clock + milliseconds;
    for (;;) {
      const [next] = [...this.timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.clock = next.due;
      next.action();
    }
    this.clock = end;
    return this;
  }

  /** Has the real CPU, or a stand-in, answer the open question. */
  async answer(reply = this.brain): Promise<void> {
    const { pending } = this;
    this.pending = undefined;
    pending?.resolve(await reply(pending.question));
    await this.written();
  }

  /** Waits until all that is being saved has been. */
  async written(): Promise<this> {
    do {
      await this.app.context.idle();
      await new Promise(setImmediate);
    } while (this.app.context.isBusy);
    return this;
  }

  /** Lets animations and CPUs run until the program waits for a key. */
  async settle(): Promise<this> {
    const deadline = this.clock + LONGEST_SETTLING_MS;
    await this.written();
    while (this.pending || [...this.timers].some(({ due }) => due - this.clock < FAR_OFF_MS)) {
      if (this.clock > deadline) throw new Error(`Never came to rest:\n${this.text}`);
      await this.answer();
      if (!this.pending) this.wait(100);
    }
    return this;
  }
}
