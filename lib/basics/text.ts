import { stripVTControlCharacters } from 'node:util';

/** Controls, line separators, direction overrides and broken surrogates: all can derange a terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\t\n]/g, ' ')
    .replace(UNPRINTABLE, '');

/** Spaces, and the letters and signs that are drawn as one. */
const BLANK = /[\p{White_Space}\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;
const UNSEEN = /[\p{Cf}\p{DI}]+/gu;
/** These shape an emoji, or join the letters of some scripts. */
const JOINER = /^\ufe0f?[\u200c\u200d]?$/;

/** Printable text with single spaces and nothing invisible, so that it holds no more than a reader sees. */
export const visible = (text: string): string =>
  printable(text)
    .replace(BLANK, ' ')
    .replace(UNSEEN, (run, at: number, all: string) =>
      at > 0 && all[at - 1] !== ' ' && JOINER.test(run) ? run : '',
    )
    .replace(/ +/g, ' ')
    .trim();

const LONGEST_QUOTE = 40;

/** The start of some bad input, to quote in a message. */
export const excerpt = (input: string): string =>
  input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}...` : input;

export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message in every language: plain data, so it can be made before anyone knows who will read it. */
export interface Text extends Readonly<Record<Language, string>> {
  /** Tells a program why something was refused. docs/json.md lists the codes. */
  readonly code?: string;
  /** How many milliseconds to wait before trying again, if waiting would help. */
  readonly retryMs?: number;
}

/** A message, or a string that reads the same in every language, such as a name. */
export type Wording = Text | string;

export const t = (en: string, it: string, code?: string): Text => (code ? { en, it, code } : { en, it });

/** The message with `code`, unless it has one of its own. */
export const withCode = (text: Text, code: string): Text => ({ code, ...text });

/** A message made of `parts` has the code of the first part that has one. */
function madeOf(parts: readonly Wording[], words: (language: Language) => string): Text {
  const coded = parts.find((part): part is Text => typeof part !== 'string' && part.code !== undefined);
  const text = t(words('en'), words('it'));
  return coded ? { ...coded, ...text } : text;
}

export const say = (wording: Wording, language: Language): string =>
  typeof wording === 'string' ? wording : wording[language];

export function join(parts: readonly Wording[], separator: Wording = ''): Text {
  return madeOf(parts, (language) => parts.map((part) => say(part, language)).join(say(separator, language)));
}

/** The truthy items, for a list with optional entries: `present(a, wanted && b)`. */
export const present = <T>(...items: (T | false | null | undefined | '' | 0)[]): T[] =>
  items.filter((item): item is T => Boolean(item));

export const plural = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

/** Joins the parts that are there, with a full stop after any that does not end a sentence itself. */
export function sentences(...parts: (Wording | false | null | undefined)[]): Text {
  const given = present(...parts);
  return madeOf(given, (language) =>
    given
      .map((part) => say(part, language))
      .reduce((all, next) => (all ? `${all.replace(/(?<![.!?])$/, '.')} ${next}` : next), ''),
  );
}
