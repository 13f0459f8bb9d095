import { PIECES } from '../pieces';
import { POINTS } from '../rules';
import { appraise, type ShapeWeights } from './appraise';
import { ANY_GAP, type Objective } from './beam';
import type { Noise } from './noise';
import { I_PIECE } from './placements';
import type { Variation } from './variation';

/** What moves and positions are worth, in points. */
export interface Weights extends ShapeWeights {
  /** Clearing one, two or three rows. Four are worth their 12 points, which sets the scale. */
  readonly single: number;
  readonly double: number;
  readonly triple: number;
  /** Each row cleared, for each move sooner. */
  readonly haste: number;
  /** Using up a piece, against using a J or an L. */
  readonly useI: number;
  readonly useO: number;
  readonly useT: number;
  readonly useSZ: number;
  /** Using a piece, times its share of the stock: this keeps the stock even. */
  readonly plenty: number;
  /** Using an I while fewer are left than the four-row clears that the stock could fill. */
  readonly scarceI: number;
}

const PIECES_PER_CLEAR = 10;
/** Above this height, or with this few kinds of piece, an ugly move may be the only way out. */
const CROWDED_HEIGHT = 11;
const FEW_KINDS = 4;
const USUAL_GAP = 2;

/** The objective of a player alone: as many points as it can get in the `movesLeft` to it. */
export class Scoring implements Objective {
  private readonly clearValues: Float64Array;
  private readonly useValues: Float64Array;

  constructor(
    private readonly weights: Weights,
    private readonly movesLeft: number,
    private readonly noise: Noise,
  ) {
    const { single, double, triple, useI, useO, useT, useSZ } = weights;
    const uses = { I: useI, O: useO, T: useT, S: useSZ, Z: useSZ, J: 0, L: 0 };
    this.clearValues = Float64Array.of(0, single, double, triple, POINTS[4]);
    this.useValues = Float64Array.from(PIECES, (piece) => uses[piece]);
  }

  widestGap({ stack, stock }: Variation, ply: number): number {
    let kinds = 0;
    for (let piece = 0; piece < stock.length; piece++) if (stock[piece] > 0) kinds++;
    return ply === 0 || stack.height > CROWDED_HEIGHT || kinds <= FEW_KINDS ? ANY_GAP : USUAL_GAP;
  }

  judge(variation: Variation, ply: number): boolean {
    variation.earned += this.moveValue(variation, ply);
    const { points, earned, stack, largestClear } = variation;
    variation.value =
      ply + 1 === this.movesLeft ? points : earned + appraise(stack, largestClear, this.weights);
    return true;
  }

  private moveValue({ last, completed, stock, piecesLeft }: Variation, ply: number): number {
    const { haste, plenty, scarceI } = this.weights;
    const { piece, index } = last;
    let value = this.noise[index] + this.useValues[piece] + (plenty * stock[piece]) / (piecesLeft + 1);
    if (completed > 0) value += this.clearValues[completed] - haste * ply * completed;
    if (piece === I_PIECE && stock[piece] * PIECES_PER_CLEAR < piecesLeft) value += scarceI;
    return value;
  }
}
