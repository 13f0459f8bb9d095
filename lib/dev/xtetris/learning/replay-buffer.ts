import { range, sum, type Random } from '../../../basics';
import { DUEL_WORDS, LEFT_WORD, STOCK_WORD } from '../../../xtetris/cpu/network/layout';
import type { Duel } from '../../../xtetris/cpu/network/network';
import { FULL_ROW } from '../../../xtetris/cpu/stack';
import { WIDTH } from '../../../xtetris/field';
import { PIECES } from '../../../xtetris/pieces';

/** A duel, and what it turned out to be worth to its mover. */
export interface Sample {
  readonly duel: Duel;
  readonly value: number;
}

const CAPACITY = 1 << 20;
const MIRRORED_ROWS = range(FULL_ROW + 1).map((row) =>
  sum(range(WIDTH).map((x) => ((row >> x) & 1) << (WIDTH - 1 - x))),
);
const MIRRORED_PIECES = (['I', 'O', 'T', 'Z', 'S', 'L', 'J'] as const).map((piece) => PIECES.indexOf(piece));

/** The latest samples. Drawing them at random keeps one game from filling a batch. */
export class ReplayBuffer {
  private readonly duels = new Uint16Array(CAPACITY * DUEL_WORDS);
  private readonly values = new Float32Array(CAPACITY);
  private readonly drawn = new Uint16Array(DUEL_WORDS);
  private added = 0;

  /** Returns how many it was given. */
  add(samples: readonly Sample[]): number {
    for (const { duel, value } of samples) {
      const slot = this.added++ % CAPACITY;
      this.duels.set(duel, slot * DUEL_WORDS);
      this.values[slot] = value;
    }
    return samples.length;
  }

  /** Half of the duels come mirrored. The next draw overwrites the duel. */
  draw(random: Random): Sample {
    const { duels, drawn } = this;
    const slot = Math.floor(random() * Math.min(this.added, CAPACITY));
    const start = slot * DUEL_WORDS;
    for (let word = 0; word < DUEL_WORDS; word++) drawn[word] = duels[start + word];
    if (random() < 0.5) {
      for (let word = 0; word < STOCK_WORD; word++) drawn[word] = MIRRORED_ROWS[drawn[word]];
      for (let word = STOCK_WORD; word < LEFT_WORD; word++)
        drawn[word] = duels[start + STOCK_WORD + MIRRORED_PIECES[word - STOCK_WORD]];
    }
    return { duel: drawn, value: this.values[slot] };
  }
}
