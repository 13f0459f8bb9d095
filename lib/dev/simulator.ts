import fs from 'node:fs';
import path from 'node:path';
import { Context } from '../app/context';
import { answer, type Question } from '../app/cpu/question';
import type { Product } from '../app/product';
import { Shell, type Cancel, type Host } from '../app/shell/shell';
import type { GameTypes } from '../core/rules';
import { Frame, type Size } from '../screen/frame';
import type { ColorDepth } from '../terminal/depth';
import { say, type Language, type Wording } from '../text/text';

export interface Conditions {
  /** Stands for the home folder and the current one. */
  readonly folder: string;
  readonly size?: Size;
  readonly language?: Language;
  readonly ascii?: boolean;
  readonly depth?: ColorDepth;
}

interface Timer {
  readonly due: number;
  readonly action: () => void;
}

/** The full-screen front end without a terminal. Time passes, and the CPU answers, only when told to. */
export class Simulator<G extends GameTypes> implements Host {
  readonly shell: Shell<G>;
  readonly depth: ColorDepth;
  readonly timers = new Set<Timer>();
  frame: Frame;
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

  constructor({ game, legacy, routes }: Product<G>, { folder, ...conditions }: Conditions) {
    fs.mkdirSync(folder, { recursive: true });
    const context = new Context(game, legacy, {
      cwd: folder,
      home: folder,
      dataFolder: path.join(folder, 'data', game.id),
      settingsFile: path.join(folder, 'settings.json'),
      systemLanguage: conditions.language ?? 'en',
      ascii: conditions.ascii ?? false,
    });
    this.depth = conditions.depth ?? '256';
    this.window = conditions.size ?? { width: 80, height: 24 };
    this.frame = new Frame(this.window);
    this.shell = new Shell(context, this, routes);
  }

  get text(): string {
    return this.frame.toString();
  }

  size(): Size {
    return this.window;
  }

  show(frame: Frame): void {
    this.frame = frame;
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
    this.exit = { farewell: say(farewell, this.shell.context.locale.language), failed };
  }

  openMenu(): this {
    this.shell.handle(() => this.shell.go(this.shell.routes.menu(this.shell)));
    return this;
  }

  /** Key names, separated by spaces. */
  press(keys: string): this {
    for (const key of keys.split(' ')) this.shell.press(key);
    return this;
  }

  type(text: string): this {
    for (const character of text) this.shell.press(character === ' ' ? 'space' : character);
    return this;
  }

  resize(width: number, height: number): this {
    this.window = { width, height };
    this.shell.render();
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
  async answer(reply: (question: Question) => unknown = answer): Promise<void> {
    const { pending } = this;
    this.pending = undefined;
    pending?.resolve(await reply(pending.question));
    await new Promise(setImmediate);
  }

  /** Lets animations and CPUs run until the program waits for a key. */
  async settle(): Promise<this> {
    while (this.pending || this.timers.size > 0) {
      if (this.pending) await this.answer();
      else this.wait(100);
    }
    return this;
  }
}
