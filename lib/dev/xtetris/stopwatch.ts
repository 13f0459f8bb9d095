import type { Figure } from '../bench/report';
import { cpuMilliseconds } from '../cpu-time';
import type { Contestant } from './match';

const MEAN_MILLISECONDS = 100;
const WORST_MILLISECONDS = 1000;

/** Times the moves of the players that it wraps. */
export class Stopwatch {
  worst = 0;
  private total = 0;
  private moves = 0;

  get mean(): number {
    return this.total / this.moves;
  }

  timing(player: Contestant): Contestant {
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

export const timeFigure = (work: string, { mean, worst }: Stopwatch): Figure => ({
  work,
  measured: `${mean.toFixed(1)} ms on average, ${worst.toFixed(0)} ms at worst`,
  target: `${MEAN_MILLISECONDS} ms, ${WORST_MILLISECONDS} ms`,
  met: mean <= MEAN_MILLISECONDS && worst <= WORST_MILLISECONDS,
});
