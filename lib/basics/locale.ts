import { printable, say, type Language, type Wording } from './text';

const LOOKALIKES: Record<string, string> = {
  '-': '─━–—·╌',
  '|': '│┃',
  '+': '╭╮╰╯┌┐└┘├┤┴┬',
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

const PLAIN_ASCII = /^[ -~]*$/;

/** Italian typed without accents writes a stressed last vowel with an apostrophe: e' for è. */
const FINAL_ACCENT = /([aeiou])[\u0300\u0301](?!\p{L})/giu;

export function toAscii(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(FINAL_ACCENT, "$1'")
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^\n -~]/gu, (glyph) => REPLACEMENTS.get(glyph) ?? '?');
}

export interface Locale {
  readonly language: Language;
  readonly ascii: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Windows sets none of these variables, so Intl is asked. `PluralRules` is its quickest part to load. */
export function systemLanguage({ LC_ALL, LC_MESSAGES, LANG }: Environment): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale;
  return locale.startsWith('it') ? 'it' : 'en';
}

export function supportsUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment, platform: string): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : platform === 'win32';
}

/** Put after each character that ASCII mode must not respell. It is an unused variation selector, with no width. */
const KEEP = '\u{e01ef}';
const KEPT = new RegExp(`([^])${KEEP}`, 'u');

/** Marks a path, or other text of a player's, so that ASCII mode does not respell it inside a message. */
export const verbatim = (text: string): string => printable(text).replace(/[^ -~]/gu, `$&${KEEP}`);

function spell(wording: Wording, { language, ascii }: Locale, kept: (character: string) => string): string {
  const text = say(wording, language);
  if (PLAIN_ASCII.test(text)) return text;
  const parts = printable(text).split(KEPT);
  return parts.map((part, index) => (!ascii ? part : index % 2 ? kept(part) : toAscii(part))).join('');
}

/** A message as one printable line. Its `verbatim` parts stay as they are, unless it is localized again. */
export const localize = (wording: Wording, locale: Locale): string => spell(wording, locale, (kept) => kept);

/** The same for the full screen. In ASCII mode a `verbatim` à becomes ?, since a' could name another file. */
export const localizeForScreen = (wording: Wording, locale: Locale): string =>
  spell(wording, locale, () => '?');
