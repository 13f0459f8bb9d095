/** Latin letters, punctuation, arrows, lines and blocks: one cell each in every terminal. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25cf]*$/;

/** Far more than a screen shows of one text. Measuring all of a huge name would freeze the game. */
const LONGEST_TEXT = 1000;

export const bounded = (text: string): string => text.slice(0, LONGEST_TEXT);

let segmenter: Intl.Segmenter | undefined;
let library: typeof import('string-width') | undefined;

function libraryWidth(glyph: string): number {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- slow to load, and most games never need it
  library ??= require('string-width') as typeof import('string-width');
  return library.default(glyph);
}

export const isSimple = (text: string): boolean => text === ' ' || SIMPLE.test(text);

export function glyphsOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  // Making one costs a good part of the start-up time, and most games never need it.
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function glyphWidth(glyph: string): number {
  // A frame holds a glyph in one cell or two.
  return isSimple(glyph) ? 1 : Math.min(2, libraryWidth(glyph));
}

export const textWidth = (text: string): number =>
  isSimple(text) ? text.length : glyphsOf(text).reduce((width, glyph) => width + glyphWidth(glyph), 0);

/** As many whole glyphs from the start as fit in `width` cells. */
export function head(text: string, width: number): string {
  let kept = '';
  let room = width;
  for (const glyph of glyphsOf(text)) {
    room -= glyphWidth(glyph);
    if (room < 0) break;
    kept += glyph;
  }
  return kept;
}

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
