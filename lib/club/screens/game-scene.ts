import type { RunningGame } from '../../app/running-game';
import type { GameTypes } from '../../game/rules';
import { PlayScene } from '../../play/play';
import type { Input, KeyHint } from '../../terminal/widgets/keymap';
import type { KeyResponse } from '../../terminal/widgets/scene';
import type { ClubShell } from './shell';
import { screensText as text } from './text';

/** The usual board, with a key that goes to the next game in which it is the member's turn. */
export class GameScene extends PlayScene<GameTypes> {
  private waitingShown = 0;

  constructor(
    private readonly shell: ClubShell,
    private readonly game: RunningGame<GameTypes>,
  ) {
    super(shell, game);
  }

  hasOtherGamesChanged(): boolean {
    return this.waiting !== this.waitingShown;
  }

  override hints(): KeyHint[] {
    const hints = super.hints();
    this.waitingShown = this.waiting;
    // A key line that is too long keeps its last keys.
    return this.waitingShown > 0
      ? hints.toSpliced(-1, 0, ...this.shell.hint('nextGame', text.waiting(this.waitingShown)))
      : hints;
  }

  override press(input: Input): KeyResponse {
    if (input.command !== 'nextGame') return super.press(input);
    if (this.game.handle.isWaiting) return 'later';
    this.shell.openWaiting(this.game.handle.match.id);
    return true;
  }

  private get waiting(): number {
    return this.shell.lobby.waitingGames(this.game.handle.match.id).length;
  }
}
