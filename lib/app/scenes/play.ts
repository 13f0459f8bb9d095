import { isOver, levelToMove, stateOf } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import { canRedo, canUndo } from '../../core/session';
import type { Span, Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { playText as text } from '../../text/play';
import type { Wording } from '../../text/text';
import { isDigit, keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import type { OpenedGame } from '../game-files';
import { Dialog } from '../shell/dialog';
import type { Response, Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { describeTally, Ending, NO_GAMES, type Tally } from './ending';
import { playStatus } from './play-status';
import { quitDialog, saveByHand } from './saving';
import { Table } from './table';

export function startPlaying<G extends GameTypes>(
  shell: Shell<G>,
  game: OpenedGame<G>,
  tally = NO_GAMES,
): void {
  shell.go(new PlayScene(shell, new Table(shell, game), tally));
  shell.warn(game.notice);
}

class PlayScene<G extends GameTypes> implements Scene {
  private readonly ending: Ending<G>;

  constructor(
    private readonly shell: Shell<G>,
    private readonly table: Table<G>,
    private readonly earlierGames: Tally,
  ) {
    this.ending = new Ending(shell, table, earlierGames, (game, tally) => startPlaying(shell, game, tally));
  }

  enter(): void {
    this.table.resume();
  }

  leave(): void {
    this.table.halt();
  }

  title(): Wording {
    return this.shell.context.game.describeSetup(this.table.match.setup);
  }

  corner(): Span | null {
    const { look, unsaved } = this.shell;
    if (unsaved) return [text.notSaved, look.bad];
    return this.earlierGames === NO_GAMES
      ? null
      : [describeTally(this.table.match, this.earlierGames), look.muted];
  }

  status(): Span | null {
    return playStatus(this.shell, this.table);
  }

  hints(): KeyHint[] {
    const { shell } = this;
    const { match, pace } = this.table;
    const available = {
      undo: canUndo(match),
      redo: canRedo(match),
      hint: !pace && !isOver(match),
      help: true,
      quit: true,
    };
    const commands = (['undo', 'redo', 'hint', 'help', 'quit'] as const).filter(
      (command) => available[command],
    );
    return [...this.boardHints(), ...commands.map((command) => shell.hint(command))];
  }

  draw(body: Window): void {
    const { match, aim, advice, animator } = this.table;
    const view = { match, aim, advice, frame: animator.frame, look: this.shell.look };
    const panel = this.shell.context.game.draw(body, view);
    if (isOver(match) && animator.frame === undefined) this.ending.draw(panel);
  }

  press(input: Input): Response {
    const { shell, table } = this;
    const { key, command } = input;
    const wasAnimating = table.animator.frame !== undefined;
    table.animator.finish();
    if (key === 'ctrl-s') saveByHand(shell, table, (saved) => shell.inform(saved));
    else if (command === 'quit') shell.push(quitDialog(shell, table));
    else if (command === 'undo' || command === 'redo') {
      if (table.pace) table.pace.paused = true;
      table.act({ type: command });
    } else if (!isOver(table.match)) return table.pace ? this.watch(input) : this.play(input);
    // The last animation hides the menu, and nobody chooses from a menu that they have not seen.
    else if (!wasAnimating) return this.ending.menu.press(input);
    return true;
  }

  /** A wait that is long enough to show must not hold up the keys that get out of it. */
  interrupts({ command }: Input): boolean {
    return this.table.waiting.spinner !== '' && (command === 'undo' || command === 'quit');
  }

  private boardHints(): KeyHint[] {
    const { match, pace, waiting } = this.table;
    if (isOver(match)) return this.ending.menu.hints();
    if (pace) return [...pace.hints(), ['→', keysText.step]];
    if (waiting.failed && levelToMove(match)) return [[keyLabel('enter'), keysText.retry]];
    return this.shell.context.game.controls.hints(stateOf(match));
  }

  private watch(input: Input): boolean {
    const { table } = this;
    if (table.pace?.press(input)) table.resume();
    else if (table.pace && (input.command === 'right' || input.command === 'drop')) {
      table.pace.paused = true;
      table.pace.stop();
      table.askCpu();
    } else return false;
    return true;
  }

  private play(input: Input): Response {
    const { shell, table } = this;
    const { controls } = shell.context.game;
    const steered = controls.steer(stateOf(table.match), table.cursor, input);
    if (steered !== null) {
      table.cursor = steered;
      return true;
    }
    const shortcut = isDigit(input.key) ? controls.shortcut?.(input.key) : undefined;
    if (shortcut === undefined && input.command !== 'drop' && input.command !== 'hint') return false;

    const cpuToMove = levelToMove(table.match) !== null;
    if (table.waiting.active && !cpuToMove && input.command === 'hint') return true;
    // A drop that follows a request for a hint is meant for the hinted move.
    if (table.waiting.active && (cpuToMove || shortcut === undefined)) return 'later';
    if (shortcut !== undefined) shell.ignoreNextEnter(Infinity);
    if (cpuToMove) table.askCpu();
    else if (input.command === 'hint') table.askHint();
    else this.drop(shortcut ?? table.cursor);
    return true;
  }

  private drop(move: G['move']): void {
    const { shell, table } = this;
    const choose = (): void => {
      table.act({ type: 'move', move });
      table.cursor = shell.context.game.controls.settle(stateOf(table.match), move);
    };
    const message = shell.context.game.fatalWarning?.(stateOf(table.match), move);
    if (!message) return choose();
    shell.push(
      new Dialog(shell, { title: text.areYouSure, message }, [
        { label: text.goBack },
        { label: text.dropAnyway, choose },
      ]),
    );
  }
}
