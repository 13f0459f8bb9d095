import { insist, range, Refusal } from '../basics';
import {
  cleanName,
  createMatch,
  derivedId,
  drawFirst,
  isOver,
  newSeries,
  parseKind,
  parseTimeControl,
  peopleSeats,
  person,
  sameName,
  sessionText as text,
  withAssist,
  withKind,
  writtenMoves,
} from '../game';
import type { Arguments, GameTypes, Match, Player, Seat } from '../game';
import type { Context } from './context';

export const chosenFirst = ({ first }: Arguments): Seat | undefined =>
  (({ 1: 0, 2: 1 }) as Record<string, Seat>)[first ?? ''];

/** `players`, changed as `p1`, `p2`, `name1` and `name2` say. */
export const withChoices = <G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  players: readonly Player[],
): Player[] =>
  context.named(
    players.map((player, seat) => {
      const kind = parseKind(context.game, args[`p${seat + 1}`] ?? '');
      const changed = kind ? withKind(player, kind) : player;
      return { ...changed, name: cleanName(args[`name${seat + 1}`] ?? '') || changed.name };
    }),
  );

/** The same, but refuses choices that make no sense. */
export function seatPlayers<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  players: readonly Player[],
): Player[] {
  if (players.length === 1 && (args.p2 || args['first-to'])) throw new Refusal(text.soloHasOnePlayer);
  const seated = withChoices(context, args, players);
  const clash = seated.length > 1 && sameName(seated[0].name, seated[1].name);
  if (clash && (args.name1 || args.name2)) throw new Refusal(text.sameNames);
  return seated;
}

export const nobodyYet = (seats: number): Player[] => range(seats).map(() => person());

/**
 * The game that the flags of `play` ask for, whether they were typed or chosen in a form.
 * `moves` are those of a game so far, which player 1 began unless the flags say otherwise.
 */
export function newMatch<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  moves?: readonly string[],
): Match<G> {
  const { game, surroundings } = context;
  const seed = args.seed ? Number(args.seed) : surroundings.freshSeed();
  const setup = game.setupOf(args, chosenFirst(args) ?? (!moves || args.first ? drawFirst(seed) : 0));
  const players = seatPlayers(context, args, nobodyYet(game.seatCount(setup)));
  const series = args['first-to'] ? newSeries(Number(args['first-to'])) : undefined;
  const timeControl = args.clock === undefined ? undefined : parseTimeControl(args.clock);
  insist(!timeControl || peopleSeats({ players }).length === 2, text.clockNeedsTwo);
  const policy = { fair: args.fair ? true : undefined, timeControl };
  const match = createMatch(game, { setup, seed, players, series, policy }, moves);
  // A game that is over is the same one however often it is written down.
  const id = isOver(match) ? derivedId({ ...match, seed: 0 }, writtenMoves(match)) : surroundings.freshId();
  return takenOver({ ...match, id });
}

/** Marks a game as helped if it has moves already: its players did not reach that position by themselves. */
export const takenOver = <G extends GameTypes>(match: Match<G>): Match<G> =>
  match.played > 0 ? withAssist(match, 'undo') : match;
