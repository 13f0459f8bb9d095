// A chat on the full screen, the same in a game and in the club's lobby.
import { chatText, speakerOf, type NumberedLine, type SpokenLine } from '../app';
import { join, type Wording } from '../basics';
import {
  BOLD,
  directionOf,
  keysText,
  onKey,
  PLAIN,
  REST,
  textField,
  unlisted,
  valueAt,
  wheelSteps,
} from '../terminal';
import type { KeyRow, Look, Scene, Shell, StyledText, Window } from '../terminal';
import { playText as text } from './text';

const CONTINUED = '› ';
const LARGEST = { width: 80, height: 30 };

/** Only a line's first row starts at the edge, so no other can pass for one. */
export function chatRows(area: Window, line: SpokenLine): StyledText[][] {
  const style = line.isOwn ? PLAIN : BOLD;
  const whole = area.say(`${speakerOf(line)}: ${line.words}`);
  const [first] = area.wrap(whole);
  const rest = whole.slice(first.length).trimStart();
  const others = rest ? area.wrap(rest, Math.max(2, area.width - CONTINUED.length)) : [];
  return [
    [[first, style]],
    ...others.map((row): StyledText[] => [
      [CONTINUED, PLAIN],
      [row, style],
    ]),
  ];
}

/** Draws as much of the end of a chat as fits. */
export function drawChat(area: Window, lines: readonly SpokenLine[]): void {
  const rows: StyledText[][] = [];
  for (let index = lines.length - 1; index >= 0 && rows.length < area.height; index--)
    rows.unshift(...chatRows(area, lines[index]));
  rows.slice(-area.height).forEach((row, y) => area.write(0, y, row));
}

/** How many of the first lines fit in whole. */
function countFitting(area: Window, lines: readonly SpokenLine[]): number {
  let rows = 0;
  const firstCut = lines.findIndex((line) => (rows += chatRows(area, line).length) > area.height);
  return firstCut < 0 ? lines.length : Math.max(1, firstCut);
}

/** A chat that scrolls back by whole lines. */
class History {
  /** While scrolled back, the number of the lowest line in sight, so that new lines move nothing. */
  private lowest = Infinity;
  /** How many lines fitted in the last frame: from the very first, and in a page up or down. */
  private readonly fitting = { first: 0, up: 0, down: 0 };

  constructor(private readonly lines: () => readonly NumberedLine[]) {}

  keys(): KeyRow[] {
    const { up, down } = this.fitting;
    return [
      onKey('up down', keysText.scroll, (input) => this.scroll(directionOf(input))),
      unlisted('pageup pagedown', ({ key }) => this.scroll(key === 'pageup' ? -up : down)),
    ];
  }

  /** The border of `box` shows where there is more. */
  draw(area: Window, box: Window, look: Look): void {
    const { fitting } = this;
    const all = this.lines();
    fitting.first = countFitting(area, all);
    const shown = all.slice(0, this.endIn(all));
    fitting.up = countFitting(area, shown.toReversed());
    fitting.down = countFitting(area, all.slice(shown.length));
    drawChat(
      area.onMouse((action) => this.scroll(wheelSteps(action))),
      shown,
    );
    if (all.length === 0) area.write(0, 0, chatText.empty, look.muted);
    if (shown.length > fitting.up) box.write(box.width - 4, 0, '▲', look.accent);
    if (fitting.down > 0) box.write(box.width - 4, box.height - 1, '▼', look.accent);
  }

  private endIn(all: readonly NumberedLine[]): number {
    return Math.max(this.fitting.first, all.findLastIndex(({ number }) => number <= this.lowest) + 1);
  }

  private scroll(by: number): void {
    const all = this.lines();
    const end = Math.max(1, this.fitting.first, this.endIn(all) + by);
    this.lowest = end < all.length ? all[end - 1].number : Infinity;
  }
}

export interface ChatSource {
  lines(): readonly NumberedLine[];
  /** Missing for a watcher. Throws a `Refusal`. */
  say?(words: string): void;
  /** Stands above the line that is being typed. */
  note(): Wording | undefined;
  /** Stands in the top border, where no notice covers it. */
  alert?(): Wording | undefined;
}

/** The chat's history, with the line being typed under it. Enter sends that, and closes the scene. */
export function chatScene(shell: Shell, { lines, say, note, alert }: ChatSource): Scene {
  const entry = { typed: '' };
  const field = textField(text.chat, valueAt(entry, 'typed'), () => '');
  const history = new History(lines);
  const send = (): void => {
    if (entry.typed.trim()) say?.(entry.typed);
    shell.pop();
  };
  return {
    overlay: true,
    paste: say && field.paste,
    keys: () => [
      ...(say ? [onKey('enter', keysText.send, send), ...field.keys] : [unlisted('enter chat', send)]),
      ...history.keys(),
    ],
    draw(body) {
      const { look } = shell;
      const box = body.upTo(LARGEST.width, LARGEST.height);
      const inside = box.box(text.chat, look.accent);
      const [warning, remark] = [alert?.(), note()];
      const remarks = remark ? inside.wrap(remark, inside.width - 2) : [];
      const [past, rule, input] = inside.rows(say ? [REST, Math.max(1, remarks.length), 1] : [REST]);
      history.draw(past, box, look);
      if (warning)
        box
          .sub(inside.measure(text.chat) + 4, 0)
          .center(0, join([' ', warning, ' ']), { ...look.accent, inverse: true });
      if (!say) return;
      rule.write(0, 0, '─'.repeat(rule.width), look.muted);
      remarks.forEach((line, y) => rule.center(y, ` ${line} `, look.muted));
      field.draw(input, true, look);
    },
  };
}
