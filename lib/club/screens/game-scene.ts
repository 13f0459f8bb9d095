import { isOver, type GameTypes } from '../../game';
import { PlayScene } from '../../play/play';
import { onKey, type KeyRow, type StyledText } from '../../terminal';
import { describeWait } from '../describe';
import type { Lobby } from '../lobby';
import { isRated } from '../store/games';
import { clubText as text } from '../text';
import type { ClubShell } from './shell';

/** The usual board, with a key that goes to the next game in which it is the member's turn, and the rating at the end. */
export class GameScene extends PlayScene<GameTypes> {
  /** How many other games wait for the member. */
  private waiting = 0;

  constructor(
    private readonly shell: ClubShell,
    readonly opened: ReturnType<Lobby['open']>,
  ) {
    const { game } = opened;
    // In a tournament, calling a game off is the same as resigning it.
    super(shell, { ...opened, abort: game.stored.tournament ? undefined : () => shell.lobby.abort(game) });
    this.refresh();
  }

  /** To be called when the member's games have changed. Returns whether this screen has. */
  refresh(): boolean {
    const before = this.waiting;
    this.waiting = this.shell.lobby.waitingGames(this.opened.game.match.id).length;
    return this.waiting !== before;
  }

  override enter(): void {
    super.enter();
    if (this.opened.handle.ownSeat !== undefined) this.shell.inform(describeWait(this.opened.game));
  }

  override status(): StyledText | null {
    const { standstill } = this.opened.game;
    return standstill && !this.opened.handle.question ? [standstill, this.shell.look.accent] : super.status();
  }

  override corner(): StyledText | null {
    const { match, ownSeat } = this.opened.handle;
    if (!isOver(match) || !isRated(match) || ownSeat === undefined || match.series) return super.corner();
    const { club, id } = this.shell.lobby;
    const { rating } = club.store.games.standingOf(match.rules.id, id);
    return [text.yourRating(Math.round(rating)), this.shell.look.accent];
  }

  override keys(): KeyRow[] {
    const { shell, waiting } = this;
    const { handle } = this.opened;
    const openNext = (): unknown =>
      handle.isWaiting ? 'later' : shell.openGame(shell.lobby.nextWaiting(handle.match.id));
    return [...super.keys(), onKey('nextGame', text.waiting(waiting), openNext, waiting > 0)];
  }
}
