import { sum, type Random } from '../../basics';

/** The kernel's row: one weight for each hidden unit. */
const UNITS = 32;
/** The kernel's weights are whole numbers. This keeps a unit's sum well inside 16 bits. */
const FIXED_POINT_SCALE = 1024;
const INITIAL_SPREAD = 0.4;

/** One move among its siblings. */
export interface Candidate {
  readonly features: Uint16Array;
  /** Its share of the preference that the network should learn; the shares of siblings add up to 1. */
  readonly share: number;
}

export interface Example {
  readonly outputRow: number;
  readonly candidates: readonly Candidate[];
  /** How much it counts against other examples. */
  readonly weight: number;
}

/** The network of kernel/ordering.ts in floating point, learning by gradient descent. */
export class Network {
  private readonly weights: Float32Array;
  private readonly scratch: Float32Array[] = [];

  constructor(rows: number, random: Random) {
    this.weights = Float32Array.from({ length: rows * UNITS }, () => (random() - 0.5) * INITIAL_SPREAD);
  }

  /** Moves the softmax of the candidates' ranks towards their shares. */
  learn({ outputRow, candidates, weight }: Example, rate: number): void {
    const units = candidates.map(({ features }, index) => this.activate(features, index));
    const odds = units.map((active) => Math.exp(this.rank(active, outputRow)));
    const total = sum(odds);
    candidates.forEach(({ features, share }, index) =>
      this.adjust(features, units[index], outputRow, (share - odds[index] / total) * rate * weight),
    );
  }

  /** Pulls every weight towards 0, so that rare features keep no noise. */
  shrink(fraction: number): void {
    for (let index = 0; index < this.weights.length; index++) this.weights[index] *= 1 - fraction;
  }

  toBytes(): Uint8Array {
    return new Uint8Array(
      Int16Array.from(this.weights, (weight) => Math.round(weight * FIXED_POINT_SCALE)).buffer,
    );
  }

  private activate(features: Uint16Array, slot: number): Float32Array {
    const { weights } = this;
    const units = (this.scratch[slot] ??= new Float32Array(UNITS));
    for (let unit = 0; unit < UNITS; unit++) {
      let input = 0;
      for (let index = 0; index < features.length; index++) input += weights[features[index] * UNITS + unit];
      units[unit] = Math.max(input, 0);
    }
    return units;
  }

  private rank(units: Float32Array, outputRow: number): number {
    let rank = 0;
    for (let unit = 0; unit < UNITS; unit++) rank += units[unit] * this.weights[outputRow * UNITS + unit];
    return rank;
  }

  private adjust(features: Uint16Array, units: Float32Array, outputRow: number, push: number): void {
    const { weights } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit] === 0) continue;
      const step = push * weights[outputRow * UNITS + unit];
      weights[outputRow * UNITS + unit] += push * units[unit];
      for (let index = 0; index < features.length; index++) weights[features[index] * UNITS + unit] += step;
    }
  }
}
