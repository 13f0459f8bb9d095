import { clamp, type Wording } from '../../basics';
import {
  BOLD,
  enterHint,
  escapeHint,
  keysText,
  PLAIN,
  REST,
  scrollStart,
  stepSelection,
  wheelSteps,
} from '../../terminal';
import type { Input, KeyHint, Scene, Shell, StyledText, Window } from '../../terminal';

export interface Entry {
  /** The same from one frame to the next. */
  readonly key: string;
  readonly label: Wording;
  readonly note?: StyledText;
  choose(): void;
}

export interface Section {
  readonly heading?: Wording;
  readonly entries: readonly Entry[];
}

/** A list that others change while it is on screen. The selection stays on its entry, wherever that moves to. */
export class LiveList {
  private selectedKey: string | undefined;
  private first = 0;

  constructor(
    private readonly shell: Shell,
    private readonly sections: () => readonly Section[],
  ) {}

  /** Selects the first entry again. */
  reset(): void {
    this.selectedKey = undefined;
  }

  hints(): KeyHint[] {
    return [['↑↓', keysText.choose], enterHint(keysText.open)];
  }

  press(input: Input): boolean {
    const entries = this.sections().flatMap((section) => section.entries);
    const index = entries.findIndex(({ key }) => key === this.selectedKey);
    const stepped = stepSelection(index, entries.length, input);
    if (stepped !== null) this.selectedKey = entries[stepped]?.key;
    else if (input.command === 'drop') entries[index]?.choose();
    return stepped !== null || input.command === 'drop';
  }

  draw(window: Window): void {
    const { look } = this.shell;
    const sections = this.sections().filter(({ entries }) => entries.length > 0);
    const entries = sections.flatMap((section) => section.entries);
    const selected = entries.find(({ key }) => key === this.selectedKey) ?? entries.at(0);
    const rows = sections
      .flatMap(({ heading, entries: own }) => ['', ...(heading ? [heading] : []), ...own])
      .slice(1);
    this.selectedKey = selected?.key;
    this.first =
      selected === entries[0]
        ? 0
        : scrollStart(this.first, rows.indexOf(selected ?? ''), rows.length, window.height);
    rows.slice(this.first, this.first + window.height).forEach((row, y) => {
      if (typeof row === 'string' || !('key' in row)) return window.write(0, y, row, look.muted);
      const line = window.row(y).onMouse((action) => {
        const from = action === 'click' || action === 'point' ? row : selected;
        this.selectedKey =
          entries[clamp(entries.indexOf(from ?? row) + wheelSteps(action), 0, entries.length - 1)].key;
        if (action === 'click') row.choose();
      });
      const [label, note] = line.columns([
        REST,
        row.note ? Math.min(line.measure([row.note]) + 1, line.width >> 1) : 0,
      ]);
      label.write(0, 0, [
        [row === selected ? '► ' : '  ', look.accent],
        [row.label, row === selected ? BOLD : PLAIN],
      ]);
      if (row.note) note.right(0, [row.note]);
    });
  }
}

const PICKER_WIDTH = 44;

/** A scene that is one such list. */
export function pickerScene(
  shell: Shell,
  title: Wording,
  entries: () => readonly Entry[],
  empty: Wording,
): Scene {
  const list = new LiveList(shell, () => [{ entries: entries() }]);
  return {
    hints: () => [...list.hints(), escapeHint()],
    press: (input) => list.press(input),
    draw(body) {
      const { length } = entries();
      const inside = body
        .centered(PICKER_WIDTH, clamp(length + 2, 4, body.height))
        .box(title, shell.look.muted);
      if (length > 0) list.draw(inside);
      else inside.paragraph(0, empty);
    },
  };
}
