import { CLUB_LIMITS } from './limits';

/** Latin letters with or without accents, digits, and a few signs, starting with a letter. */
const NAME = /^[a-z]\p{M}?(?:[a-z]\p{M}?|[\d._-])*$/u;
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\p{M}._-]/gu, ''],
  [/rn/g, 'm'],
  [/vv/g, 'w'],
  [/[l1]/g, 'i'],
  [/0/g, 'o'],
];

/** A key for comparing names regardless of letter case and Unicode composition. */
export const plainName = (name: string): string => name.normalize().toLowerCase();

/** A key that is the same for names that look alike, such as `Bill` and `bi1l.`. */
export const lookalikeKey = (name: string): string =>
  LOOKALIKES.reduce((key, [from, to]) => key.replace(from, to), plainName(name).normalize('NFD'));

export function isValidName(name: string): boolean {
  const composed = name.normalize();
  const isLatin = /^[ -\u017f]*$/.test(composed) && NAME.test(plainName(name).normalize('NFD'));
  return isLatin && composed.length <= CLUB_LIMITS.name && lookalikeKey(name) !== 'cpu';
}
