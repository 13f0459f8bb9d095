import type { GameTypes } from '../../core/rules';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import type { Wording } from '../../text/text';
import type { Input, KeyHint } from '../../ui/keymap';
import type { Look } from '../../ui/theme';
import { Menu, type MenuItem } from './menu';
import type { Scene } from './scene';
import type { Shell } from './shell';

const MOST_MESSAGE_LINES = 8;

interface Outline {
  readonly title: Wording;
  readonly message?: Wording;
  readonly width: number;
  /** Under the message. */
  readonly rows: number;
}

/** Draws a box with a message in the middle of `body`, and returns the rows under the message. */
export function drawDialog(body: Window, { title, message, width, rows }: Outline, look: Look): Window {
  const lines = message ? [...body.wrap(message, width).slice(0, MOST_MESSAGE_LINES), ''] : [];
  const height = lines.length + rows;
  // A blank margin sets the box off from the board behind it.
  const margin = body.centered(width + 8, height + 4).fill();
  const inside = margin
    .centered(width + 6, height + 4)
    .box(title, look.accent)
    .centered(width, height);
  lines.forEach((line, y) => inside.write(0, y, line));
  return inside.sub(0, lines.length);
}

/** A question over the current scene. It closes before its answer is acted on. */
export class Dialog<G extends GameTypes> implements Scene {
  readonly overlay = true;
  private readonly menu: Menu<G>;

  constructor(
    private readonly shell: Shell<G>,
    private readonly heading: { readonly title: Wording; readonly message?: Wording },
    answers: readonly { readonly label: Wording; readonly choose?: () => void }[],
  ) {
    const items = answers.map(({ label, choose }): MenuItem => ({
      label,
      choose() {
        shell.pop();
        choose?.();
      },
    }));
    this.menu = new Menu(shell, items);
  }

  hints(): KeyHint[] {
    return [...this.menu.hints(), ['Esc', keysText.back]];
  }

  press(input: Input): boolean {
    if (input.command !== 'quit') return this.menu.press(input);
    this.shell.pop();
    return true;
  }

  draw(body: Window): void {
    const width = Math.max(this.menu.width(body), this.heading.message ? 40 : 0);
    this.menu.draw(
      drawDialog(body, { ...this.heading, width, rows: this.menu.items.length }, this.shell.look),
    );
  }
}
