import { present, say, sum, type Wording } from '../../basics';
import {
  dispatch,
  drawMarked,
  scrollingGap,
  keysText,
  List,
  onKey,
  REST,
  textField,
  textWidth,
  unlisted,
} from '../../terminal';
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

/** A long label is wrapped. The note stands at the right of its last row, or else on a row of its own. */
export function heightOf(window: Window, width: number, { label, note, above = [] }: LiveItem): number {
  const lines = window.wrap(label, width - 2);
  const isNoteApart =
    note && note[0] && textWidth(lines[lines.length - 1]) + window.measure([note]) + 3 > width;
  return above.length + lines.length + (isNoteApart ? 1 : 0);
}

/** A list that other members change while it is on screen. */
export class LiveList extends List<LiveItem> {
  constructor(
    private readonly app: Shell,
    private readonly entries: () => readonly LiveItem[],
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

  /** On a narrow screen the entries are spaced out for a finger, if there is room. */
  drawIn(box: Window, title: Wording): void {
    const { look } = this.app;
    const inside = box.box(title, look.muted);
    const drawEntry = (area: Window, item: LiveItem, isSelected: boolean): void => {
      const { label, note, above = [] } = item;
      above.forEach((heading, y) => area.write(0, y, heading, look.accent));
      drawMarked(area.sub(0, above.length), label, isSelected, look);
      if (note) area.right(area.height - 1, [note]);
    };
    const height = (item: LiveItem): number => heightOf(inside, inside.width, item);
    const first = inside.isNarrow ? this.entries().slice(0, inside.height) : [];
    const gap = scrollingGap(inside, first.length, sum(first.map(height)) - first.length);
    this.draw(inside, drawEntry, { heightOf: height, gap, box });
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
  const search = { sought: '' };
  const matches = ({ label, foundBy }: LiveItem): boolean =>
    plain(foundBy ?? say(label, shell.locale.language)).includes(plain(search.sought));
  const found = (): readonly LiveItem[] => (plain(search.sought) ? entries().filter(matches) : entries());
  const list = new LiveList(shell, found, { verb });
  const seek = (sought: string): void => {
    search.sought = sought;
    list.select(0);
  };
  const placeholder = (): string => say(text.typeToFind, shell.locale.language);
  const field = textField(
    text.typeToFind,
    { get: () => search.sought, set: seek },
    placeholder,
    PICKER_WIDTH,
  );
  const type = (input: Input): unknown => {
    if (input.key === '?' || (input.key === 'space' && !search.sought)) return false;
    return input.key === 'escape' && search.sought ? seek('') : dispatch(field.keys, input);
  };
  return {
    keys: () => [unlisted('any', type), ...list.keys()],
    paste: field.paste,
    leave: () => (search.sought = ''),
    draw(body) {
      const width = Math.min(PICKER_WIDTH, body.width) - 4;
      // More entries than these could not be in sight.
      const first = entries().slice(0, body.height);
      const rows = sum(first.map((item) => heightOf(body, width, item)));
      const gap = scrollingGap(body, first.length, rows - first.length + 3);
      const height = Math.max(rows + gap * (first.length - 1), body.wrap(empty, width).length, 2);
      const [line, box] = body.upTo(PICKER_WIDTH, height + 3).rows([1, REST]);
      field.draw(line, true, shell.look);
      if (found().length > 0) list.drawIn(box, title);
      else box.box(title, shell.look.muted).paragraph(0, search.sought ? text.nothingFound : empty);
    },
  };
}
