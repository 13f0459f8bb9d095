import { withoutUndone, writtenMoves, isOver, type Match } from '../../game/match';
import { HUMAN, REMOTE } from '../../game/player';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Session } from '../../game/session';
import { checkDocument, replayDocument, toDocument, type SavableRules } from '../../saves/document';
import type { Language } from '../../basics/text';
import { numberOf, seatOf, wireName, type GameMessage } from './messages';
import { netText as text } from './text';

/** The whole game, as a save made for sharing. It travels once for each connection. */
export const toSnapshot = <G extends GameTypes>(
  { match, request }: Session<G>,
  you: GameMessage['you'],
): GameMessage => ({
  type: 'game',
  you,
  save: toDocument({ ...match, players: match.players.map((one) => ({ ...one, name: wireName(one.name) })) }),
  request: request && { kind: request.kind, by: numberOf(request.by) },
});

/** Replays every move, and takes the host's word for nothing but the game itself. Throws a `Refusal`. */
export function fromSnapshot<G extends GameTypes>(
  rules: SavableRules<G>,
  { you, save, request }: GameMessage,
  language: Language,
): Session<G> {
  const match = attempt(() => {
    const document = checkDocument(rules, { ...save });
    if (document.players.length !== 2 || document.goal) throw new Refusal(text.needsTwo);
    const players = document.players.map(({ name }, seat) => ({
      name: wireName(name),
      kind: seat + 1 === you ? HUMAN : REMOTE,
    }));
    return withoutUndone(replayDocument(rules, { ...document, players }, language));
  });
  if (match instanceof Refusal) throw new Refusal(text.badGame(match.text));
  return { match, request: request && { kind: request.kind, by: seatOf(request.by) } };
}

/** An undo that was agreed as the link fell takes back this many moves at most. */
const UNDO_REACH = 2;

/** Whether `next` lacks more of an unfinished game than one undo explains. */
export function losesMoves<G extends GameTypes>(match: Match<G>, next: Match<G>): boolean {
  const theirs = writtenMoves(next);
  const ours = writtenMoves(match).slice(0, -UNDO_REACH);
  return !isOver(match) && ours.some((move, index) => move !== theirs[index]);
}
