import type { Wording } from '../../basics';
import { REST } from '../drawing/layout';
import type { Window } from '../drawing/window';
import { textField, valueAt } from './fields';
import { enterHint, escapeHint, type Input } from './keymap';
import { Menu, stepSelection, type MenuItem } from './menu';
import type { Scene } from './scene';
import type { Shell } from './shell';
import { widgetsText as text } from './text';
import type { Look } from './theme';

const MOST_MESSAGE_LINES = 8;
const MESSAGE_WIDTH = 44;
const PROMPT_WIDTH = 68;

interface Heading {
  readonly title: Wording;
  readonly message?: Wording;
}

export interface Answer extends Omit<MenuItem, 'choose'> {
  choose?(): void;
}

/** Draws a box with a message in the middle of `body`, and returns the `rows` under the message. */
export function drawDialog(
  body: Window,
  { title, message, width, rows }: Heading & { readonly width: number; readonly rows: number },
  look: Look,
): Window {
  const lines = message ? [...body.wrap(message, width).slice(0, MOST_MESSAGE_LINES), ''] : [];
  const height = lines.length + rows;
  // A blank margin sets the box off from the board behind it.
  const margin = body.centered(width + 8, height + 4).fill();
  const inside = margin
    .centered(width + 6, height + 4)
    .box(title, look.accent)
    .centered(width, height);
  lines.forEach((line, y) => inside.write(0, y, line));
  return inside.rows([REST, rows])[1];
}

/** A question over the current scene. It closes before its answer is acted on. */
export function dialog(shell: Shell, heading: Heading, answers: readonly Answer[]): Scene {
  const items = answers.map((answer): MenuItem => ({
    ...answer,
    choose() {
      shell.pop();
      answer.choose?.();
    },
  }));
  const menu = new Menu(shell, items);
  return {
    overlay: true,
    hints: () => [...menu.hints(), escapeHint()],
    press: (input) => menu.press(input),
    draw(body) {
      const width = Math.max(menu.width(body), heading.message ? MESSAGE_WIDTH : 0);
      menu.draw(drawDialog(body, { ...heading, width, rows: items.length }, shell.look));
    },
  };
}

/** Asks before something that cannot be taken back. The harmless answer is the one selected. */
export function confirm(shell: Shell, message: Wording, answer: MenuItem): void {
  shell.push(dialog(shell, { title: text.areYouSure, message }, [{ label: text.goBack }, answer]));
}

/** Asks before a risky move. The answers are letters, so the keys of the next move, typed ahead, cannot say yes. */
export function confirmMove(shell: Shell, message: Wording, answer: MenuItem): void {
  const answers: Answer[] = [
    { label: text.goBack, command: 'again' },
    { ...answer, command: 'redo' },
  ];
  const scene = dialog(shell, { title: text.areYouSure, message }, answers);
  const reaction = shell.guard.reactionTime().start();
  const isLate = (input: Input): boolean =>
    stepSelection(0, answers.length, input) !== null && reaction.isRunning;
  shell.push({ ...scene, press: (input) => isLate(input) || scene.press(input) });
}

export interface Prompt extends Heading {
  /** Stands for an empty answer. */
  readonly placeholder?: string;
  readonly selectable?: boolean;
  /** What Enter does, for the key line. */
  readonly verb: Wording;
  /** Must close the prompt itself, so that a `Refusal` leaves what was typed in place. */
  submit(typed: string): void;
}

/** Asks for one line of text, typed or pasted. */
export function prompt(
  shell: Shell,
  { placeholder = '', selectable, verb, submit, ...heading }: Prompt,
): Scene {
  const entry = { typed: '' };
  const field = textField('', valueAt(entry, 'typed'), () => placeholder);
  return {
    overlay: true,
    selectable,
    hints: () => [enterHint(verb), escapeHint()],
    press(input) {
      if (input.key !== 'enter') return field.press(input);
      submit(entry.typed.trim() || placeholder);
      return true;
    },
    paste: field.paste,
    draw: (body) =>
      field.draw(
        drawDialog(body, { ...heading, width: PROMPT_WIDTH, rows: 1 }, shell.look),
        true,
        shell.look,
      ),
  };
}
