import type { App } from '../app';
import { join, sentences } from '../basics';
import { isCpu, playerToMove, sessionText, shortName, stateOf, storyOf, type GameTypes } from '../game';
import { BOLD, PLAIN, type StyledText } from '../terminal';
import type { Board } from './board';
import { boardText as text } from './text';

/** The one line that matters most right now. */
export function boardStatus<G extends GameTypes>({ game, look }: App<G>, board: Board<G>): StyledText | null {
  const { match, aim, tip, waiting } = board;
  const { isAnimating, thinking, pace } = board.playback;
  const state = stateOf(match);
  const story = storyOf(game, match);
  const player = playerToMove(match);
  if (!player) return story && !isAnimating ? [story, look.accent] : null;
  if (isAnimating) return story && [story, PLAIN];

  const name = shortName(player);
  if (thinking.glyph) return [join([text.thinking(name), thinking.glyph], ' '), PLAIN];
  if (waiting.spinner.glyph) return [join([text.findingHint, waiting.spinner.glyph], ' '), PLAIN];
  if (pace?.paused) return [sentences(story, text.paused), PLAIN];
  if (isCpu(player)) return story && [story, PLAIN];
  if (tip.explanation) return [tip.explanation.sentence, BOLD];

  const ownAim = aim?.seat === state.turn ? aim : undefined;
  const alert = ownAim && game.alert?.(match, ownAim.seat);
  const hint = tip.move !== undefined && sessionText.hint(game.formatMove(tip.move));
  const fatal = ownAim && game.fatalWarning?.(state, ownAim.move);
  const prospect = ownAim && (fatal || board.cursor.isAimed) && game.describeAim?.(state, ownAim);
  if (alert || hint || prospect) return [sentences(alert, hint, prospect), alert || fatal ? look.bad : BOLD];
  const whoseTurn =
    match.policy.online && ownAim ? text.yourMove : match.players.length > 1 && sessionText.toMove(name);
  return [story ? sentences(story, whoseTurn) : sentences(whoseTurn, ownAim && game.opening), PLAIN];
}
