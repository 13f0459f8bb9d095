// One round of the drill: a game from a position of the opening to the end of the solver's book.
import { noteAnalysed, type Context } from '../../app';
import { createMatch, explanation, isOver, person, stateOf, withMove } from '../../game';
import type { Action, Explanation, Match, Player, Session, Verdict } from '../../game';
import type { OwnGame } from '../../profile';
import { attach, Runner, think, type Handle, type Thinker } from '../../runner';
import { Analysis } from '../../study';
import { prospect } from '../coach/judge';
import { moverOf, waiterOf } from '../coach/threats';
import { BOOK_DISCS } from '../people/tactics';
import { formatMove, type Color, type Column } from '../rules';
import type { Forza4 } from '../types';
import { questionAt, type Question } from './right-moves';
import { drillText as text } from './text';

/** Why a round starts where it does. */
export type Origin =
  | { readonly source: 'due' | 'new' }
  | { readonly source: 'mistake' | 'game'; readonly game: OwnGame<Forza4> };

interface RoundTerms {
  readonly number: number;
  readonly origin: Origin;
  readonly seed: number;
  /** The opponent's. */
  readonly rating: number;
  /** Whether a verdict waits for the coach's reason, which may take a search past the book. */
  readonly waitsForReason: boolean;
}

/** A question, and what has come of it. */
export interface Turn extends Question {
  /** The first answer, which alone counts. A hint is a wrong one. */
  answer?: { readonly isRight: boolean; readonly daysToReturn?: number };
  /** Whether the right moves have been given away. */
  isShown?: boolean;
  /** What the coach says for one of them. */
  better?: Explanation<Forza4>;
  /** What it says against each wrong column that was tried. */
  readonly faults: Map<Column, Explanation<Forza4>>;
}

export type RoundStatus = 'open' | 'failed' | 'done';

export class Round {
  readonly number: number;
  readonly origin: Origin;
  readonly side: Color;
  readonly handle: Handle<Forza4>;
  /** By the moves that lead to them. */
  private readonly turns = new Map<string, Turn>();

  constructor(
    private readonly context: Context<Forza4>,
    first: Question,
    private readonly terms: RoundTerms,
  ) {
    const { board, first: starter, moves, turn } = first.state;
    const opponent: Player = { name: '', kind: 'rating', rating: terms.rating };
    const own = person(context.playerName);
    const players = context.named(turn === 0 ? [own, opponent] : [opponent, own]);
    // With a goal, the game waits for a verdict on each of the player's moves, and is never rated.
    const goal = { kind: 'opening', level: 1, from: moves.length };
    const lineup = { setup: { board, first: starter }, players, seed: terms.seed, goal };
    const match = createMatch<Forza4>(context.game, lineup, moves.map(formatMove));
    [this.number, this.origin, this.side] = [terms.number, terms.origin, moverOf(first.state)];
    this.put(match, first);
    const cpu = async (thinker: Thinker, { match, verdict }: Session<Forza4>): Promise<Action<Forza4>> =>
      verdict
        ? { type: 'move', move: await this.reply(thinker, match) }
        : { type: 'verdict', verdict: await this.judge(match) };
    this.handle = attach(new Runner(match, { thinker: context.thinker, cpu }));
  }

  get status(): RoundStatus {
    const { match, verdict } = this.handle.session;
    if (verdict?.status === 'failed') return 'failed';
    return verdict && (verdict.status === 'solved' || isOver(match)) ? 'done' : 'open';
  }

  /** The turns that led to the position on the board, from the latest. The first is the one being played or judged. */
  get history(): Turn[] {
    const { states, played } = this.handle.match;
    return states
      .slice(0, played + 1)
      .flatMap(({ moves }) => this.turns.get(moves.join('')) ?? [])
      .reverse();
  }

  get answers(): NonNullable<Turn['answer']>[] {
    return [...this.turns.values()].flatMap(({ answer }) => answer ?? []);
  }

  /** The coach's words on the wrong move that is on the board, or else on the right ones, once they are known. */
  get reason(): Explanation<Forza4> | undefined {
    const { moves, played } = this.handle.match;
    const [turn] = this.history;
    return played > turn.state.moves.length ? turn.faults.get(moves[played - 1]) : turn.better;
  }

  /** Whether `findReason` has anything to find. */
  get needsReason(): boolean {
    const [{ isShown = false, state }] = this.history;
    return (
      !this.reason &&
      (this.status === 'failed' || (isShown && this.handle.match.played === state.moves.length))
    );
  }

  async findReason(): Promise<void> {
    const {
      context,
      handle: { match },
    } = this;
    const [turn] = this.history;
    const asked = turn.state.moves.length;
    if (match.played === asked) {
      turn.better = await think(context.thinker, match, 'explain', turn.state, turn.best);
      return;
    }
    const analysis = new Analysis(context, match);
    const full = await analysis.review(asked);
    const remark = analysis.remarks[asked] ?? full;
    const column = match.moves[asked];
    const after = prospect(turn.scores[column] ?? 0, asked);
    // The coach has no fault to find with a quiet move that only loses sooner.
    const fault =
      !remark.grade && turn.prospect.result === 'loss' && after.result === 'loss'
        ? explanation<Forza4>(text.losesSooner(waiterOf(turn.state), after.moves, turn.prospect.moves))
        : remark.explanation;
    turn.faults.set(column, fault);
    turn.better = remark.missed ?? turn.better;
  }

  /** Gives the right moves away. Throws a `Refusal` if it is not the player's turn, or if a club denies help. */
  hint(): Turn {
    const { handle, history } = this;
    handle.check({ type: 'move', move: history[0].best });
    this.note(handle.match, false).isShown = true;
    return history[0];
  }

  /** To say how a position stands is to analyse it. */
  private put(match: Match<Forza4>, question: Question): void {
    const notice = noteAnalysed(this.context, match);
    if (notice) this.context.warn(notice);
    const key = question.state.moves.join('');
    if (!this.turns.has(key)) this.turns.set(key, { ...question, faults: new Map() });
  }

  private note(asked: Match<Forza4>, isRight: boolean): Turn {
    const [turn] = this.history;
    this.context.checkHelp([turn.state]);
    turn.answer ??= { isRight, daysToReturn: this.context.record.drill.note(asked, isRight) };
    return turn;
  }

  /** The next question is worked out with the reply, so that the two appear together. */
  private async reply(thinker: Thinker, match: Match<Forza4>): Promise<Column> {
    const move = await think(thinker, match, 'chooseMove', stateOf(match), this.terms.rating);
    const next = withMove(match, move);
    const state = stateOf(next);
    if (!isOver(next)) this.put(next, questionAt(state, await think(thinker, next, 'advise', state)));
    return move;
  }

  private async judge(match: Match<Forza4>): Promise<Verdict<Forza4>> {
    const last = match.played - 1;
    const isRight = this.history[0].right.includes(match.moves[last]);
    const turn = this.note({ ...match, played: last }, isRight);
    // The next question would be past the book.
    if (isRight) return { status: isOver(match) || match.played + 1 >= BOOK_DISCS ? 'solved' : 'open' };
    turn.isShown = true;
    if (this.terms.waitsForReason) await this.findReason();
    return { status: 'failed' };
  }
}
