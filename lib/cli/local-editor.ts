import type { Streams } from '../app';
import type { Refusal } from '../basics';
import { LineEditor, type EditorSignal } from '../line-mode/line-editor';

/** Raw mode turns off the terminal's own signals, so they are sent from here, to the whole group as it would. */
function raise(signal: EditorSignal): void {
  const isWindows = process.platform === 'win32';
  if (isWindows && signal === 'SIGTSTP') return;
  process.stdin.setRawMode(false);
  process.kill(isWindows ? process.pid : 0, signal);
  // Ctrl-Z stops the program on the line above, and it goes on here after `fg`.
  if (signal === 'SIGTSTP') process.stdin.setRawMode(true);
}

/** The line editor on this process's own terminal. */
export class LocalEditor extends LineEditor {
  readonly streams: Streams = {
    stdout: this.output,
    stderr: process.stderr.isTTY ? this.output : process.stderr,
  };

  constructor() {
    super(process.stdin, process.stdout, { columns: () => process.stdout.columns, onSignal: raise });
  }

  /** Node leaves raw mode by itself when the process ends. */
  override lines(): AsyncGenerator<string | Refusal> {
    process.stdin.setRawMode(true);
    return super.lines();
  }
}
