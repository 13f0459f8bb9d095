import fs from 'node:fs';
import { distance } from 'fastest-levenshtein';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { UsageError, type Command, type Option, type Options } from './command';

const LARGEST_SLIP = 2;

function nearest(word: string, candidates: readonly string[]): string | undefined {
  const slip = (candidate: string): number =>
    word.length > 2 && candidate.startsWith(word) ? 1 : distance(word.toLowerCase(), candidate);
  const [best] = candidates.toSorted((a, b) => slip(a) - slip(b));
  return slip(best) <= Math.min(LARGEST_SLIP, word.length - 1) ? best : undefined;
}

const flag = (name: string): string => (name.length === 1 ? `-${name}` : `--${name}`);

/** A first word that is no command is a file to play, if it exists or looks like a file name. */
export function checkFirstWord(word: string | undefined, commands: readonly string[]): void {
  if (word === undefined || commands.includes(word) || fs.existsSync(word) || /[./\\]/.test(word)) return;
  throw new UsageError(text.didYouMean(text.unknownCommand(word), nearest(word, commands)));
}

export function checkValue(name: string, value: string, { takes }: Option): void {
  if (takes === undefined || takes === 'text') return;
  if (value === '') throw new UsageError(text.missingValue(flag(name)));
  if ('choices' in takes) {
    if (takes.choices.includes(value)) return;
    const problem = text.badChoice(flag(name), value, takes.choices.join(' | '));
    throw new UsageError(
      text.didYouMean(problem, value.length > 3 ? nearest(value, takes.choices) : undefined),
    );
  }
  if (/^-?\d+$/.test(value) && Number(value) >= takes.low && Number(value) <= takes.high) return;
  throw new UsageError(text.badNumber(flag(name), value, takes.low, takes.high));
}

export function unknownOption<G extends GameTypes>(
  name: string,
  known: Options,
  commands: readonly Command<G>[],
): UsageError {
  const owner = commands.find(({ options }) => Object.hasOwn(options, name));
  if (owner) return new UsageError(text.optionOf(flag(name), owner.name));
  const suggestion = nearest(name, Object.keys(known));
  return new UsageError(text.didYouMean(text.unknownOption(flag(name)), suggestion && flag(suggestion)));
}
