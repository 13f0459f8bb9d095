import { localize, type Locale, type Wording } from '../../basics';
import { padEnd, textWidth } from './glyphs';

/** Rows as lines of aligned columns. */
export function alignColumns(rows: readonly (readonly Wording[])[], locale: Locale): string[] {
  const cells = rows.map((row) => row.map((cell) => localize(cell, locale)));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => textWidth(row[column] ?? ''))));
  return cells.map((row) =>
    row
      .map((cell, column) => padEnd(cell, widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
