import { attempt, Refusal, seededRandom } from '../basics';
import { charged, newClock, type Clock, type TimeControl, type Timing } from './clock';
import { HUMAN, isCpu, REMOTE, type Player } from './player';
import type { Goal, Puzzle } from './puzzle';
import type { GameTypes, Rules } from './rules';
import { opponent, type Seat } from './seat';
import { champion, newSeries, withResult, type Series } from './series';
import { sessionText as text } from './text';

/** A seed below this was typed, or is the default, so many games may share it. */
const DRAWN_SEEDS = 1_000_000;

const hash = (text: string): number =>
  [...text].reduce((bits, sign) => Math.imul(bits ^ sign.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5);

/** The ID of a game that was stored without one. Its seed tells it from other games, or else its names and moves must. */
export function derivedId(
  {
    setup,
    seed,
    series,
    players,
  }: { setup: object; seed: number; series?: Series; players: readonly { readonly name: string }[] },
  written: readonly string[],
): string {
  const moves = Math.abs(seed) < DRAWN_SEEDS ? [players.map(({ name }) => name), written] : [];
  const facts = [Object.entries(setup).sort(), series?.wins, series?.draws, moves];
  return `${seed}-${hash(JSON.stringify(facts)).toString(36)}`;
}

/** A game's place among those that followed each other by restarts and rematches: `abc`, `abc.2`, `abc.3`. */
export const gameNumber = (id: string): number => Number(id.split('.')[1] ?? 1);

export const nextId = (id: string): string => `${id.split('.')[0]}.${gameNumber(id) + 1}`;

export const SEED_RANGE = 2 ** 32;
/** A CPU's move draws on the stream numbered by the moves played, so other draws take negative ones. */
const STREAMS = { first: -1, rematch: -2 };

/** A seed of its own for each `stream` of a seed. */
export const derivedSeed = (seed: number, stream: number): number =>
  Math.floor(seededRandom(seed, stream)() * SEED_RANGE);

export const drawFirst = (seed: number): Seat => (seededRandom(seed, STREAMS.first)() < 0.5 ? 0 : 1);

/** What a game has had besides its players' own moves. `position` is a start from moves that were given. */
export type Assist = 'undo' | 'hint' | 'position' | 'cpu';

/** What is allowed in a game, and how it is timed. A game that sets none is a plain one. */
export interface Policy {
  /** Without hints and undo. */
  readonly fair?: boolean;
  /** Between people at different keyboards. */
  readonly online?: boolean;
  readonly timeControl?: TimeControl;
  /** Against a CPU whose rating follows the player's from one rematch to the next. */
  readonly matched?: boolean;
  /** Played from a seed that a player chose. */
  readonly unrated?: boolean;
}

/** All that is settled before the first move. */
export interface Lineup<G extends GameTypes> {
  /** The same in every copy of a game, however it goes on. */
  readonly id?: string;
  readonly setup: G['setup'];
  readonly players: readonly Player[];
  readonly seed: number;
  readonly policy?: Policy;
  /** The games before this one. */
  readonly series?: Series;
  /** Makes it a puzzle, which starts after `from` moves. */
  readonly goal?: Goal & { readonly from: number };
}

/** How a game ended off the board. Only a club aborts a game, which then has no result. */
export type End =
  { readonly cause: 'resigned' | 'time'; readonly loser: Seat } | { readonly cause: 'agreed' | 'aborted' };

/** A game in progress: its line-up and a list of moves. */
export interface Match<G extends GameTypes> extends Lineup<G> {
  readonly id: string;
  readonly policy: Policy;
  readonly rules: Rules<G>;
  readonly assists: readonly Assist[];
  /** Those played, then those that were undone and can be redone. */
  readonly moves: readonly G['move'][];
  readonly played: number;
  /** `states[n]` is the position after `n` moves. */
  readonly states: readonly G['state'][];
  /** How many undos the players have agreed on, which tells moves taken back from moves lost. */
  readonly agreedUndos?: number;
  readonly clock?: Clock;
  /** It came after the last of `moves`. */
  readonly end?: End;
}

/** Replays `written`, moves as text, and names the first one that is illegal. */
export function createMatch<G extends GameTypes>(
  rules: Rules<G>,
  lineup: Lineup<G>,
  written: readonly string[] = [],
): Match<G> {
  const { id = derivedId(lineup, written), setup, players, seed, policy = {}, series, goal } = lineup;
  const moves: G['move'][] = [];
  const states = [rules.start(setup)];
  written.forEach((input, index) => {
    const refusal = attempt(() => {
      moves.push(rules.parseMove(input));
      states.push(rules.play(states[index], moves[index]));
    });
    if (refusal) throw new Refusal(text.illegalMove(index + 1, input, refusal.text));
  });
  const clock = policy.timeControl && newClock(policy.timeControl);
  const start = { rules, id, setup, players, seed, policy, series, goal, clock };
  return { ...start, assists: [], moves, states, played: moves.length };
}

/** How the game ended off the board, unless an earlier position is being looked at. */
export const endOf = <G extends GameTypes>({ end, moves, played }: Match<G>): End | undefined =>
  played === moves.length ? end : undefined;

export function stateOf<G extends GameTypes>(match: Match<G>): G['state'] {
  const state = match.states[match.played];
  const end = endOf(match);
  if (!end) return state;
  const hasWinner = 'loser' in end && match.players.length > 1;
  return { ...state, turn: null, winner: hasWinner ? opponent(end.loser) : null };
}

export const haveAllMoved = <G extends GameTypes>({ played, players }: Match<G>): boolean =>
  played >= players.length;

/** Whether a game between these players may have a clock. */
export const mayBeTimed = ({ players }: Pick<Lineup<GameTypes>, 'players'>): boolean =>
  players.length === 2 && !players.every(isCpu);

/** The seat whose clock is running. The clocks start once both players have moved, and a CPU's never runs. */
export function runningSeat<G extends GameTypes>(match: Match<G>): Seat | null {
  const turn = match.clock && haveAllMoved(match) ? stateOf(match).turn : null;
  return turn === null || isCpu(match.players[turn]) ? null : turn;
}

/** The match with the time that has passed taken off the running clock. */
export function withTimeSpent<G extends GameTypes>(match: Match<G>, timing?: Timing): Match<G> {
  return match.clock && timing
    ? { ...match, clock: charged(match.clock, runningSeat(match), timing) }
    : match;
}

/** The game as one screen shows and stores it: the people in the other seats are marked as being elsewhere. */
export const seenFrom = <G extends GameTypes>(match: Match<G>, ownSeats: readonly Seat[]): Match<G> => ({
  ...match,
  players: match.players.map((player, seat) =>
    isCpu(player) ? player : { name: player.name, kind: ownSeats.includes(seat as Seat) ? HUMAN : REMOTE },
  ),
});

/** The seats that no CPU has. */
export const peopleSeats = ({ players }: Pick<Lineup<GameTypes>, 'players'>): Seat[] =>
  players.flatMap((player, seat) => (isCpu(player) ? [] : [seat as Seat]));

/** The same game at one keyboard. */
export const offline = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...seenFrom(match, peopleSeats(match)),
  policy: { ...match.policy, online: undefined },
});

export const isOver = <G extends GameTypes>(match: Match<G>): boolean => stateOf(match).turn === null;

export function playerToMove<G extends GameTypes>(match: Match<G>): Player | undefined {
  const { turn } = stateOf(match);
  return turn === null ? undefined : match.players[turn];
}

export const writtenMoves = <G extends GameTypes>({ rules, moves, played }: Match<G>): string[] =>
  moves.slice(0, played).map(rules.formatMove);

/** Whether the written moves `line` begin with those of `start`. */
export const startsWith = (line: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === line[index]);

export const withAssist = <G extends GameTypes>(match: Match<G>, assist: Assist): Match<G> =>
  match.assists.includes(assist) ? match : { ...match, assists: [...match.assists, assist] };

export const withoutUndone = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  moves: match.moves.slice(0, match.played),
  states: match.states.slice(0, match.played + 1),
  end: endOf(match),
});

/** Throws a `Refusal` if the move is illegal. */
export function withMove<G extends GameTypes>(match: Match<G>, move: G['move']): Match<G> {
  const state = match.rules.play(stateOf(match), move);
  const { moves, states, played } = withoutUndone(match);
  return {
    ...match,
    moves: [...moves, move],
    states: [...states, state],
    played: played + 1,
    end: undefined,
  };
}

/** The series, with this game in it if it is over. */
export function tallyOf<G extends GameTypes>(match: Match<G>): Series {
  const { series = newSeries() } = match;
  return isOver(match) && match.end?.cause !== 'aborted' ? withResult(series, stateOf(match).winner) : series;
}

/** The next game, which the other player starts. After the end of a series it begins another. */
export function rematchOf<G extends GameTypes>(match: Match<G>): Match<G> {
  const { rules, setup, players } = match;
  const next = { ...match, id: nextId(match.id), seed: derivedSeed(match.seed, STREAMS.rematch) };
  if (players.length === 1) return createMatch(rules, next);
  const tally = tallyOf(match);
  const series = champion(tally) === undefined ? tally : newSeries(tally.firstTo);
  return createMatch(rules, { ...next, series, setup: { ...setup, first: opponent(setup.first) } });
}

export function puzzleOf<G extends GameTypes>(match: Match<G>): Puzzle<G> | undefined {
  if (!match.goal) return undefined;
  const { from, ...goal } = match.goal;
  return { setup: match.setup, moves: writtenMoves({ ...match, played: from }), goal };
}

/** The moves played since a puzzle's start. */
export const triedMoves = <G extends GameTypes>({ moves, goal, played }: Match<G>): G['move'][] =>
  moves.slice(goal?.from, played);

export const wasHelped = ({ assists }: { readonly assists: readonly Assist[] }): boolean =>
  assists.some((assist) => assist !== 'cpu');

/** Whether the game is over, and is one of a series that is not. */
export const isBetweenGames = <G extends GameTypes>(match: Match<G>): boolean =>
  isOver(match) && match.series !== undefined && champion(tallyOf(match)) === undefined;
