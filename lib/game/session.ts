import { insist, Refusal, type Text } from '../basics';
import { credited, type Timing } from './clock';
import {
  createMatch,
  isOver,
  nextId,
  peopleSeats,
  rematchOf,
  runningSeat,
  stateOf,
  withAssist,
  withMove,
  withoutUndone,
  withTimeSpent,
} from './match';
import type { End, Match } from './match';
import { isCpu, withKind, type PlayerKind } from './player';
import type { Verdict } from './puzzle';
import type { GameTypes } from './rules';
import type { Seat } from './seat';
import { sessionText as text } from './text';

/** Why the policy allows no hint, if it allows none. */
export const hintBan = <G extends GameTypes>(match: Match<G>): Text | undefined =>
  match.policy.online ? text.noHintsOnline : undoBan(match);

const undoBan = <G extends GameTypes>({ policy }: Match<G>): Text | undefined =>
  policy.timeControl ? text.timedGame : policy.fair ? text.fairGame : undefined;

/** Whether undone moves are kept, so that redo can play them. */
const keepsUndone = <G extends GameTypes>(match: Match<G>): boolean =>
  !undoBan(match) && !match.policy.online && !match.goal;

/** Undo and redo pass over a CPU's turns, unless only CPUs play; online they stop at the asker's own. */
function stopsAt<G extends GameTypes>(match: Match<G>, asker: Seat, played: number): boolean {
  const { turn } = match.states[played];
  if (match.policy.online) return turn === asker;
  return turn === null || !isCpu(match.players[turn]) || match.players.every(isCpu);
}

/** How many moves are left after an undo, or null if there is none to make. */
export function undoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  // Online, the coach can be asked once the game is over, so the last move cannot then be taken back.
  if (undoBan(match) || match.end || (match.policy.online && isOver(match))) return null;
  const start = match.goal?.from ?? 0;
  let played = match.played - 1;
  while (played >= start && !stopsAt(match, asker, played)) played--;
  return played >= start ? played : null;
}

export function redoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  if (!keepsUndone(match) || match.played === match.moves.length) return null;
  let played = match.played + 1;
  while (played < match.moves.length && !stopsAt(match, asker, played)) played++;
  return played;
}

/** Something that one player wants and the other must allow. */
export interface Request {
  readonly kind: 'undo' | 'rematch' | 'draw';
  readonly by: Seat;
}

export interface Session<G extends GameTypes> {
  readonly match: Match<G>;
  readonly request?: Request;
  /** The requests that got a no, and that their askers cannot repeat until they have moved. */
  readonly declined?: readonly Request[];
  /** How a puzzle stands; undefined while its last move is being judged. */
  readonly verdict?: Verdict<G>;
}

export type Action<G extends GameTypes> =
  | { readonly type: 'move'; readonly move: G['move'] }
  | {
      readonly type: Request['kind'] | 'yes' | 'no' | 'redo' | 'hint' | 'resign' | 'restart';
      /** For a rematch: the CPU of the next game, if that changes. */
      readonly cpu?: PlayerKind;
    }
  /** The player to move has run out of time. */
  | { readonly type: 'flag' }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'verdict'; readonly verdict: Verdict<G> }
  /** Puts another session in the place of this one, as when a host sends its game again. */
  | { readonly type: 'load'; readonly session: Session<G> };

/** Who did what, when `at` moves had been played. */
export type Event<G extends GameTypes> = Action<G> & {
  readonly seat: Seat;
  readonly at: number;
  readonly timing?: Timing;
};

export type Change = Exclude<Action<GameTypes>['type'], 'yes' | 'no'>;

/** What everyone is told about an event. */
export type Announcement<G extends GameTypes> = { readonly event: Event<G> } &
  /** `withdrawn` is a request that the change has left without an answer. */
  (
    | { readonly type: 'changed'; readonly change: Change; readonly withdrawn?: Request }
    | { readonly type: 'asked' | 'declined'; readonly request: Request }
  );

export interface Step<G extends GameTypes> {
  readonly session: Session<G>;
  readonly announcement: Announcement<G>;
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

/** Whether the next event is the CPU's: its move, or its verdict on a puzzle. */
export function needsCpu<G extends GameTypes>(session: Session<G>): boolean {
  const { match } = session;
  return awaitsVerdict(session) || (!isDecided(session) && isCpu(match.players[stateOf(match).turn ?? 0]));
}

/** The one way that a game changes, for keys, typed lines, CPUs and connections alike. Throws a `Refusal`. */
export function step<G extends GameTypes>(session: Session<G>, event: Event<G>): Step<G> {
  const { match, request, declined = [] } = session;
  if (event.type === 'load')
    return { session: event.session, announcement: { type: 'changed', change: 'load', event } };
  const changed = (change: Change, next: Session<G>): Step<G> => {
    const kept = requestsAfter(session, change, event.seat, next.match);
    const isWithdrawn = !kept.request && change !== request?.kind && !next.match.end;
    const withdrawn = isWithdrawn ? request : undefined;
    return { session: { ...next, ...kept }, announcement: { type: 'changed', change, event, withdrawn } };
  };
  insist(event.at === match.played, text.tooLate);

  // Whatever comes after the time has run out only ends the game.
  const timed = { ...session, match: withTimeSpent(match, event.timing) };
  const running = runningSeat(match);
  if (running !== null && timed.match.clock?.left[running] === 0)
    return changed('flag', ended(timed.match, { cause: 'time', loser: running }));

  if (event.type === 'yes' || event.type === 'no') {
    insist(request && request.by !== event.seat, text.nothingAsked);
    if (event.type === 'yes') return changed(request.kind, apply(timed, { type: request.kind }, request.by));
    const now = request.kind === 'rematch' ? declined : [...declined, request];
    return { session: { match, declined: now }, announcement: { type: 'declined', event, request } };
  }

  const next = apply(timed, event, event.seat);
  const { type, seat } = event;
  const needsYes = type === 'draw' || (match.policy.online && (type === 'undo' || type === 'rematch'));
  // Two players who both ask for a draw, or both for a rematch, have agreed.
  const isMutual = request?.kind === type && request.by !== seat && type !== 'undo';
  if (!needsYes || isMutual) return changed(type, next);
  insist(!request, text.awaitingAnswer);
  insist(!declined.some(({ kind, by }) => kind === type && by === seat), text.moveFirst);
  const asked = { kind: type, by: seat };
  return {
    session: { match, declined, request: asked },
    announcement: { type: 'asked', event, request: asked },
  };
}

/** What is left of the open request, and of the declined ones, once `seat` has made a change that led to `match`. */
function requestsAfter<G extends GameTypes>(
  { request, declined }: Session<G>,
  change: Change,
  seat: Seat,
  match: Match<G>,
): Pick<Session<G>, 'request' | 'declined'> {
  if (change === 'hint' || change === 'rename') return { request, declined };
  if (change === 'rematch' || change === 'restart') return {};
  if (change !== 'move') return { declined };
  const outlasts = request?.kind === 'draw' && request.by === seat && !isOver(match);
  return { request: outlasts ? request : undefined, declined: declined?.filter(({ by }) => by !== seat) };
}

const ended = <G extends GameTypes>(match: Match<G>, end: End): Session<G> => ({
  match: { ...withoutUndone(match), end },
});

function moved<G extends GameTypes>({ match, verdict }: Session<G>, move: G['move'], seat: Seat): Session<G> {
  const next = withMove(match, move);
  // In a puzzle, only the player's moves are judged, so the CPU's reply keeps the verdict.
  if (isCpu(match.players[seat])) return { match: withAssist(next, 'cpu'), verdict };
  const { clock, policy } = next;
  return {
    match: { ...next, clock: clock && policy.timeControl && credited(clock, seat, policy.timeControl) },
  };
}

function undone<G extends GameTypes>({ match, verdict }: Session<G>, seat: Seat): Session<G> {
  const retryFrom = verdict?.retryFrom;
  const played =
    match.goal && retryFrom !== undefined ? match.goal.from + retryFrom : undoTarget(match, seat);
  insist(played !== null, undoBan(match) ?? (match.end ? text.endStands : text.nothingToUndo));
  const agreedUndos = match.policy.online ? (match.agreedUndos ?? 0) + 1 : match.agreedUndos;
  const earlier = withAssist({ ...match, played, agreedUndos }, 'undo');
  return {
    match: keepsUndone(match) ? earlier : withoutUndone(earlier),
    verdict: match.goal && { status: 'open' },
  };
}

function apply<G extends GameTypes>(session: Session<G>, action: Action<G>, seat: Seat): Session<G> {
  const { match, verdict } = session;
  if (['move', 'hint', 'resign', 'draw'].includes(action.type))
    insist(!isDecided(session), verdict ? text.puzzleOver : text.gameOver);
  if (['resign', 'draw', 'restart', 'rematch'].includes(action.type)) insist(!match.goal, text.notHere);
  switch (action.type) {
    case 'move':
      insist(stateOf(match).turn === seat && !awaitsVerdict(session), text.notYourTurn);
      return moved(session, action.move, seat);
    case 'undo':
      return undone(session, seat);
    case 'redo': {
      const played = redoTarget(match, seat);
      insist(played !== null, text.nothingToRedo);
      return { match: { ...match, played } };
    }
    case 'hint': {
      const ban = hintBan(match);
      if (ban) throw new Refusal(ban);
      return { match: withAssist(match, 'hint'), verdict };
    }
    case 'resign':
      insist(!isCpu(match.players[seat]), text.notHere);
      return ended(match, { cause: 'resigned', loser: seat });
    case 'draw':
      insist(peopleSeats(match).length === 2, text.drawNeedsTwo);
      return ended(match, { cause: 'agreed' });
    case 'restart':
      insist(!match.policy.online, text.notHere);
      return { match: createMatch(match.rules, { ...match, id: nextId(match.id) }) };
    case 'rematch': {
      insist(isOver(match), text.notOverYet);
      const players = match.players.map((player) =>
        action.cpu && isCpu(player) ? withKind(player, action.cpu) : player,
      );
      return { match: rematchOf({ ...match, players }) };
    }
    case 'rename': {
      insist(!hasMoved(match, seat), text.notHere);
      const players = match.players.with(seat, { ...match.players[seat], name: action.name });
      return { match: { ...match, players }, verdict };
    }
    case 'verdict':
      insist(awaitsVerdict(session), text.tooLate);
      return { match, verdict: action.verdict };
    default:
      throw new Refusal(text.tooLate);
  }
}

/** Whether the seat has moved, or the game is over. Its name can then no longer change. */
export const hasMoved = <G extends GameTypes>(match: Match<G>, seat: Seat): boolean =>
  isOver(match) || match.states.slice(0, match.played).some(({ turn }) => turn === seat);
