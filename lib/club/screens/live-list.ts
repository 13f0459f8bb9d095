import { present, type Wording } from '../../basics';
import { keysText, List, marked, onKey, REST } from '../../terminal';
import type { KeyRow, Scene, Shell, StyledText, Window } from '../../terminal';

export interface LiveItem {
  /** Identifies the item from frame to frame, so that the selection follows it when the list changes. */
  readonly key: string;
  readonly label: Wording;
  readonly note?: StyledText;
  /** The rows above the first entry of a section: a blank one, its heading, or both. */
  readonly above?: readonly Wording[];
  choose(): void;
}

/** The entries of some sections, one after another. */
export function inSections(
  ...sections: (readonly [heading: Wording, entries: readonly LiveItem[]])[]
): LiveItem[] {
  return sections
    .filter(([, entries]) => entries.length > 0)
    .flatMap(([heading, [first, ...rest]], index) => [
      { ...first, above: index > 0 ? ['', ...present(heading)] : present(heading) },
      ...rest,
    ]);
}

/** A list that other members change while it is on screen. */
export class LiveList extends List<LiveItem> {
  constructor(
    private readonly app: Shell,
    entries: () => readonly LiveItem[],
    { isNeverEmpty = false } = {},
  ) {
    super(app, entries, { open: (entry) => entry.choose(), identify: (entry) => entry.key, isNeverEmpty });
  }

  override keys(): KeyRow[] {
    return [...super.keys(), onKey('drop', keysText.open, this.open)];
  }

  drawIn(box: Window, title: Wording): void {
    const { look } = this.app;
    const drawEntry = (area: Window, { label, note, above = [] }: LiveItem, isSelected: boolean): void => {
      above.forEach((heading, y) => area.write(0, y, heading, look.muted));
      const noteWidth = note ? Math.min(area.measure([note]) + 1, area.width >> 1) : 0;
      const [left, right] = area.row(above.length).columns([REST, noteWidth]);
      left.write(0, 0, marked(label, isSelected, look));
      if (note) right.right(0, [note]);
    };
    this.draw(box.box(title, look.muted), drawEntry, { heightOf: ({ above = [] }) => above.length + 1, box });
  }
}

const PICKER_WIDTH = 44;

/** A scene that shows one `LiveList`, or the message `empty` if it has no items. */
export function pickerScene(shell: Shell, title: Wording, entries: () => LiveItem[], empty: Wording): Scene {
  const list = new LiveList(shell, entries);
  return {
    keys: () => list.keys(),
    draw(body) {
      const { length } = entries();
      const box = body.upTo(PICKER_WIDTH, Math.max(length + 2, 4));
      if (length > 0) list.drawIn(box, title);
      else box.box(title, shell.look.muted).paragraph(0, empty);
    },
  };
}
