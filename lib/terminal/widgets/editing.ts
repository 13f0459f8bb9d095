// What each key does to a line of text.
import { glyphsOf } from '../drawing/glyphs';

/** The text on each side of the cursor. */
export type Halves = readonly [before: string, after: string];

export const firstGlyph = (typed: string): string => glyphsOf(typed)[0] ?? '';
const lastGlyph = (typed: string): string => glyphsOf(typed).at(-1) ?? '';
export const withoutFirst = (typed: string): string => glyphsOf(typed).slice(1).join('');
const withoutLast = (typed: string): string => glyphsOf(typed).slice(0, -1).join('');

export const MOVES = new Map<string, (halves: Halves) => Halves>([
  ['left', ([before, after]) => [withoutLast(before), lastGlyph(before) + after]],
  ['right', ([before, after]) => [before + firstGlyph(after), withoutFirst(after)]],
  ['home', ([before, after]) => ['', before + after]],
  ['end', ([before, after]) => [before + after, '']],
]);

export const DELETIONS = new Map<string, (halves: Halves) => Halves>([
  ['backspace', ([before, after]) => [withoutLast(before), after]],
  ['delete', ([before, after]) => [before, withoutFirst(after)]],
  ['ctrl-w', ([before, after]) => [before.trimEnd().replace(/\S+$/, ''), after]],
  ['ctrl-u', ([, after]) => ['', after]],
]);
