// The scenes that show a page of tables, and a file to take home.
import { clamp, present, type Locale, type Wording } from '../../basics';
import {
  BOLD,
  directionOf,
  drawToCopy,
  keysText,
  onKey,
  PLAIN,
  REST,
  Scroller,
  textWidth,
  wrap,
} from '../../terminal';
import type { DialogItem, KeyRow, StyledText, Window } from '../../terminal';
import { alignTable, type ClubFile, type Section, type Table } from '../documents';
import { asEntry, LiveList } from './live-list';
import type { ClubScene, ClubShell } from './shell';
import { screenText as text } from './text';

const NARROWEST = 64;
/** The rank and the name stay in sight while a wide table scrolls. */
const FIXED_COLUMNS = 2;

/** Many members may look at one long table, so its lines are kept for as long as it is. */
const aligned = new WeakMap<Table, Map<string, Lines>>();

interface Lines {
  readonly lines: readonly string[];
  /** Whether columns at the right are left out. */
  readonly hasMore: boolean;
}

/** As many whole columns as fit in `width`, after the fixed ones and those that are `skipped`. */
function linesOf(table: Table, skipped: number, width: number, locale: Locale): Lines {
  const known = aligned.get(table) ?? new Map<string, Lines>();
  const key = JSON.stringify([skipped, width, locale]);
  const work = (): Lines => {
    const rows = table.map((row) => row.toSpliced(FIXED_COLUMNS, skipped));
    const widthOf = (column: number): number =>
      textWidth(
        alignTable(
          rows.map((row) => [row[column] ?? '', '|']),
          locale,
        )[0],
      ) - 1;
    let [count, room] = [0, width + 2];
    while (count < rows[0].length && (room -= widthOf(count)) >= 0) count++;
    count = Math.max(count, FIXED_COLUMNS + 1);
    return {
      lines: alignTable(
        rows.map((row) => row.slice(0, count)),
        locale,
      ),
      hasMore: count < rows[0].length,
    };
  };
  const lines = known.get(key) ?? work();
  aligned.set(table, known.set(key, lines));
  return lines;
}

/** Sections in a box. The arrows scroll them, sideways too if a table is too wide. */
export class Page {
  private readonly scroller = new Scroller();
  private skipped = 0;
  private isCut = false;

  constructor(private readonly app: ClubShell) {}

  keys(): KeyRow[] {
    const shift = onKey('left right', text.moreColumns, (input) => {
      this.skipped = clamp(this.skipped + directionOf(input), 0, this.skipped + Number(this.isCut));
    });
    return [...this.scroller.keys(), ...present((this.isCut || this.skipped > 0) && shift)];
  }

  /** Without `fills`, the box is only as large as its lines. */
  draw(area: Window, sections: readonly Section[], { fills = false } = {}): void {
    const { look, locale, lobby } = this.app;
    const laidOut = sections.map(
      ({ table }) => table && linesOf(table, this.skipped, area.width - 4, locale),
    );
    const tables = laidOut.map((one) => one?.lines ?? []);
    const widest = Math.max(0, ...tables.flatMap((lines) => lines.slice(0, 50).map(textWidth))) + 4;
    this.isCut = laidOut.some((one) => one?.hasMore);
    const width = fills || this.isCut ? area.width : Math.min(area.width, Math.max(NARROWEST, widest));
    const wrapped = (words: Wording, style = PLAIN): StyledText[] =>
      area.wrap(words, width - 4).map((line) => [line, style]);
    const lines = sections.flatMap(({ heading, table = [], paragraphs = [] }, index): StyledText[] => [
      ...present<StyledText>(index > 0 && ['', PLAIN]),
      ...(heading ? wrapped(heading, look.accent) : []),
      ...tables[index].map((line, row): StyledText => [
        line,
        row === 0 ? look.muted : table[row].includes(lobby.name) ? BOLD : PLAIN,
      ]),
      ...paragraphs.flatMap((words) => wrapped(words)),
    ]);
    const rows = lines.map((line) => [line]);
    this.scroller.draw(fills ? area : area.upTo(width, rows.length + 2), rows, look);
  }
}

/** `sections` is asked at every frame, so it keeps what is slow to work out. */
export function pageScene(
  app: ClubShell,
  title: Wording,
  sections: () => readonly Section[],
  keys: () => KeyRow[] = () => [],
): ClubScene {
  const page = new Page(app);
  return {
    givesWay: true,
    title: () => title,
    keys: () => [...keys(), ...page.keys()],
    draw: (body) => page.draw(body, sections()),
  };
}

const ACTIONS_WIDTH = 28;
const LARGEST = { width: 100, height: 40 };

/** A page, beside or above what can be done about its subject. */
export function pageWithActions(
  app: ClubShell,
  title: () => Wording,
  sections: () => readonly Section[],
  actions: () => readonly DialogItem[],
): ClubScene {
  const page = new Page(app);
  const list = new LiveList(app, () => actions().map(asEntry), { isNeverEmpty: true });
  return {
    givesWay: true,
    title,
    keys: () => [
      ...list.keys(),
      ...page
        .keys()
        .flatMap((row) => (row.on.includes('up') ? [] : { ...row, meaning: row.meaning ?? keysText.scroll })),
    ],
    draw(body) {
      const whole = body.upTo(LARGEST.width, LARGEST.height);
      // Where half of the height allows it, there is a blank row between actions.
      const listRows = Math.min(2 * actions().length + 1, whole.height >> 1);
      const [left, right] = body.isNarrow
        ? whole.rows([REST, listRows])
        : whole.columns([REST, ACTIONS_WIDTH]);
      page.draw(left, sections(), { fills: true });
      list.drawIn(right, '');
    },
  };
}

/** Shows a file, under the way to save it on the member's own computer. */
export function fileScene(app: ClubShell, file: ClubFile): ClubScene {
  const { name, content, line } = file;
  const { lobby, look } = app;
  const scroller = new Scroller();
  const lines = content
    .replace(/^\ufeff/, '')
    .trimEnd()
    .split(/\r?\n/);
  let page = { width: 0, rows: lines };
  const wrapped = ({ width }: Window): string[] => {
    if (page.width !== width) page = { width, rows: lines.flatMap((one) => wrap(one, width - 4)) };
    return page.rows;
  };
  return {
    file,
    selectable: true,
    title: () => name,
    keys: () => [onKey('enter', keysText.back, () => app.pop()), ...scroller.keys()],
    draw(body) {
      const how = app.browser ? text.howToDownload : text.howToSave;
      const saving = app.browser ? '' : `${lobby.club.sshLine(lobby.name)} plain ${line} > ${name}`;
      const commandRows = saving ? Math.max(2, Math.ceil(saving.length / body.width)) + 1 : 1;
      const [advice, command, preview] = body.rows([body.wrap(how).length, commandRows, REST]);
      advice.paragraph(0, how);
      drawToCopy(command, saving, look);
      scroller.draw(preview, wrapped(preview), look);
    },
  };
}
