import type { Player } from './match';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times the moves of the players that it wraps. */
export class Stopwatch {
  worst = 0;
  private total = 0;
  private moves = 0;

  get mean(): number {
    return this.total / this.moves;
  }

  timing(player: Player): Player {
    return (state, random) => {
      const began = cpuMilliseconds();
      const move = player(state, random);
      const elapsed = cpuMilliseconds() - began;
      this.worst = Math.max(this.worst, elapsed);
      this.total += elapsed;
      this.moves++;
      return move;
    };
  }
}
