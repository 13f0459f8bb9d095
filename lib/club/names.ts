import { CLUB_LIMITS } from './limits';

/** The letters that Unicode does not split into a plain letter and an accent, by what they resemble. */
// prettier-ignore
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae', ɓ: 'b', đ: 'd', ð: 'd', ɖ: 'd', ɗ: 'd', ə: 'e', ǝ: 'e', ɛ: 'e', ħ: 'h', ı: 'i', ĳ: 'ij', ƙ: 'k',
  ł: 'l', ŀ: 'l', ŋ: 'n', ɲ: 'n', ø: 'o', ɔ: 'o', œ: 'oe', þ: 'p', ß: 'ss', ŧ: 't', ƴ: 'y',
};
export const APOSTROPHES = /['’ʻʼ]/g;
/** Only the tones of West African vowels have no composed form. Other loose accents could pile up on a letter. */
const LETTER = String.raw`(?:[ẹọɛɔ][\u0300\u0301]|\p{Script=Latin})`;
/** `ß` starts no real name, and there it could be read as `B`. */
const NAME = new RegExp(`^(?!ß)${LETTER}(?:${APOSTROPHES.source}?${LETTER}|[\\d._-])*$`, 'iu');
/** What a line from the club itself, or from the CPU, could be signed with. */
const RESERVED =
  'cpu computer club circolo organiser organizer organizzatore organizzatrice announcement annuncio forza4 xtetris'
    .split(' ')
    .flatMap((word) => [word, word.toUpperCase()]);
/** The characters that each of these can be mistaken for. `i` and `l` differ, but `I` resembles both. */
const STROKES: Readonly<Record<string, string>> = { i: 'I1', I: 'il1', l: 'IL1', L: 'l1', 1: 'iIlL' };

/**
 * Who a name stands for, in any letter case. `ß` and `ı` have the capitals `SS` and `I`.
 * An apostrophe may be left out, since OpenSSH refuses one in a user name.
 */
export const plainName = (name: string): string =>
  name.normalize().toLowerCase().replaceAll('ß', 'ss').replaceAll('ı', 'i').replace(APOSTROPHES, '');

function plainLetter(letter: string): string {
  const small = letter.toLowerCase();
  const plain = PLAIN_LETTERS[small] ?? letter;
  return small === letter ? plain : plain.toUpperCase();
}

/** The name as any keyboard can type it. */
export const withoutAccents = (name: string): string =>
  name
    .normalize('NFD')
    .replace(APOSTROPHES, '')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, plainLetter);

/** Each newcomer is compared with every member, so the shapes are kept. */
const shapes = new Map<string, string>();

/** What is left of a name at a glance: no accents or signs, and no letter case except in `STROKES`. */
function shapeOf(name: string): string {
  const known = shapes.get(name);
  if (known !== undefined) return known;
  const shape = withoutAccents(name)
    .replace(/[._-]/g, '')
    .replace(/[A-HJKM-Z]/g, (capital) => capital.toLowerCase())
    .replaceAll('m', 'rn')
    .replaceAll('w', 'vv')
    .replaceAll('0', 'o');
  if (shapes.size > 2 * CLUB_LIMITS.members) shapes.clear();
  shapes.set(name, shape);
  return shape;
}

/** Whether two valid names, as they are shown, can be mistaken for each other, such as `Bill` and `bi1I.`. */
export function looksLike(a: string, b: string): boolean {
  const [one, other] = [shapeOf(a), shapeOf(b)];
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++)
    if (one[at] !== other[at] && !STROKES[one[at]]?.includes(other[at])) return false;
  return true;
}

/** Latin letters with or without accents, digits, and a few signs, starting with a letter. */
export function isValidName(typed: string): boolean {
  const name = typed.normalize();
  if (name.length > CLUB_LIMITS.name || !NAME.test(name)) return false;
  // The Latin script also has small capitals, wide letters and the like, which only imitate a name.
  return /^[a-zIL\d]+$/.test(shapeOf(name)) && !RESERVED.some((word) => looksLike(name, word));
}
