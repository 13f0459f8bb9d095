import type { Random } from '../../../basics';
import {
  DUEL_WORDS,
  FIELD_UNITS,
  FRACTION_BITS,
  JOINT_UNITS,
  PLACEMENT_COUNT,
} from '../../../xtetris/cpu/network/layout';
import { instantiate, PLACEMENT_TABLE } from '../../../xtetris/cpu/network/network';
import type { Duel, KernelData } from '../../../xtetris/cpu/network/network';
import type { Sample } from './replay-buffer';

interface Kernel extends KernelData<
  'DUEL' | 'FIRST_JOINT_WEIGHT' | 'PLACEMENTS' | 'RATINGS' | 'STAGE_WEIGHTS' | 'STATE' | 'WEIGHT_COUNT'
> {
  evaluate(): number;
  study(target: number): number;
  studyMoves(best: number): void;
  update(rate: number): void;
}

const JOINT_WEIGHTS = 2 * FIELD_UNITS * JOINT_UNITS;
const ONE = 1 << FRACTION_BITS;

/** Small enough that the first ratings are near 0, and that the filter starts by passing every move. */
const LARGEST_RANDOM_WEIGHT = 0.1;

const newKernel = (): Kernel => instantiate(require.resolve('#dist/lib/dev/xtetris-learner.wasm')) as Kernel;

/** Weights for a network that knows nothing. Zeros would not do, since every unit would then learn the same. */
export const randomWeights = (random: Random): Int16Array =>
  new Int16Array(newKernel().WEIGHT_COUNT.value).map(() => (2 * random() - 1) * LARGEST_RANDOM_WEIGHT * ONE);

/** The network's weights in floating point, and the means to improve them. */
export class Learner {
  private readonly kernel = newKernel();
  private readonly firstJoint = this.kernel.FIRST_JOINT_WEIGHT.value;
  private readonly perStage = this.kernel.STAGE_WEIGHTS.value;
  private readonly weights: Float32Array;
  private readonly duel: Duel;
  private readonly ratings: Float32Array;

  /** Starts from the weights of a Network. */
  constructor(rounded: Int16Array) {
    const { memory, DUEL, PLACEMENTS, RATINGS, STATE, WEIGHT_COUNT } = this.kernel;
    this.duel = new Uint16Array(memory.buffer, DUEL.value, DUEL_WORDS);
    this.ratings = new Float32Array(memory.buffer, RATINGS.value, PLACEMENT_COUNT);
    this.weights = new Float32Array(memory.buffer, STATE.value, WEIGHT_COUNT.value);
    new Uint16Array(memory.buffer, PLACEMENTS.value).set(PLACEMENT_TABLE);
    for (let index = 0; index < this.weights.length; index++)
      this.weights[index] = rounded[this.placeInNetwork(index)] / ONE;
  }

  evaluate(duel: Duel): number {
    this.duel.set(duel);
    return this.kernel.evaluate();
  }

  /** Notes how to bring the duel's value nearer to the sample's, and returns how far off it is. */
  study({ duel, value }: Sample): number {
    this.duel.set(duel);
    return this.kernel.study(value);
  }

  /** Notes how to make the move filter favour the placements with the highest `ratings`. */
  studyMoves(duel: Duel, ratings: Float32Array): void {
    this.duel.set(duel);
    this.ratings.set(ratings);
    this.kernel.studyMoves(Math.max(...ratings));
  }

  /** Acts on what has been studied since the last update. */
  update(rate: number): void {
    this.kernel.update(rate);
  }

  /** The weights as a Network takes them. */
  rounded(): Int16Array {
    const rounded = new Int16Array(this.weights.length);
    for (let index = 0; index < rounded.length; index++)
      rounded[this.placeInNetwork(index)] = Math.floor(this.weights[index] * ONE + 0.5);
    return rounded;
  }

  /** A Network keeps the second layer's inputs in pairs, and everything else in the same order as here. */
  private placeInNetwork(index: number): number {
    const joint = (index % this.perStage) - this.firstJoint;
    if (joint < 0 || joint >= JOINT_WEIGHTS) return index;
    const [input, unit] = [Math.floor(joint / JOINT_UNITS), joint % JOINT_UNITS];
    return index - joint + (input & ~1) * JOINT_UNITS + 2 * unit + (input & 1);
  }
}
