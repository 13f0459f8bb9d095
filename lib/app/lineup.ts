import { insist, range } from '../basics';
import {
  cleanName,
  createMatch,
  derivedId,
  drawFirst,
  isHuman,
  isOver,
  mayBeTimed,
  newSeries,
  parseKind,
  person,
  robotIdOf,
  sameName,
  sessionText,
  withAssist,
  withKind,
  writtenMoves,
} from '../game';
import type { Arguments, GameTypes, Match, Player, PlayerKind, Terms } from '../game';
import type { Context } from './context';

/** Who is wanted in one seat. What is left out stays as it is. */
export interface SeatChoice {
  readonly name?: string;
  readonly kind?: PlayerKind;
  /** Whether the CPU was asked for as `match`. */
  readonly isMatched?: boolean;
}

/** Asks for the CPU whose rating is the player's own. */
export const MATCH = 'match';

/** The flags `p1`, `p2`, `name1` and `name2`. */
export const parseSeats = <G extends GameTypes>(
  { game, record }: Context<G>,
  args: Arguments,
): SeatChoice[] =>
  [1, 2].map((number) => {
    const [name = '', kind = ''] = [args[`name${number}`], args[`p${number}`]];
    const isMatched = kind === MATCH;
    return {
      name: cleanName(name),
      kind: isMatched ? record.results.matchedCpu : parseKind(game, kind),
      isMatched,
    };
  });

export const nobodyYet = (seats: number): Player[] => range(seats).map(() => person());

export const withChoices = <G extends GameTypes>(
  context: Context<G>,
  players: readonly Player[],
  seats: readonly SeatChoice[],
): Player[] =>
  context.named(
    players.map((player, seat) => {
      const { name, kind } = seats[seat] ?? {};
      return { ...(kind ? withKind(player, kind) : player), ...(name && { name }) };
    }),
  );

/** The same, with the policy that follows. It refuses choices that make no sense. */
export function seatPlayers<G extends GameTypes>(
  context: Context<G>,
  { players, policy }: Pick<Match<G>, 'players' | 'policy'>,
  seats: readonly SeatChoice[],
): Pick<Match<G>, 'players' | 'policy'> {
  const seated = withChoices(context, players, seats);
  // Under a person's name, a robot could be taken for one.
  insist(!seated.some((player, seat) => robotIdOf(player) && seats[seat]?.name), sessionText.robotKeepsName);
  if (seated.length === 1) {
    insist(!seats[1]?.kind, sessionText.soloHasOnePlayer);
    // The scale measures results against an opponent.
    insist(seated[0].kind !== 'rating', sessionText.ratingNeedsTwo);
  } else if (seats.some(({ name }) => name))
    insist(!sameName(seated[0].name, seated[1].name), sessionText.sameNames);
  insist(!policy.timeControl || mayBeTimed({ players: seated }), sessionText.clockNeedsTwo);
  const matched = (seats.some(({ isMatched }) => isMatched) && seated.some(isHuman)) || undefined;
  return { players: seated, policy: seats.some(({ kind }) => kind) ? { ...policy, matched } : policy };
}

/** A new game, or with `moves` a game so far. Throws a `Refusal`. */
export function newMatch<G extends GameTypes>(
  context: Context<G>,
  { starter, timeControl, firstTo, fair, unrated, ...terms }: Terms<G>,
  seats: readonly SeatChoice[] = [],
  moves?: readonly string[],
): Match<G> {
  const { game, surroundings } = context;
  const seed = terms.seed ?? surroundings.freshSeed();
  const count = game.seatCount(terms.setup);
  insist(count > 1 || !firstTo, sessionText.soloHasOnePlayer);
  const setup = { ...terms.setup, first: count === 1 ? 0 : starter === 'random' ? drawFirst(seed) : starter };
  const lineup = seatPlayers(
    context,
    { players: nobodyYet(count), policy: { fair, timeControl, unrated } },
    seats,
  );
  const series = firstTo ? newSeries(firstTo) : undefined;
  const match = createMatch(game, { ...lineup, setup, seed, series }, moves);
  // A game that is over is the same one however often it is written down.
  const id = isOver(match) ? derivedId({ ...match, seed: 0 }, writtenMoves(match)) : surroundings.freshId();
  return markStartedMidGame({ ...match, id });
}

/** Marks a game that has moves already, since its players did not reach that position by themselves. */
export const markStartedMidGame = <G extends GameTypes>(match: Match<G>): Match<G> =>
  match.played > 0 ? withAssist(match, 'position') : match;
