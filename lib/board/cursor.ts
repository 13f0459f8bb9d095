import type { Controls, GameTypes } from '../game';
import type { Input, KeyCommand, ReactionTime } from '../terminal';

/** The move that a person is aiming. */
export class Cursor<G extends GameTypes> {
  move: G['move'];
  /** False while it is just where the last turn left it. */
  isAimed = false;
  private readonly given = new Set<KeyCommand | undefined>();

  constructor(
    private readonly controls: Controls<G>,
    state: G['state'],
    /** Runs after the opponent's move has forced it to change: a drop that comes then was meant for the old move. */
    readonly displaced: ReactionTime,
  ) {
    this.move = controls.settle(state);
  }

  aim(move: G['move']): void {
    this.move = move;
    this.displaced.cancel();
    this.isAimed = true;
  }

  /** Whether the key aims. */
  steer(state: G['state'], input: Input): boolean {
    const steered = this.controls.steer(state, this.move, input, this.given.has(input.command));
    if (steered === null) return false;
    this.given.add(input.command);
    this.aim(steered);
    return true;
  }

  /** After the player's own move, or a jump: a new turn begins. */
  restart(state: G['state']): void {
    this.given.clear();
    this.aim(this.controls.settle(state, this.move));
    this.isAimed = false;
  }

  /** After the opponent's move, during which the player may have been aiming. */
  adapt(state: G['state']): void {
    const settled = this.controls.settle(state, this.move);
    if (settled !== this.move) this.displaced.start();
    this.move = settled;
  }
}
