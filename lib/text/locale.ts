import { toAscii } from './ascii';
import { printable } from './printable';
import { say, type Language, type Wording } from './text';

export interface Locale {
  readonly language: Language;
  readonly ascii: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

export const systemLanguage = ({ LC_ALL, LC_MESSAGES, LANG }: Environment): Language =>
  (LC_ALL || LC_MESSAGES || LANG || '').startsWith('it') ? 'it' : 'en';

export function supportsUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment, platform: string): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? /utf-?8/i.test(locale) : platform === 'win32';
}

/** One line, as it may be shown. Everything bound for a terminal passes through here. */
export function localize(wording: Wording, { language, ascii }: Locale): string {
  const line = printable(say(wording, language));
  return ascii ? toAscii(line) : line;
}
