import { join, present, t, type Text } from '../basics';
import { describeTimeControl, formatTimeControl, parseTimeControl, type TimeControl } from './clock';
import type { Game } from './game';
import type { Arguments, Options, SetupOption } from './options';
import type { GameTypes } from './rules';
import { numberOf, type Seat } from './seat';

/** What is agreed before a game, apart from who plays. Flags, forms and challenges are parsed into it once. */
export interface Terms<G extends GameTypes> {
  /** Its `first` is settled only when the game is made. */
  readonly setup: G['setup'];
  readonly starter: Seat | 'random';
  readonly timeControl?: TimeControl;
  /** The wins that end a series. */
  readonly firstTo?: number;
  /** Without hints and undo. */
  readonly fair?: boolean;
  /** Set only if a player chose it. */
  readonly seed?: number;
  /** A casual game does not count for a rating, nor does one that can be repeated. */
  readonly unrated?: boolean;
}

const STARTERS: Partial<Record<string, Seat | 'random'>> = { 1: 0, 2: 1, random: 'random' };

export const numberIn = (flag: string | undefined): number | undefined => (flag ? Number(flag) : undefined);

/** `seats` is how many players are wanted. Throws a `Refusal`. */
export const parseTerms = <G extends GameTypes>(game: Game<G>, flags: Arguments, seats = 1): Terms<G> => ({
  setup: game.setupOf(flags, seats),
  starter: STARTERS[flags.first ?? ''] ?? 'random',
  timeControl: flags.clock === undefined ? undefined : parseTimeControl(flags.clock),
  firstTo: numberIn(flags['first-to']),
  fair: flags.fair ? true : undefined,
  seed: numberIn(flags.seed),
  unrated: flags.seed || flags.casual ? true : undefined,
});

/** The flags that give a set-up, but for who starts. */
export const setupFlags = (options: Options, setup: object): Arguments =>
  Object.fromEntries(Object.keys(options).map((name) => [name, String(Reflect.get(setup, name))]));

/** Those of a game's own flags that have a row in a form, or that have some other property. */
export const optionsWith = <G extends GameTypes>(
  { options }: Game<G>,
  property: keyof SetupOption,
): Game<G>['options'] => Object.fromEntries(Object.entries(options).filter(([, option]) => option[property]));

/** The terms of a game for two, as a challenge is written. */
export const formatTerms = <G extends GameTypes>(game: Game<G>, terms: Terms<G>): Arguments => ({
  ...setupFlags(optionsWith(game, 'field'), terms.setup),
  first: terms.starter === 'random' ? undefined : String(numberOf(terms.starter)),
  clock: terms.timeControl && formatTimeControl(terms.timeControl),
  'first-to': terms.firstTo?.toString(),
  casual: terms.unrated ? 'true' : undefined,
});

export const describeSeries = (wins: number): Text => t(`first to ${wins}`, `si vince a ${wins}`);

/** Such as `6x7 grid, 5 min + 3 s`. */
export function describeTerms<G extends GameTypes>(game: Game<G>, terms: Omit<Terms<G>, 'starter'>): Text {
  const { setup, timeControl, fair, firstTo } = terms;
  const limit = timeControl ? describeTimeControl(timeControl) : fair && t('no hints or undo', 'senza aiuti');
  return join(present(game.describeSetup(setup), limit, firstTo && describeSeries(firstTo)), ', ');
}
