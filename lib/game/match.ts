import { sessionText as text } from './text';
import type { Player } from './player';
import type { Goal, Puzzle } from './puzzle';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes, Rules } from './rules';
import { opponent, type Seat } from './seat';
import { rematchSeed } from './seeds';
import { champion, newSeries, withResult, type Series } from './series';

/** Help that a game has had, which the scores and the statistics show. */
export type Assist = 'undo' | 'hint' | 'cpu';

/** All that is settled before the first move. */
export interface Lineup<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly players: readonly Player[];
  readonly seed: number;
  /** Played without hints and undo. */
  readonly fair?: boolean;
  /** The games before this one. */
  readonly series?: Series;
  /** Makes it a puzzle, which starts after `from` moves. */
  readonly goal?: Goal & { readonly from: number };
}

/** A game in progress: its line-up and a list of moves. */
export interface Match<G extends GameTypes> extends Lineup<G> {
  readonly rules: Rules<G>;
  readonly assists: readonly Assist[];
  /** Those played, then those that were undone and can be redone. */
  readonly moves: readonly G['move'][];
  readonly played: number;
  /** `states[n]` is the position after `n` moves. */
  readonly states: readonly G['state'][];
  /** Who gave up, after the last of `moves`. */
  readonly resigned?: Seat;
}

/** Replays `written`, moves as text, and names the first one that is illegal. */
export function createMatch<G extends GameTypes>(
  rules: Rules<G>,
  { setup, players, seed, fair, series, goal }: Lineup<G>,
  written: readonly string[] = [],
): Match<G> {
  const moves: G['move'][] = [];
  const states = [rules.start(setup)];
  written.forEach((input, index) => {
    const refusal = attempt(() => {
      moves.push(rules.parseMove(input));
      states.push(rules.play(states[index], moves[index]));
    });
    if (refusal) throw new Refusal(text.illegalMove(index + 1, input, refusal.text));
  });
  return {
    rules,
    setup,
    players,
    seed,
    fair,
    series,
    goal,
    assists: [],
    moves,
    states,
    played: moves.length,
  };
}

/** Who has resigned, unless an earlier position is being looked at. */
export const resignedSeat = <G extends GameTypes>({ resigned, moves, played }: Match<G>): Seat | undefined =>
  played === moves.length ? resigned : undefined;

export function stateOf<G extends GameTypes>(match: Match<G>): G['state'] {
  const state = match.states[match.played];
  const loser = resignedSeat(match);
  if (loser === undefined) return state;
  return { ...state, turn: null, winner: match.players.length > 1 ? opponent(loser) : null };
}

export const isOver = <G extends GameTypes>(match: Match<G>): boolean => stateOf(match).turn === null;

export function playerToMove<G extends GameTypes>(match: Match<G>): Player | undefined {
  const { turn } = stateOf(match);
  return turn === null ? undefined : match.players[turn];
}

export const writtenMoves = <G extends GameTypes>({ rules, moves, played }: Match<G>): string[] =>
  moves.slice(0, played).map(rules.formatMove);

export const withAssist = <G extends GameTypes>(match: Match<G>, assist: Assist): Match<G> =>
  match.assists.includes(assist) ? match : { ...match, assists: [...match.assists, assist] };

export const withoutUndone = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  moves: match.moves.slice(0, match.played),
  states: match.states.slice(0, match.played + 1),
  resigned: resignedSeat(match),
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
    resigned: undefined,
  };
}

/** The series, with this game in it if it is over. */
export function tallyOf<G extends GameTypes>(match: Match<G>): Series {
  const { series = newSeries() } = match;
  return isOver(match) ? withResult(series, stateOf(match).winner) : series;
}

/** The next game, which the other player starts. After the end of a series it begins another. */
export function rematchOf<G extends GameTypes>(match: Match<G>): Match<G> {
  const { rules, setup, players } = match;
  const next = { ...match, seed: rematchSeed(match.seed) };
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
  assists.includes('undo') || assists.includes('hint');

/** Whether the game is over, and is one of a series that is not. */
export const isBetweenGames = <G extends GameTypes>(match: Match<G>): boolean =>
  isOver(match) && match.series !== undefined && champion(tallyOf(match)) === undefined;
