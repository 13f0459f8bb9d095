import { once } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { createInterface, type Interface } from 'node:readline/promises';
import { PassThrough, Writable, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Refusal } from '../basics';
import { LONGEST_LINE, tooLong } from './line-reader';

/** A key interrupts a screen reader's speech, so news waits for a pause in the typing, but not for long. */
const HOLD_MS = { pause: 1000, longest: 3000 };

/** Readline measures the whole line at every key, so a paste is taken in small parts, with other work between them. */
const BYTES_AT_ONCE = 64;

/** The keys that still work in a line that is too long. */
const ENDS_OR_SHORTENS = ['\r', '\n', '\b', '\x7f', '\x15', '\x17'];

const SIGNALS = new Map<string | undefined, EditorSignal>([
  ['\x03', 'SIGINT'],
  ['\x1a', 'SIGTSTP'],
]);

/** What a terminal sends for Ctrl-C and Ctrl-Z, unless it is in raw mode. */
export type EditorSignal = 'SIGINT' | 'SIGTSTP';

export interface EditorOptions {
  /** A longer line is refused. */
  readonly longest?: number;
  /** The terminal's width, or 0 if that is unknown. */
  columns?(): number;
  /** Without it, Ctrl-C ends the input and Ctrl-Z does nothing. */
  onSignal?(signal: EditorSignal): void;
}

/**
 * Echoes and edits what is typed on a terminal in raw mode. Whatever is printed during a half-typed line gets
 * rows of its own, and the typed text is repeated after it. Nothing is erased, since that needs the terminal's width.
 */
export class LineEditor {
  /** Everything for this terminal must be printed here. */
  readonly output: Writable;
  private readonly editor: Interface;
  private readonly typed = new PassThrough({ objectMode: true });
  private readonly longest: number;
  /** What the terminal gets with the next write. */
  private unsent = '';
  /** What has been printed during the half-typed line. */
  private held = '';
  private pause: NodeJS.Timeout | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly input: Readable,
    private readonly terminal: Writable,
    private readonly options: EditorOptions = {},
  ) {
    this.longest = options.longest ?? LONGEST_LINE;
    this.output = this.writable((text, done) => {
      this.print(text);
      this.send(done);
    });
    const echo = this.writable((text, done) => {
      this.unsent += text;
      done();
    });
    // Readline gets its keys from `press`, so its own input stays empty.
    const streams = { input: new PassThrough(), output: echo };
    this.editor = createInterface({ ...streams, terminal: true, prompt: '', crlfDelay: Infinity });
    this.editor.on('line', (line) => this.finishLine(line)).on('close', () => this.close());
  }

  /** The typed lines, until Ctrl-D or the end of the input. Nothing is read before the first is wanted. */
  async *lines(): AsyncGenerator<string | Refusal> {
    // A terminal that can no longer be read has gone, which ends the input too.
    void this.readKeys()
      .catch(() => undefined)
      .then(() => this.close());
    yield* this.typed;
  }

  /** Ends the input, and prints what was held back. The cursor is left on an empty row. */
  close(): void {
    if (this.isClosed) return;
    this.release();
    if (this.editor.line) this.editor.write(null, { name: 'end' });
    if (this.shown) this.unsent += '\n';
    this.isClosed = true;
    this.editor.close();
    this.typed.end();
    this.send();
  }

  /** What stands on the cursor's row: a prompt, and the typed text. */
  private get shown(): string {
    return this.editor.getPrompt() + this.editor.line;
  }

  private writable(write: (text: string, done: () => void) => void): Writable {
    const stream = new Writable({
      decodeStrings: false,
      write: (text, _, done) => write(String(text), done),
    });
    return Object.defineProperty(stream, 'columns', { get: () => this.options.columns?.() });
  }

  private send(done?: () => void): void {
    const text = this.unsent;
    this.unsent = '';
    if (text || done) this.terminal.write(text, () => done?.());
  }

  private async readKeys(): Promise<void> {
    const keys = new PassThrough();
    emitKeypressEvents(keys);
    keys.on('keypress', (text: string | undefined, key: Key) => this.press(text, key));
    for await (const chunk of this.input as AsyncIterable<Buffer>)
      for (let start = 0; start < chunk.length; start += BYTES_AT_ONCE) {
        this.awaitPause();
        keys.write(chunk.subarray(start, start + BYTES_AT_ONCE));
        this.send();
        await nextTurn();
        if (this.typed.writableNeedDrain) await once(this.typed, 'drain');
      }
  }

  private press(text: string | undefined, key: Key): void {
    const { editor, options } = this;
    const signal = SIGNALS.get(text);
    if (signal && options.onSignal) return options.onSignal(signal);
    if (signal === 'SIGINT') this.close();
    // Readline would stop this whole process on Ctrl-Z.
    if (this.isClosed || (key.ctrl && key.name === 'z')) return;
    if (editor.line.length <= this.longest || ENDS_OR_SHORTENS.includes(text ?? ''))
      editor.write(text ?? null, key);
    if (!editor.line) this.release();
  }

  private finishLine(line: string): void {
    this.editor.setPrompt('');
    this.release();
    this.typed.write(line.length > this.longest ? tooLong(this.longest) : line);
  }

  private awaitPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.release();
      this.send();
    }, HOLD_MS.pause).unref();
  }

  private print(text: string): void {
    if (this.isClosed) return void (this.unsent += text);
    this.held += text;
    if (!this.editor.line) return this.release();
    // Even in a pause it waits for a moment, so that the typed text is repeated only once after a burst of news.
    this.deadline ??= setTimeout(
      () => {
        this.release();
        this.send();
      },
      this.pause ? HOLD_MS.longest : 0,
    );
  }

  private release(): void {
    const { editor, held } = this;
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.held = '';
    if (!held) return;
    const afterCursor = [...editor.line.slice(editor.cursor)];
    if (afterCursor.length > 0) editor.write(null, { name: 'end' });
    this.unsent += (this.shown ? '\n' : '') + held + editor.line;
    // Readline redraws its row after a correction, so it must know what was printed at the start of it.
    editor.setPrompt(held.slice(held.lastIndexOf('\n') + 1));
    afterCursor.forEach(() => editor.write(null, { name: 'left' }));
  }
}
