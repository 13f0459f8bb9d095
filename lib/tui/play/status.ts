import { playerToMove, stateOf } from '../../core/match';
import { isCpu } from '../../core/player';
import type { GameTypes } from '../../core/rules';
import { shortName } from '../../game/names';
import { storyOf } from '../../game/story';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span } from '../../screen/window';
import { playText as text } from '../../text/play';
import { sessionText } from '../../text/session';
import { join, sentences } from '../../text/text';
import type { App } from '../app';
import type { Table } from './table';

/** The one line that matters most right now. */
export function tableStatus<G extends GameTypes>({ game, look }: App<G>, table: Table<G>): Span | null {
  const { match, aim, tip, waiting, thinking, pace } = table;
  const state = stateOf(match);
  const story = storyOf(game, match);
  const player = playerToMove(match);
  if (!player) return story && !table.isAnimating ? [story, look.accent] : null;
  if (table.isAnimating) return story && [story, PLAIN];

  const name = shortName(player);
  if (thinking.glyph) return [join([text.thinking(name), thinking.glyph], ' '), PLAIN];
  if (waiting.spinner.glyph) return [join([text.findingHint, waiting.spinner.glyph], ' '), PLAIN];
  if (pace?.paused) return [sentences(story, text.paused), PLAIN];
  if (isCpu(player)) return story && [story, PLAIN];
  if (tip.lesson) return [tip.lesson.sentence, BOLD];

  const ownAim = aim?.seat === state.turn ? aim : undefined;
  const alert = ownAim && game.alert?.(match, ownAim.seat);
  const hint = tip.move !== undefined && text.hint(game.formatMove(tip.move));
  const fatal = ownAim && game.fatalWarning?.(state, ownAim.move);
  const prospect = ownAim && (fatal || table.cursor.isAimed) && game.describeAim?.(state, ownAim);
  if (alert || hint || prospect) return [sentences(alert, hint, prospect), alert || fatal ? look.bad : BOLD];
  const whoseTurn =
    table.runner.link && ownAim ? text.yourMove : match.players.length > 1 && sessionText.toMove(name);
  return [story ? sentences(story, whoseTurn) : sentences(whoseTurn, ownAim && game.opening), PLAIN];
}
