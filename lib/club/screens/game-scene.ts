import { join, present, sentences, type Wording } from '../../basics';
import { boardText } from '../../board/text';
import { haveAllMoved, isOver, opponent, SECOND, shortName, type GameTypes } from '../../game';
import { PlayScene } from '../../play/play';
import { onKey, type KeyRow, type StyledText } from '../../terminal';
import { describeWait } from '../describe';
import type { Lobby } from '../lobby';
import { isRated } from '../store/games';
import type { ClubShell } from './shell';
import { screenText as text } from './text';

/** The usual board, with a key that goes to the next game in which it is the member's turn, and the rating at the end. */
export class GameScene extends PlayScene<GameTypes> {
  /** How many other games wait for the member. */
  private waiting = 0;
  private stopCountdown: (() => void) | undefined;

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
    this.countDown();
    const before = this.waiting;
    this.waiting = this.shell.lobby.waitingGames(this.opened.game.match.id).length;
    return this.waiting !== before;
  }

  override close(): void {
    this.stopCountdown?.();
    super.close();
  }

  override title(): Wording {
    return join(present(this.opened.game.stored.tournament && text.inLeague, super.title()), ', ');
  }

  override status(): StyledText | null {
    const { game, handle } = this.opened;
    // A slow game's limit for a first move is shown in the lobby.
    const wait = game.isLive ? describeWait(game) : game.standstill;
    if (!wait || handle.session.request) return super.status();
    const isOwnTurn = game.turn === handle.ownSeat && !game.standstill;
    return [sentences(isOwnTurn && boardText.yourMove, wait), this.shell.look.accent];
  }

  override corner(): StyledText | null {
    const { match, ownSeat } = this.opened.handle;
    if (ownSeat !== undefined && !isOver(match) && !this.opened.link?.isUp && !match.series)
      return [text.notAtBoard(shortName(match.players[opponent(ownSeat)])), this.shell.look.muted];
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

  /** Asks for a frame each second while a live game waits for a first move. */
  private countDown(): void {
    const { isLive, match } = this.opened.game;
    this.stopCountdown?.();
    if (isLive && !haveAllMoved(match)) this.stopCountdown = this.shell.after(SECOND, () => this.countDown());
  }
}
