import { sessionText as text } from '../text/session';
import { isHuman, type Player } from './player';
import { attempt, Refusal } from './refusal';
import type { GameTypes, Rules } from './rules';

/** Help that a game has had, which the score table shows. */
export type Assist = 'undo' | 'hint' | 'cpu';

export interface Lineup<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly players: readonly Player[];
  readonly seed: number;
}

/** A game in progress: its set-up, its players and a list of moves. */
export interface Match<G extends GameTypes> extends Lineup<G> {
  readonly rules: Rules<G>;
  readonly assists: readonly Assist[];
  /** Those played, then those that were undone and can be redone. */
  readonly moves: readonly G['move'][];
  readonly played: number;
  /** `states[n]` is the position after `n` moves. */
  readonly states: readonly G['state'][];
}

/** Replays `moves`, written as text, and names the first one that is illegal. */
export function createMatch<G extends GameTypes>(
  rules: Rules<G>,
  { setup, players, seed }: Lineup<G>,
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
  return { rules, setup, players, seed, assists: [], moves, states, played: moves.length };
}

export const stateOf = <G extends GameTypes>({ states, played }: Match<G>): G['state'] => states[played];

export const isOver = <G extends GameTypes>(match: Match<G>): boolean => stateOf(match).turn === null;

export const writtenMoves = <G extends GameTypes>({ rules, moves, played }: Match<G>): string[] =>
  moves.slice(0, played).map(rules.formatMove);

/** The level of the CPU whose turn it is, if it is a CPU's. */
export function levelToMove<G extends GameTypes>(match: Match<G>): string | null {
  const { turn } = stateOf(match);
  return turn === null || isHuman(match.players[turn]) ? null : match.players[turn].kind;
}

export const withAssist = <G extends GameTypes>(match: Match<G>, assist: Assist): Match<G> =>
  match.assists.includes(assist) ? match : { ...match, assists: [...match.assists, assist] };

export const withoutUndone = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  moves: match.moves.slice(0, match.played),
  states: match.states.slice(0, match.played + 1),
});
