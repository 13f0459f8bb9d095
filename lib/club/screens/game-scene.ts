import type { RunningGame } from '../../app';
import { isOver, type GameTypes } from '../../game';
import { PlayScene } from '../../play/play';
import { onKey, type KeyRow, type StyledText } from '../../terminal';
import { findMember } from '../state';
import { clubText as text } from '../text';
import type { ClubShell } from './shell';

/** The usual board, with a key that goes to the next game in which it is the member's turn, and the rating at the end. */
export class GameScene extends PlayScene<GameTypes> {
  private shown: { waiting: number; rating?: number } = { waiting: 0 };

  constructor(
    private readonly shell: ClubShell,
    private readonly game: RunningGame<GameTypes>,
  ) {
    super(shell, game);
  }

  /** Whether something outside this game has changed what its screen should show. */
  isOutdated(): boolean {
    return this.waiting !== this.shown.waiting || this.rating !== this.shown.rating;
  }

  override corner(): StyledText | null {
    const { rating } = this;
    return rating === undefined || this.game.handle.match.series
      ? super.corner()
      : [text.yourRating(rating), this.shell.look.accent];
  }

  override keys(): KeyRow[] {
    const { waiting } = (this.shown = { waiting: this.waiting, rating: this.rating });
    const { shell } = this;
    const { handle } = this.game;
    const openNext = (): unknown =>
      handle.isWaiting ? 'later' : shell.openGame(shell.lobby.nextWaiting(handle.match.id));
    return [...super.keys(), onKey('nextGame', text.waiting(waiting), openNext, waiting > 0)];
  }

  private get waiting(): number {
    return this.shell.lobby.waitingGames(this.game.handle.match.id).length;
  }

  /** A player's, once this game has been counted. */
  private get rating(): number | undefined {
    const { match, ownSeat } = this.game.handle;
    if (!isOver(match) || ownSeat === undefined) return undefined;
    const { club, name } = this.shell.lobby;
    const standing = findMember(club.state, name)?.standings[match.rules.id];
    const isCounted = !club.state.games.some(({ id }) => id === match.id);
    return standing && isCounted ? Math.round(standing.rating) : undefined;
  }
}
