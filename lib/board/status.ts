import { playerToMove, stateOf } from '../game/match';
import { isCpu } from '../game/player';
import type { GameTypes } from '../game/rules';
import { shortName } from '../game/names';
import { storyOf } from '../game/story';
import { BOLD, PLAIN } from '../terminal/drawing/style';
import type { Span } from '../terminal/drawing/window';
import { playText as text } from '../play/text';
import { sessionText } from '../game/text';
import { join, sentences } from '../basics/text';
import type { App } from '../app/app';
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
  if (tip.explanation) return [tip.explanation.sentence, BOLD];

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
