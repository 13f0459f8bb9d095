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
