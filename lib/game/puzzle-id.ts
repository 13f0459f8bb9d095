// A released format: a tag and a hyphen, one digit for the length, the numbers, and three check digits.
import { bin } from '#package';
import { CROCKFORD, readCrockford, Refusal, t, type Text } from '../basics';

/** A game's command, and the two characters with which its puzzle IDs start. */
export interface IdPrefix {
  readonly game: string;
  readonly tag: string;
}

/** A whole number, and how many values it could have had: `value` is from 0 to `choices - 1`. */
export type IdNumber = readonly [value: number, choices: number];
/** Reads the next number, given the same `choices` as it was written with. */
export type TakeNumber = (choices: number) => number;

const BASE = BigInt(CROCKFORD.length);
const TAG_LENGTH = 2;
const CHECK_DIGITS = 3;
/** A prime that fits the check digits: no wrong digit, and no swap of two neighbours, keeps the remainder. */
const CHECK_PRIME = 32749n;
/** The length digit counts pairs of digits, and starts again from 0 after this many. */
const PAIRS_PER_ROUND = CROCKFORD.length;
const MOST_PAIRS = 2 * PAIRS_PER_ROUND - 1;
export const LONGEST_ID_INPUT = 200;

const text = {
  tooLong: t(
    `That is too long for a puzzle ID (over ${LONGEST_ID_INPUT} characters)`,
    `È troppo lungo per essere l'ID di un problema (oltre ${LONGEST_ID_INPUT} caratteri)`,
  ),
  notAnId: ({ game, tag }: IdPrefix): Text =>
    t(
      `That is not a puzzle ID: those of ${game} start with ${tag}-`,
      `Non è l'ID di un problema: quelli di ${game} iniziano con ${tag}-`,
    ),
  otherGame: (game: string): Text =>
    t(
      `That ID is the other game's: open it with ${game} puzzle`,
      `Questo ID è dell'altro gioco: aprilo con ${game} puzzle`,
    ),
  cutOff: t(
    'The puzzle ID is cut off: some characters are missing',
    "L'ID del problema è incompleto: manca qualche carattere",
  ),
  mistyped: t(
    'The puzzle ID is mistyped: check each character',
    "L'ID del problema ha un errore di battitura: controlla ogni carattere",
  ),
  unknown: t(
    'That ID holds no puzzle that this version can open',
    'Questo ID non contiene un problema che questa versione sappia aprire',
  ),
};

/** For an ID that is spelt rightly, but whose numbers make no puzzle. */
export const unknownPuzzle = (): Refusal => new Refusal(text.unknown);

const toDigits = (value: bigint, length: number): string =>
  [...value.toString(CROCKFORD.length).padStart(length, '0')]
    .map((digit) => CROCKFORD[parseInt(digit, CROCKFORD.length)])
    .join('');

const fromDigits = (digits: string): bigint =>
  [...digits].reduce((value, digit) => value * BASE + BigInt(CROCKFORD.indexOf(digit)), 0n);

function spell(tag: string, packed: bigint): string {
  const pairs = Math.ceil(toDigits(packed, 1).length / 2);
  const shifted = packed * BASE ** BigInt(CHECK_DIGITS);
  const check = CHECK_PRIME - ((shifted + fromDigits(tag)) % CHECK_PRIME);
  return CROCKFORD[pairs % PAIRS_PER_ROUND] + toDigits(shifted + check, 2 * pairs + CHECK_DIGITS);
}

/** Writes up to 630 bits as an ID. Trailing zeros are not stored, so put a list's length before the list. */
export function packId(prefix: IdPrefix, numbers: readonly IdNumber[]): string {
  const { tag } = prefix;
  const packed = numbers.reduceRight((rest, [value, choices]) => {
    if (value < 0 || value >= choices) throw new RangeError(`${value} is not one of ${choices} choices`);
    return rest * BigInt(choices) + BigInt(value);
  }, 0n);
  if (packed >= BASE ** BigInt(2 * MOST_PAIRS)) throw new RangeError('Too many numbers for a puzzle ID');
  return `${tag}-${spell(tag, packed)}`;
}

/** The packed numbers that `digits` hold, or a message that says what is wrong with the digits. */
function readDigits(tag: string, digits: string): bigint | Text {
  if ([...digits].some((digit) => !CROCKFORD.includes(digit))) return text.mistyped;
  const packed = fromDigits(digits.slice(1, -CHECK_DIGITS));
  if (spell(tag, packed) === digits) return packed;
  const rounds = Math.floor(digits.length / (2 * PAIRS_PER_ROUND + CHECK_DIGITS));
  const promised = 1 + 2 * (rounds * PAIRS_PER_ROUND + Number(fromDigits(digits.slice(0, 1)))) + CHECK_DIGITS;
  const onlyLengthIsWrong = spell(tag, packed).slice(1) === digits.slice(1);
  return digits.length < promised && !onlyLengthIsWrong ? text.cutOff : text.mistyped;
}

function packedIn(prefix: IdPrefix, id: string): bigint {
  if (id.length > LONGEST_ID_INPUT) throw new Refusal(text.tooLong);
  const plain = readCrockford(id);
  const tag = plain.slice(0, TAG_LENGTH);
  const packed = readDigits(tag, plain.slice(TAG_LENGTH));
  if (tag !== prefix.tag) {
    // The check digits cover the tag, so an ID that is spelt rightly under another tag is the other game's.
    const other = typeof packed === 'bigint' && Object.keys(bin).find((game) => game !== prefix.game);
    throw new Refusal(other ? text.otherGame(other) : text.notAnId(prefix));
  }
  if (typeof packed !== 'bigint') throw new Refusal(packed);
  return packed;
}

/** Decodes an ID with `read`, which must take all its numbers. Throws a `Refusal` for a bad ID. */
export function unpackId<T>(prefix: IdPrefix, id: string, read: (take: TakeNumber) => T): T {
  let rest = packedIn(prefix, id);
  const result = read((choices) => {
    const value = Number(rest % BigInt(choices));
    rest /= BigInt(choices);
    return value;
  });
  if (rest > 0n) throw unknownPuzzle();
  return result;
}
