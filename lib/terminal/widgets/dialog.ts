import type { Wording } from '../../basics';
import { BOLD, PLAIN, type Style } from '../drawing/style';
import type { StyledText, Window } from '../drawing/window';
import { textField, valueAt } from './form';
import { onKey, unlisted } from './key-table';
import { fingerGap } from './list';
import { Menu, type MenuItem } from './menu';
import type { Scene } from './scene';
import type { Shell } from './shell';
import { widgetsText } from './text';
import type { Look } from './theme';

const MESSAGE_WIDTH = 44;
const PROMPT_WIDTH = 68;

interface Heading {
  readonly title: Wording;
  readonly message?: Wording;
}

export interface DialogItem extends Omit<MenuItem, 'choose'> {
  choose?(): void;
}

/** How wide the inside of a dialog is. On a narrow screen it hides all that is beside it. */
const insideWidth = (body: Window, wanted: number): number =>
  body.isNarrow ? body.width - 4 : Math.min(wanted, body.width - 8);

/** The title goes inside the box if the border is too short for it. */
function linesOf(body: Window, { title, message }: Heading, width: number): StyledText[] {
  const lines = (words: Wording, style: Style): StyledText[] =>
    body.wrap(words, width).map((line) => [line, style]);
  const all = [
    ...(isOnBorder(body, title, width) ? [] : lines(title, BOLD)),
    ...(message ? lines(message, PLAIN) : []),
  ];
  return all.length > 0 ? [...all, ['', PLAIN]] : [];
}

const isOnBorder = (body: Window, title: Wording, width: number): boolean =>
  body.measure(title) <= Math.min(width + 6, body.width) - 6;

/** Draws a box with a message in the middle of `body`. Returns the `rows` under the message, or as many as fit, and the box. */
export function drawDialog(
  body: Window,
  heading: Heading & { readonly width: number; readonly rows: number },
  look: Look,
): [rows: Window, box: Window] {
  const width = insideWidth(body, heading.width);
  const lines = linesOf(body, heading, width).slice(0, body.height - 3);
  const height = Math.min(lines.length + heading.rows, body.height - 2);
  // A blank margin sets the box off from the board behind it.
  const box = body
    .upTo(width + 8, height + 4)
    .fill()
    .upTo(width + 6, height + 4);
  box.box(isOnBorder(body, heading.title, width) ? heading.title : '', look.accent);
  const inside = box.centered(width, height);
  lines.forEach((line, y) => inside.write(0, y, [line]));
  return [inside.sub(0, lines.length), box];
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
      const wanted = Math.max(
        menu.width(body),
        heading.message ? MESSAGE_WIDTH : body.measure(heading.title),
      );
      const width = insideWidth(body, wanted);
      const rows = menu.height(body, width);
      const gap = fingerGap(
        body,
        items.length,
        rows - items.length + linesOf(body, heading, width).length + 4,
      );
      menu.draw(
        ...drawDialog(body, { ...heading, width, rows: rows + gap * (items.length - 1) }, shell.look),
        gap,
      );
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
  const field = textField(heading.title, valueAt(entry, 'typed'), () => placeholder);
  return {
    overlay: true,
    selectable,
    keys: () => [onKey('enter', verb, () => submit(entry.typed.trim() || placeholder)), ...field.keys],
    paste: field.paste,
    draw(body) {
      const [row] = drawDialog(body, { ...heading, width: PROMPT_WIDTH, rows: 1 }, shell.look);
      field.draw(row, true, shell.look);
    },
  };
}
