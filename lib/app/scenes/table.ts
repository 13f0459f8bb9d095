import { isOver, levelToMove, stateOf, type Match } from '../../core/match';
import { isHuman } from '../../core/player';
import { attempt, Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { opponent } from '../../core/seat';
import { update, type Action } from '../../core/session';
import type { Slot } from '../../saves/slot';
import { savesText } from '../../text/saves';
import type { Aim } from '../../ui/game';
import { advise, chooseMove } from '../cpu/thinker';
import type { OpenedGame } from '../game-files';
import { Animator } from '../shell/animator';
import { Pace } from '../shell/pace';
import type { Shell } from '../shell/shell';
import { Waiting } from '../shell/waiting';

/** A match as it is played on screen: it saves each change, animates it, and then lets a CPU reply. */
export class Table<G extends GameTypes> {
  match: Match<G>;
  cursor: G['move'];
  advice: G['advice'] | undefined;
  readonly slot: Slot;
  readonly animator: Animator<G>;
  readonly waiting: Waiting<G>;
  /** Only a game between CPUs has one. */
  readonly pace: Pace<G> | undefined;

  constructor(
    private readonly shell: Shell<G>,
    { match, origin }: OpenedGame<G>,
  ) {
    this.match = match;
    this.cursor = shell.context.game.controls.settle(stateOf(match));
    this.slot = shell.context.library.slot(origin);
    this.animator = new Animator(shell, () => this.resume());
    this.waiting = new Waiting(shell);
    this.pace = match.players.some(isHuman) ? undefined : new Pace(shell, false);
  }

  /** A human may aim while the CPU thinks. */
  get aim(): Aim<G> | undefined {
    const { turn } = stateOf(this.match);
    if (turn === null || this.pace) return undefined;
    return { seat: levelToMove(this.match) ? opponent(turn) : turn, move: this.cursor };
  }

  act(action: Action<G>): void {
    this.match = update(this.match, action);
    this.halt();
    this.advice = undefined;
    this.cursor = this.shell.context.game.controls.settle(stateOf(this.match), this.cursor);
    this.autosave();
    if (action.type === 'move' && !this.pace?.isHurried) this.animator.start(this.match);
    else this.resume();
  }

  askHint(): void {
    this.match = update(this.match, { type: 'hint' });
    if (this.match.moves.length > 0) this.autosave();
    this.waiting.for(advise(this.shell.host.thinker, this.match), (advice) => {
      this.advice = advice;
      this.cursor = advice.move;
      this.shell.release({ discard: false });
    });
  }

  askCpu(): void {
    const level = levelToMove(this.match);
    if (!level || this.waiting.active) return;
    this.waiting.for(chooseMove(this.shell.host.thinker, this.match, level), (move) => {
      this.act({ type: 'move', move });
      // Keys typed ahead for the board must not land in the menu that follows the game.
      this.shell.release({ discard: isOver(this.match) });
    });
  }

  resume(): void {
    if (!this.pace) this.askCpu();
    else if (!isOver(this.match)) this.pace.schedule(() => this.askCpu());
  }

  halt(): void {
    this.animator.stop();
    this.waiting.stop();
    this.pace?.stop();
  }

  private autosave(): void {
    const saved = attempt(() => this.slot.save(this.match, { byHand: false }));
    const failure = saved instanceof Refusal ? savesText.notSaved(saved.text) : undefined;
    if (!this.shell.unsaved) this.shell.warn(failure);
    this.shell.unsaved = failure;
  }
}
