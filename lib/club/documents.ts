// What the club shows as a page or hands out as a file, made once for the full screen and for line mode.
import { stringify } from 'csv-stringify/sync';
import { present, say, type Language, type Locale, type Wording } from '../basics';
import { alignColumns } from '../terminal';

export type Cell = Wording | number;

/** The first row names the columns. */
export type Table = readonly (readonly Cell[])[];

/** A part of a page: a heading, then a table, then paragraphs. */
export interface Section {
  readonly heading?: Wording;
  readonly table?: Table;
  readonly paragraphs?: readonly Wording[];
}

/** Something that a member can take home. */
export interface ClubFile {
  readonly name: string;
  readonly content: string;
  /** The lobby's line that prints it. */
  readonly line: string;
}

export const alignTable = (table: Table, locale: Locale): string[] =>
  alignColumns(
    table.map((row) => row.map((cell) => (typeof cell === 'number' ? String(cell) : cell))),
    locale,
  );

export const pageLines = (sections: readonly Section[], locale: Locale): Wording[] =>
  sections.flatMap(({ heading, table, paragraphs = [] }) => [
    ...present(heading),
    ...(table ? alignTable(table, locale) : []),
    ...paragraphs,
  ]);

/** As a spreadsheet in that language expects it: an Italian one has `;` between cells, and a decimal comma. */
export const toCsv = (table: Table, language: Language): string =>
  stringify(
    table.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : say(cell, language)))),
    {
      bom: true,
      escape_formulas: true,
      record_delimiter: 'windows',
      delimiter: language === 'it' ? ';' : ',',
      cast: { number: (value) => value.toLocaleString(language, { useGrouping: false }) },
    },
  );
