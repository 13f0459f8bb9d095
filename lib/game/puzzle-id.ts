// A released format: `f4-` or `xt-`, one digit for the length, the numbers, and three check digits.
import { t, type Text } from '../basics/text';
import { Refusal } from '../basics/refusal';

const TAGS = { forza4: 'f4', xtetris: 'xt' } as const;
type Game = keyof typeof TAGS;

/** A whole number, and how many values it could have had: `value` is from 0 to `choices - 1`. */
export type IdNumber = readonly [value: number, choices: number];
/** Reads the next number, given the same `choices` as it was written with. */
export type TakeNumber = (choices: number) => number;

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const BASE = BigInt(ALPHABET.length);
const CHECK_DIGITS = 3;
/** A prime that fits the check digits: no wrong digit, and no swap of two neighbours, keeps the remainder. */
const CHECK_PRIME = 32749n;
export const LONGEST_ID_INPUT = 200;

const text = {
  tooLong: t(
    `That is too long for a puzzle ID (over ${LONGEST_ID_INPUT} characters)`,
    `È troppo lungo per essere l'ID di un problema (oltre ${LONGEST_ID_INPUT} caratteri)`,
  ),
  notAnId: (game: Game): Text =>
    t(
      `That is not a puzzle ID: those of ${game} start with ${TAGS[game]}-`,
      `Non è l'ID di un problema: quelli di ${game} iniziano con ${TAGS[game]}-`,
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
  [...value.toString(ALPHABET.length).padStart(length, '0')]
    .map((digit) => ALPHABET[parseInt(digit, ALPHABET.length)])
    .join('');

const fromDigits = (digits: string): bigint =>
  [...digits].reduce((value, digit) => value * BASE + BigInt(ALPHABET.indexOf(digit)), 0n);

/** The length is counted in pairs of digits, so that one digit can hold it. */
function spell(game: Game, packed: bigint): string {
  const pairs = Math.ceil(toDigits(packed, 1).length / 2);
  const shifted = packed * BASE ** BigInt(CHECK_DIGITS);
  const check = CHECK_PRIME - ((shifted + fromDigits(TAGS[game])) % CHECK_PRIME);
  return toDigits(BigInt(pairs), 1) + toDigits(shifted + check, 2 * pairs + CHECK_DIGITS);
}

/** Holds up to 310 bits. Zeros at the end take no room, so a list needs its length before it. */
export function packId(game: Game, numbers: readonly IdNumber[]): string {
  const packed = numbers.reduceRight((rest, [value, choices]) => {
    if (value < 0 || value >= choices) throw new RangeError(`${value} is not one of ${choices} choices`);
    return rest * BigInt(choices) + BigInt(value);
  }, 0n);
  if (packed >= BASE ** (2n * (BASE - 1n))) throw new RangeError('Too many numbers for a puzzle ID');
  return `${TAGS[game]}-${spell(game, packed)}`;
}

function digitsOf(game: Game, id: string): string {
  if (id.length > LONGEST_ID_INPUT) throw new Refusal(text.tooLong);
  const plain = id.toLowerCase().replace(/[\s-]/g, '');
  const [owner] = Object.entries(TAGS).find(([, tag]) => plain.startsWith(tag)) ?? [];
  if (owner !== game) throw new Refusal(owner ? text.otherGame(owner) : text.notAnId(game));
  return plain.slice(TAGS[game].length).replaceAll('o', '0').replace(/[il]/g, '1');
}

/** What `read` makes of the numbers, all of which it must take. Throws a `Refusal` that names the fault. */
export function unpackId<T>(game: Game, id: string, read: (take: TakeNumber) => T): T {
  const digits = digitsOf(game, id);
  if ([...digits].some((digit) => !ALPHABET.includes(digit))) throw new Refusal(text.mistyped);
  let rest = fromDigits(digits.slice(1, -CHECK_DIGITS));
  if (spell(game, rest) !== digits) {
    const promised = 1 + 2 * Number(fromDigits(digits.slice(0, 1))) + CHECK_DIGITS;
    const onlyLengthIsWrong = spell(game, rest).slice(1) === digits.slice(1);
    throw new Refusal(digits.length < promised && !onlyLengthIsWrong ? text.cutOff : text.mistyped);
  }
  const result = read((choices) => {
    const value = Number(rest % BigInt(choices));
    rest /= BigInt(choices);
    return value;
  });
  if (rest > 0n) throw unknownPuzzle();
  return result;
}
