import { eastAsianWidth } from 'get-east-asian-width';
import { localize, sum, type Locale, type Wording } from '../../basics';

/** Rows as lines of aligned columns. */
export function alignColumns(rows: readonly (readonly Wording[])[], locale: Locale): string[] {
  const cells = rows.map((row) => row.map((cell) => localize(cell, locale)));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => textWidth(row[column] ?? ''))));
  const padded = cells.map((row) => row.map((cell, column) => padEnd(cell, widths[column])));
  return padded.map((row) => row.join('  ').trimEnd());
}

/** The same within `width`. If the columns are too wide, each row runs on over further, indented lines. */
export function flowColumns(
  rows: readonly (readonly Wording[])[],
  locale: Locale,
  width: number,
): string[][] {
  const aligned = alignColumns(rows, locale);
  if (aligned.every((line) => textWidth(line) <= width)) return aligned.map((line) => [line]);
  return rows.map((row) => {
    const [first = '', ...cells] = row.map((cell) => localize(cell, locale)).filter(Boolean);
    const lines = wrap(first, width);
    for (const cell of cells) {
      const joined = `${lines[lines.length - 1]}  ${cell}`;
      if (textWidth(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(...wrap(cell, width - 2).map((line) => `  ${line}`));
    }
    return lines;
  });
}

/** Latin letters, punctuation, arrows, lines and blocks: one cell each in every terminal. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25cf]*$/;

/** Far more than a screen shows of one text. Measuring all of a huge name would freeze the game. */
const LONGEST_TEXT = 1000;

export const bounded = (text: string): string => text.slice(0, LONGEST_TEXT);

/**
 * A flag, or a character with the marks and the joined emoji that follow it.
 * `Intl.Segmenter`, and every library that uses it, crashes a Node that was built with small ICU.
 */
const GLYPH = /\p{RI}{2}|[^](?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\p{Gr_Ext}\u1160-\u11ff\u200d])*/gu;
/** A sign such as ❤ becomes a wide emoji when a selector, a skin tone, a keycap or another emoji follows. */
const EMOJI = /^\p{RI}{2}|^\p{Emoji}(?:[\ufe0f\u20e3\p{EMod}]|\u200d.)/u;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}\p{DI}\u1160-\u11ff]/gu;

export const isSimple = (text: string): boolean => text === ' ' || SIMPLE.test(text);

export const glyphsOf = (text: string): string[] =>
  isSimple(text) ? text.split('') : (text.match(GLYPH) ?? []);

export function glyphWidth(glyph: string): number {
  if (isSimple(glyph)) return 1;
  if (EMOJI.test(glyph)) return 2;
  const visible = [...glyph.replace(INVISIBLE, '')];
  const widths = visible.map((character) => eastAsianWidth(character.codePointAt(0) ?? 0));
  // A frame holds a glyph in one cell or two.
  return Math.min(2, sum(widths));
}

export const textWidth = (text: string): number =>
  isSimple(text) ? text.length : glyphsOf(text).reduce((width, glyph) => width + glyphWidth(glyph), 0);

/** As many whole glyphs from the start as fit in `width` cells. */
export function head(text: string, width: number): string {
  if (isSimple(text)) return text.slice(0, Math.max(0, width));
  let kept = '';
  let room = width;
  for (const glyph of glyphsOf(text)) {
    room -= glyphWidth(glyph);
    if (room < 0) break;
    kept += glyph;
  }
  return kept;
}

/** As many whole glyphs from the end as fit in `width` cells. */
export const tail = (text: string, width: number): string => {
  const glyphs = glyphsOf(text).slice(-width);
  while (textWidth(glyphs.join('')) > width) glyphs.shift();
  return glyphs.join('');
};

export function truncate(whole: string, width: number, ellipsis: string): string {
  const text = bounded(whole);
  if (textWidth(text) <= width) return text;
  return width < ellipsis.length ? head(text, width) : head(text, width - ellipsis.length) + ellipsis;
}

export const padEnd = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - textWidth(text)));

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (textWidth(rest) > width) {
    const fitting = head(rest, width) || glyphsOf(rest)[0];
    const space = rest.lastIndexOf(' ', fitting.length);
    const end = space > 0 ? space : fitting.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}
