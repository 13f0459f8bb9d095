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
} from '../../terminal';
import type { DialogItem, KeyRow, Scene, StyledText, Window } from '../../terminal';
import { alignTable, type ClubFile, type Section, type Table } from '../documents';
import { asEntry, LiveList } from './live-list';
import type { ClubScene, ClubShell } from './shell';
import { screenText as text } from './text';

const NARROWEST = 64;
/** The rank and the name stay in sight while a wide table scrolls. */
const FIXED_COLUMNS = 2;

/** Many members may look at one long table, so its lines are kept for as long as it is. */
const aligned = new WeakMap<Table, Map<string, string[]>>();

function linesOf(table: Table, skipped: number, locale: Locale): string[] {
  const known = aligned.get(table) ?? new Map<string, string[]>();
  const key = JSON.stringify([skipped, locale]);
  const lines =
    known.get(key) ??
    alignTable(
      table.map((row) => row.toSpliced(FIXED_COLUMNS, skipped)),
      locale,
    );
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
    const tables = sections.map(({ table }) => (table ? linesOf(table, this.skipped, locale) : []));
    const widest = Math.max(0, ...tables.flatMap((lines) => lines.slice(0, 50).map(textWidth))) + 4;
    const width = fills ? area.width : Math.min(area.width, Math.max(NARROWEST, widest));
    this.isCut = widest > width;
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

/** A page, beside what can be done about its subject. */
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
    keys: () => [...list.keys(), ...page.keys().filter(({ on }) => on.includes('left'))],
    draw(body) {
      const [left, right] = body.upTo(LARGEST.width, LARGEST.height).columns([REST, ACTIONS_WIDTH]);
      page.draw(left, sections(), { fills: true });
      list.drawIn(right, '');
    },
  };
}

/** Shows a file, under the command that saves it on the member's own computer. */
export function fileScene(app: ClubShell, { name, content, line }: ClubFile): Scene {
  const { lobby, look } = app;
  const scroller = new Scroller();
  const lines = content
    .replace(/^\ufeff/, '')
    .trimEnd()
    .split(/\r?\n/);
  return {
    selectable: true,
    title: () => name,
    keys: () => [onKey('enter', keysText.back, () => app.pop()), ...scroller.keys()],
    draw(body) {
      const [advice, command, preview] = body.rows([body.wrap(text.howToSave).length, 3, REST]);
      advice.paragraph(0, text.howToSave);
      drawToCopy(command, `${lobby.club.sshLine(lobby.name)} plain ${line} > ${name}`, look);
      scroller.draw(preview, lines, look);
    },
  };
}
