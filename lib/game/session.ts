import { sessionText as text } from './text';
import type { Text } from '../basics/text';
import {
  createMatch,
  isOver,
  rematchOf,
  stateOf,
  withAssist,
  withMove,
  withoutUndone,
  type Match,
} from './match';
import { isCpu } from './player';
import { policyOf, redoTarget, undoTarget } from './policy';
import type { Verdict } from './puzzle';
import { attempt, Refusal } from '../basics/refusal';
import type { GameTypes } from './rules';
import type { Seat } from './seat';

/** Something that one player wants and the other must allow. */
export interface Request {
  readonly kind: 'undo' | 'rematch';
  readonly by: Seat;
}

export interface Session<G extends GameTypes> {
  readonly match: Match<G>;
  readonly request?: Request;
  /** How a puzzle stands; undefined while its last move is being judged. */
  readonly verdict?: Verdict<G>;
}

export type Action<G extends GameTypes> =
  | { readonly type: 'move'; readonly move: G['move'] }
  | { readonly type: 'undo' | 'redo' | 'hint' | 'resign' | 'restart' | 'rematch' | 'yes' | 'no' }
  | { readonly type: 'verdict'; readonly verdict: Verdict<G> };

/** Who did what, when `at` moves had been played. */
export type Event<G extends GameTypes> = Action<G> & { readonly seat: Seat; readonly at: number };

export type Change = Exclude<Action<GameTypes>['type'], 'yes' | 'no'>;

/** What the runner must do next. */
export type Task = { readonly type: 'prompt'; readonly seat: Seat } | { readonly type: 'judge' | 'cancel' };

/** What the runner must tell its listeners. */
export type Announcement<G extends GameTypes> = { readonly event: Event<G> } & (
  | { readonly type: 'changed'; readonly change: Change }
  | { readonly type: 'asked' | 'declined'; readonly request: Request }
  | { readonly type: 'refused'; readonly reason: Text }
);

export interface Step<G extends GameTypes> {
  readonly session: Session<G>;
  readonly effects: readonly (Task | Announcement<G>)[];
}

export const openSession = <G extends GameTypes>(match: Match<G>): Session<G> => ({
  match,
  verdict: match.goal?.from === match.played ? { status: 'open' } : undefined,
});

/** Whether nobody may move: the game is over, or the puzzle is solved or failed. */
export const isDecided = <G extends GameTypes>({ match, verdict }: Session<G>): boolean =>
  isOver(match) || (verdict !== undefined && verdict.status !== 'open');

export const awaitsVerdict = <G extends GameTypes>({ match, verdict }: Session<G>): boolean =>
  match.goal !== undefined && verdict === undefined;

/** What a session is waiting for, if anything. */
export function nextTasks<G extends GameTypes>(session: Session<G>): Task[] {
  if (awaitsVerdict(session)) return [{ type: 'judge' }];
  const { turn } = stateOf(session.match);
  return turn === null || isDecided(session) ? [] : [{ type: 'prompt', seat: turn }];
}

/** The one way that a game changes, for keys, typed lines, CPUs and connections alike. */
export function step<G extends GameTypes>(session: Session<G>, event: Event<G>): Step<G> {
  const result = attempt(() => decide(session, event));
  if (result instanceof Refusal)
    return { session, effects: [{ type: 'refused', event, reason: result.text }] };
  return result;
}

function insist(condition: boolean, reason: Text): asserts condition {
  if (!condition) throw new Refusal(reason);
}

function decide<G extends GameTypes>(session: Session<G>, event: Event<G>): Step<G> {
  const { match, request } = session;
  insist(event.at === match.played, text.tooLate);
  if (event.type === 'yes' || event.type === 'no') {
    insist(request !== undefined && request.by !== event.seat, text.nothingAsked);
    if (event.type === 'no') return { session: { match }, effects: [{ type: 'declined', event, request }] };
    return changed(apply(session, { type: request.kind }, request.by), request.kind, event);
  }

  const next = apply(session, event, event.seat);
  const needsYes = (event.type === 'undo' || event.type === 'rematch') && policyOf(match).consent;
  if (!needsYes) return changed(next, event.type, event);
  // Two players who both ask for a rematch have agreed.
  if (request?.kind === 'rematch' && request.by !== event.seat) return changed(next, 'rematch', event);
  insist(request === undefined, text.awaitingAnswer);
  const asked = { kind: event.type, by: event.seat };
  return { session: { match, request: asked }, effects: [{ type: 'asked', event, request: asked }] };
}

const changed = <G extends GameTypes>(session: Session<G>, change: Change, event: Event<G>): Step<G> => ({
  session,
  effects: [{ type: 'cancel' }, { type: 'changed', change, event }, ...nextTasks(session)],
});

function apply<G extends GameTypes>(session: Session<G>, action: Action<G>, seat: Seat): Session<G> {
  const { match, verdict } = session;
  const policy = policyOf(match);
  const ending = verdict ? text.puzzleOver : text.gameOver;
  switch (action.type) {
    case 'move':
      insist(!isDecided(session), ending);
      insist(stateOf(match).turn === seat && !awaitsVerdict(session), text.notYourTurn);
      // A puzzle's defence needs no judging.
      return isCpu(match.players[seat])
        ? { match: withAssist(withMove(match, action.move), 'cpu'), verdict }
        : { match: withMove(match, action.move) };
    case 'undo': {
      const played = undoTarget(match, seat);
      insist(played !== null, policy.undo ? text.nothingToUndo : text.fairGame);
      const undone = withAssist({ ...match, played, resigned: undefined }, 'undo');
      return {
        match: policy.redo ? undone : withoutUndone(undone),
        verdict: match.goal && { status: 'open' },
      };
    }
    case 'redo': {
      const played = redoTarget(match, seat);
      insist(played !== null, text.nothingToRedo);
      return { match: { ...match, played } };
    }
    case 'hint':
      insist(!isDecided(session), ending);
      insist(policy.hints, policy.consent ? text.noHintsOnline : text.fairGame);
      return { match: withAssist(match, 'hint'), verdict };
    case 'resign':
      insist(!isDecided(session), ending);
      insist(!match.goal && !isCpu(match.players[seat]), text.notHere);
      return { match: { ...withoutUndone(match), resigned: seat } };
    case 'restart':
      insist(!match.goal && !policy.consent, text.notHere);
      return { match: createMatch(match.rules, match) };
    case 'rematch':
      insist(!match.goal, text.notHere);
      insist(isOver(match), text.notOverYet);
      return { match: rematchOf(match) };
    case 'verdict':
      insist(awaitsVerdict(session), text.tooLate);
      return { match, verdict: action.verdict };
    default:
      throw new Refusal(text.nothingAsked);
  }
}
