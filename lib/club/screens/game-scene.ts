import { join, present, sentences, type Wording } from '../../basics';
import { boardText } from '../../board/text';
import { haveAllMoved, isOver, opponent, SECOND, shortName, type GameTypes } from '../../game';
import { PlayScene } from '../../play/play';
import { onKey, type KeyRow, type StyledText } from '../../terminal';
import { exportGame } from '../archive';
import { describeResult, describeWait } from '../describe';
import type { Lobby } from '../lobby';
import { isRated } from '../store/games';
import { endingOf } from '../store/notices';
import { clubText } from '../text';
import { tournamentTitle } from '../tournaments/pages';
import { nextOnScreen } from '../tournaments/scene';
import { tournamentText } from '../tournaments/text';
import type { Tournament } from '../tournaments/tournament';
import { fileScene } from './page';
import type { ClubShell } from './shell';
import { screenText as text } from './text';

/** The usual board, with a key that goes to the next game in which it is the member's turn, and the rating at the end. */
export class GameScene extends PlayScene<GameTypes> {
  /** How many other games wait for the member. */
  private waiting = 0;
  private readonly ended = new Set<string>();

  constructor(
    private readonly shell: ClubShell,
    readonly opened: ReturnType<Lobby['open']>,
  ) {
    const { game } = opened;
    // In a tournament, calling a game off is the same as resigning it.
    super(shell, { ...opened, abort: game.stored.tournament ? undefined : () => shell.lobby.abort(game) });
    opened.handle.listen(() => isOver(opened.handle.match) && this.ended.add(opened.handle.match.id));
    this.refresh();
  }

  override get place(): string {
    return `game ${this.opened.game.match.id}`;
  }

  /** Nothing is lost by leaving a game that is over, or someone else's. */
  get givesWay(): boolean {
    const { match, ownSeat } = this.opened.handle;
    return isOver(match) || ownSeat === undefined;
  }

  /** The IDs of the games that were on this board. In a busy club, a rematch may begin before the last game's notice comes. */
  get games(): string[] {
    return [...this.ended, this.opened.game.match.id];
  }

  /** The tournament whose next game the member waits for, at the end of this one. */
  get awaitedTournament(): Tournament | undefined {
    const { match, tournament, players } = this.opened.game.stored;
    const { club, id } = this.shell.lobby;
    const running =
      tournament && isOver(match) && players.includes(id)
        ? club.director.unfinished.get(tournament)
        : undefined;
    return running?.has(id) ? running : undefined;
  }

  /** To be called when the member's games have changed. Returns whether this screen has. */
  refresh(): boolean {
    const before = this.waiting;
    this.waiting = this.shell.lobby.waitingGames(this.opened.game.match.id).length;
    return this.waiting !== before || this.awaitedTournament !== undefined;
  }

  override title(): Wording {
    const { tournament, round, match } = this.opened.game.stored;
    const stored = tournament ? this.shell.lobby.club.director.get(tournament).stored : undefined;
    const stage = stored?.format === 'swiss' && tournamentText.roundOf(round ?? 0, stored.length);
    return join(
      present(
        stored && tournamentTitle(stored),
        stage,
        match.policy.unrated && clubText.casual,
        super.title(),
      ),
      ', ',
    );
  }

  override status(): StyledText | null {
    const { game, handle } = this.opened;
    const { shell, awaitedTournament } = this;
    if (awaitedTournament) {
      const result = describeResult(endingOf(game.stored), shell.lobby.id);
      return [sentences(result, nextOnScreen(shell, awaitedTournament)), shell.look.accent];
    }
    if (game.isLive && !haveAllMoved(game.match)) shell.redrawIn(SECOND);
    // A slow game's limit for a first move is shown in the lobby.
    const wait = game.isLive ? describeWait(game, shell.lobby.id) : game.standstill;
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
    const { rating } = club.store.standings.of(match.rules.id, id);
    return [text.yourRating(Math.round(rating)), this.shell.look.accent];
  }

  override keys(): KeyRow[] {
    const { shell, waiting } = this;
    const { handle } = this.opened;
    const openNext = (): unknown =>
      handle.isWaiting ? 'later' : shell.openGame(shell.lobby.nextWaiting(handle.match.id));
    const { ownSeat, match } = handle;
    const other = ownSeat !== undefined && this.opened.game.stored.players[opponent(ownSeat)];
    return present(
      ...super.keys(),
      onKey('nextGame', text.waiting(waiting), openNext, waiting > 0),
      other && onKey('filter', text.opponent, () => shell.openMember(other), isOver(match)),
      isOver(match) &&
        onKey('position', text.exportKey, () =>
          shell.push(fileScene(shell, exportGame(shell.lobby.club, match.id))),
        ),
    );
  }
}
