import type { Text, Wording } from '../basics';

export interface Range {
  readonly low: number;
  readonly high: number;
}

interface Words {
  readonly choices: readonly string[];
}

export interface Option {
  readonly description: Text;
  /** Whether it may be given more than once. Its values are then joined by commas. */
  readonly repeats?: boolean;
  /** One of some words, a whole number in a range, either of those, or any text. A switch takes nothing. */
  readonly takes?: Words | Range | (Words & Range) | 'text';
}

export type Options = Readonly<Record<string, Option>>;

/** A flag that may also be a row of the form for a new game. */
export interface SetupOption extends Option {
  /** Whether it is one of a profile's settings, which puzzles and the course follow too. */
  readonly isSetting?: boolean;
  readonly field?: {
    readonly label: Text;
    /** What the arrows go through. The first is the default. */
    readonly presets: readonly string[];
    describe(value: string): Wording;
  };
}

/** Values by the name of their flag, whether they were typed on the command line or chosen in a form. */
export type Arguments = Readonly<Partial<Record<string, string>>>;

export const choicesOf = ({ takes }: Option): readonly string[] | undefined =>
  typeof takes === 'object' && 'choices' in takes ? takes.choices : undefined;

export const rangeOf = ({ takes }: Option): Range | undefined =>
  typeof takes === 'object' && 'low' in takes ? takes : undefined;

export const isWithin = (value: string, { low, high }: Range): boolean =>
  /^-?\d+$/.test(value) && Number(value) >= low && Number(value) <= high;

export function accepts(option: Option, value: string): boolean {
  const range = rangeOf(option);
  if (range && isWithin(value, range)) return true;
  return option.takes === 'text' || (choicesOf(option)?.includes(value) ?? false);
}
