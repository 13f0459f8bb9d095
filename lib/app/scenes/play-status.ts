import { levelToMove, stateOf } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span } from '../../screen/window';
import { playText as text } from '../../text/play';
import { sessionText } from '../../text/session';
import { join, type Wording } from '../../text/text';
import { shortName } from '../../ui/names';
import type { Shell } from '../shell/shell';
import type { Table } from './table';

const sentences = (...parts: (Wording | null | undefined)[]): Wording =>
  join(
    parts.filter((part) => part !== null && part !== undefined),
    '. ',
  );

/** The one line that matters most right now. */
export function playStatus<G extends GameTypes>(
  { context: { game }, look }: Shell<G>,
  table: Table<G>,
): Span | null {
  const { match, aim, advice, animator, waiting, pace } = table;
  const state = stateOf(match);
  const story = game.narrate(match);
  const animating = animator.frame !== undefined;
  if (state.turn === null) return story && !animating ? [story, look.accent] : null;
  if (animating) return story && [story, PLAIN];

  const name = shortName(match.players[state.turn]);
  const cpuToMove = levelToMove(match) !== null;
  if (waiting.spinner)
    return [join([cpuToMove ? text.thinking(name) : text.findingHint, ' ', waiting.spinner]), PLAIN];
  if (pace?.paused) return [sentences(story, text.paused), PLAIN];
  if (cpuToMove) return story && [story, PLAIN];

  const forecast = aim && game.forecast?.(state, aim);
  const hint = advice && text.hint(game.formatMove(advice.move));
  if (forecast || hint)
    return [sentences(hint, forecast), aim && game.fatalWarning?.(state, aim.move) ? look.bad : BOLD];
  const whoseTurn = match.players.length > 1 ? sessionText.toMove(name) : null;
  return [story ? sentences(story, whoseTurn) : sentences(whoseTurn, game.opening), PLAIN];
}
