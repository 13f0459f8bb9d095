import { attempt, Refusal, type Language } from '../../basics';
import { gameNumber, isOver, numberOf, person, seatOf, startsWith, writtenMoves } from '../../game';
import type { GameTypes, Match, Request, Rules, Session } from '../../game';
import { checkGameData, endKeys, replayDocument, toGameData } from '../../saves';
import { wireName, type GameMessage, type WireRequest } from './messages';
import { netText as text } from './text';

const toWire = ({ kind, by }: Request): WireRequest => ({ kind, by: numberOf(by) });
const fromWire = ({ kind, by }: WireRequest): Request => ({ kind, by: seatOf(by) });

/** The whole game, which travels once for each connection. */
export function toSnapshot<G extends GameTypes>(
  { match, request, declined }: Session<G>,
  you: 2 | null,
): GameMessage {
  const { id, setup, seed, moves, fair, timeControl, clock, series, assists, agreedUndos } =
    toGameData(match);
  return {
    type: 'game',
    you,
    names: match.players.map(({ name }) => wireName(name)),
    ...{ id, setup, seed, moves, fair, timeControl, series, agreedUndos },
    // The protocol does not know the assist `position`, so it is sent as `undo`.
    assists: assists?.map((assist) => (assist === 'position' ? 'undo' : assist)),
    clock: clock && { left: clock.left, asOf: clock.asOf },
    ...endKeys(match.end),
    request: request && toWire(request),
    declined: declined?.map(toWire),
  };
}

/** Replays every move, so that a host can send only a legal game between two people. Throws a `Refusal`. */
export function fromSnapshot<G extends GameTypes>(
  rules: Rules<G>,
  { names, request, declined, ...game }: GameMessage,
  language: Language,
): Session<G> {
  const data = { ...game, online: true, players: names.map((name) => person(wireName(name))) };
  const match = attempt(() => {
    checkGameData(rules, data);
    return replayDocument(rules, data, language);
  });
  if (match instanceof Refusal) throw new Refusal(text.badGame(match.text));
  return { match, request: request && fromWire(request), declined: declined?.map(fromWire) };
}

/** An agreed undo takes back this many moves at most. */
const UNDO_REACH = 2;

/** Whether adopting the host's game would lose our moves or result, allowing for undos agreed while we were away. */
export function losesMoves<G extends GameTypes>(ours: Match<G>, hosts: Match<G>): boolean {
  // A finished game keeps its own file, whichever game follows it.
  if (ours.id !== hosts.id && isOver(ours)) return gameNumber(hosts.id) < gameNumber(ours.id);
  const missedUndos = Math.max(0, (hosts.agreedUndos ?? 0) - (ours.agreedUndos ?? 0));
  const theirs = writtenMoves(hosts);
  const kept = writtenMoves(ours).slice(0, Math.max(0, ours.played - UNDO_REACH * missedUndos));
  return !startsWith(theirs, kept) || (isOver(ours) && !isOver(hosts));
}
