import type { Wording } from '../../basics';
import { REST, type Window } from '../drawing/window';
import { textField, valueAt } from './form';
import { onKey, unlisted } from './key-table';
import { Menu, type MenuItem } from './menu';
import type { Scene } from './scene';
import type { Shell } from './shell';
import { widgetsText } from './text';
import type { Look } from './theme';

const MOST_MESSAGE_LINES = 8;
const MESSAGE_WIDTH = 44;
const PROMPT_WIDTH = 68;

interface Heading {
  readonly title: Wording;
  readonly message?: Wording;
}

export interface DialogItem extends Omit<MenuItem, 'choose'> {
  choose?(): void;
}

/** Draws a box with a message in the middle of `body`, and returns the `rows` under the message. */
export function drawDialog(
  body: Window,
  { title, message, width: wanted, rows }: Heading & { readonly width: number; readonly rows: number },
  look: Look,
): Window {
  const width = Math.min(wanted, body.width - 8);
  const lines = message ? [...body.wrap(message, width).slice(0, MOST_MESSAGE_LINES), ''] : [];
  const height = lines.length + rows;
  // A blank margin sets the box off from the board behind it.
  const margin = body.centered(width + 8, height + 4).fill();
  const box = margin.centered(width + 6, height + 4).box(title, look.accent);
  const inside = box.centered(width, height);
  lines.forEach((line, y) => inside.write(0, y, line));
  return inside.rows([REST, rows])[1];
}

/** A question over the current scene. It closes before its answer is acted on. */
export function dialog(shell: Shell, heading: Heading, answers: readonly DialogItem[]): Scene {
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
    keys: () => menu.keys(),
    draw(body) {
      const width = Math.max(menu.width(body), heading.message ? MESSAGE_WIDTH : body.measure(heading.title));
      menu.draw(drawDialog(body, { ...heading, width, rows: items.length }, shell.look));
    },
  };
}

/** The answers Y and N, with No selected. They have no digits, so a move typed ahead cannot answer Yes. */
export const yesOrNo = (yes: DialogItem, no: DialogItem = { label: widgetsText.goBack }): DialogItem[] => [
  { ...no, command: 'no' },
  { ...yes, command: 'yes' },
];

/** Asks before something that cannot be taken back. */
export function confirm(shell: Shell, message: Wording, yes: MenuItem, ...others: DialogItem[]): void {
  shell.push(dialog(shell, { title: widgetsText.areYouSure, message }, [...yesOrNo(yes), ...others]));
}

/** Like `confirm`, but ignores the arrows for the first second, since those were probably meant for the board. */
export function confirmMove(shell: Shell, message: Wording, yes: MenuItem): void {
  const scene = dialog(shell, { title: widgetsText.areYouSure, message }, yesOrNo(yes));
  const reaction = shell.guard.reactionTime().start();
  const late = unlisted('up down next previous first last', () => reaction.isRunning);
  shell.push({ ...scene, keys: () => [late, ...scene.keys()] });
}

export interface Prompt extends Heading {
  /** Shown while the field is empty, and submitted in place of an empty answer. */
  readonly placeholder?: string;
  /** The text to start from. */
  readonly typed?: string;
  readonly selectable?: boolean;
  /** What Enter does, for the key line. */
  readonly verb: Wording;
  /** Must close the prompt itself, so that a `Refusal` leaves what was typed in place. */
  submit(typed: string): void;
}

/** Asks for one line of text, typed or pasted. */
export function prompt(shell: Shell, options: Prompt): Scene {
  const { placeholder = '', typed = '', selectable, verb, submit, ...heading } = options;
  const entry = { typed };
  const field = textField('', valueAt(entry, 'typed'), () => placeholder);
  return {
    overlay: true,
    selectable,
    keys: () => [onKey('enter', verb, () => submit(entry.typed.trim() || placeholder)), ...field.keys],
    paste: field.paste,
    draw(body) {
      const row = drawDialog(body, { ...heading, width: PROMPT_WIDTH, rows: 1 }, shell.look);
      field.draw(row, true, shell.look);
    },
  };
}
