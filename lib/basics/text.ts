import { stripVTControlCharacters } from 'node:util';

/** Controls, line separators, direction overrides and broken surrogates: all can derange a terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\t\n]/g, ' ')
    .replace(UNPRINTABLE, '');

const LONGEST_QUOTE = 40;

/** The start of some bad input, to quote in a message. */
export const excerpt = (input: string): string =>
  input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}...` : input;

export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message in every language: plain data, so it can be made before anyone knows who will read it. */
export type Text = Readonly<Record<Language, string>>;

/** A message, or a string that reads the same in every language, such as a name. */
export type Wording = Text | string;

export const t = (en: string, it: string): Text => ({ en, it });

export const say = (wording: Wording, language: Language): string =>
  typeof wording === 'string' ? wording : wording[language];

export function join(parts: readonly Wording[], separator: Wording = ''): Text {
  const joined = (language: Language): string =>
    parts.map((part) => say(part, language)).join(say(separator, language));
  return t(joined('en'), joined('it'));
}

/** The truthy items, for a list with optional entries: `present(a, wanted && b)`. */
export const present = <T>(...items: (T | false | null | undefined | '' | 0)[]): T[] =>
  items.filter((item): item is T => Boolean(item));

export const plural = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

/** Joins the parts that are there, with a full stop after any that does not end a sentence itself. */
export function sentences(...parts: (Wording | false | null | undefined)[]): Text {
  const joined = (language: Language): string =>
    parts
      .flatMap((part) => (part ? say(part, language) : []))
      .reduce((all, next) => (all ? `${all.replace(/(?<![.!?])$/, '.')} ${next}` : next), '');
  return t(joined('en'), joined('it'));
}
