import { join, type Wording } from '../../basics';
import { PLAIN } from '../drawing/style';
import { escapeHint } from './keymap';
import type { Shell } from './shell';
import { Waiting } from './waiting';

/** Holds the present scene until `work` is done, with a message in the status line. Esc gives up. */
export function whileBusy<T>(
  shell: Shell,
  message: Wording,
  work: Promise<T>,
  use: (result: T) => void,
  giveUp?: () => void,
): void {
  const waiting = new Waiting(shell);
  shell.push({
    overlay: true,
    status: () => [join([message, waiting.spinner.glyph], ' '), PLAIN],
    hints: () => [escapeHint()],
    draw: () => undefined,
    press({ command }) {
      if (command === 'quit') giveUp?.();
      return command !== 'quit';
    },
    close: () => waiting.stop(),
  });
  const outcome = work.then(
    (result) => () => use(result),
    (error: unknown) => () => {
      throw error;
    },
  );
  waiting.for(outcome, (finish) => {
    shell.pop();
    finish();
  });
}
