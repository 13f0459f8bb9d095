const LOOKALIKES: Record<string, string> = {
  '-': '─━–—·╌',
  '|': '│┃',
  '+': '╭╮╰╯┌┐└┘├┤┴',
  '#': '█▀▄╔╗╚╝',
  '=': '═',
  '%': '▒',
  '.': '░',
  '<': '←◄‹',
  '>': '→►›',
  '^': '↑▲',
  v: '↓▼',
  X: '●',
  O: '○',
  x: '×',
  '+/-': '±',
  '*': '•',
  "'": '’',
  '~': '…',
};

const REPLACEMENTS = new Map(
  Object.entries(LOOKALIKES).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);

/** Italian typed without accents writes a stressed last vowel with an apostrophe: e' for è. */
const FINAL_ACCENT = /([aeiou])[\u0300\u0301](?!\p{L})/giu;

export function toAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(FINAL_ACCENT, "$1'")
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^\n -~]/gu, (glyph) => REPLACEMENTS.get(glyph) ?? '?');
}
