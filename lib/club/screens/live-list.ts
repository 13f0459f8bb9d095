import { present, say, sum, type Wording } from '../../basics';
import { isCharacter, keysText, List, marked, onKey, REST, unlisted } from '../../terminal';
import type { DialogItem, Input, KeyRow, Scene, Shell, StyledText, Window } from '../../terminal';
import { screenText as text } from './text';

export interface LiveItem {
  /** Identifies the item from frame to frame, so that the selection follows it when the list changes. */
  readonly key: string;
  readonly label: Wording;
  readonly note?: StyledText;
  /** What a search looks through, if that is not the label. */
  readonly foundBy?: string;
  /** The rows above the first entry of a section: a blank one, its heading, or both. */
  readonly above?: readonly Wording[];
  choose(): void;
}

/** An action among a list's rows. Its label must be like no other's, and a search passes over it. */
export const asEntry = ({ label, choose = () => undefined }: DialogItem): LiveItem => ({
  key: say(label, 'en'),
  foundBy: '',
  label,
  choose,
});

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
    private readonly how: { readonly isNeverEmpty?: boolean; readonly verb?: Wording } = {},
  ) {
    super(app, entries, {
      open: (entry) => entry.choose(),
      identify: (entry) => entry.key,
      isNeverEmpty: how.isNeverEmpty,
    });
  }

  override keys(): KeyRow[] {
    return [...super.keys(), onKey('drop', this.how.verb ?? keysText.open, this.open)];
  }

  drawIn(box: Window, title: Wording): void {
    const { look } = this.app;
    const drawEntry = (area: Window, { label, note, above = [] }: LiveItem, isSelected: boolean): void => {
      above.forEach((heading, y) => area.write(0, y, heading, look.accent));
      const noteWidth = note ? Math.min(area.measure([note]) + 1, area.width >> 1) : 0;
      const [left, right] = area.row(above.length).columns([REST, noteWidth]);
      left.write(0, 0, marked(label, isSelected, look));
      if (note) right.right(0, [note]);
    };
    this.draw(box.box(title, look.muted), drawEntry, { heightOf: ({ above = [] }) => above.length + 1, box });
  }
}

const PICKER_WIDTH = 72;

/** Letter case, accents, spaces and signs do not matter in a search. */
const plain = (words: string): string =>
  words
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '')
    .toLowerCase();

/**
 * A scene that shows one `LiveList`, or the message `empty` if it has no items. Typing narrows it to the labels
 * that hold what was typed. `verb` says what Enter does.
 */
export function pickerScene(
  shell: Shell,
  title: Wording,
  entries: () => readonly LiveItem[],
  empty: Wording,
  verb?: Wording,
): Scene {
  let sought = '';
  const matches = ({ label, foundBy }: LiveItem): boolean =>
    plain(foundBy ?? say(label, shell.locale.language)).includes(plain(sought));
  const found = (): readonly LiveItem[] => (plain(sought) ? entries().filter(matches) : entries());
  const list = new LiveList(shell, found, { verb });
  const type = ({ key }: Input): boolean => {
    if (isCharacter(key) && key !== '?') sought = (sought + key).slice(0, PICKER_WIDTH);
    else if (!sought) return false;
    else if (key === 'backspace') sought = sought.slice(0, -1);
    else if (key === 'space') sought += ' ';
    else if (['escape', 'ctrl-u', 'ctrl-w'].includes(key)) sought = '';
    else return false;
    list.select(0);
    return true;
  };
  return {
    status: () => (sought ? [text.finding(sought), shell.look.accent] : [text.typeToFind, shell.look.muted]),
    keys: () => [unlisted('any', type), ...list.keys()],
    leave: () => (sought = ''),
    draw(body) {
      const rows = sum(entries().map(({ above = [] }) => above.length + 1));
      const box = body.upTo(PICKER_WIDTH, Math.max(rows + 2, 4));
      if (found().length > 0) list.drawIn(box, title);
      else box.box(title, shell.look.muted).paragraph(0, sought ? text.nothingFound : empty);
    },
  };
}
