import { range } from '../../../basics/numbers';
import type { Random } from '../../../basics/random';
import type { Duel } from '../../../xtetris/cpu/network/duel';
import { DUEL_WORDS, FIELD_UNITS, FRACTION_BITS, JOINT_UNITS } from '../../../xtetris/cpu/network/layout';
import { instantiate, type Constant, type WithMemory } from '../../../xtetris/cpu/network/wasm';
import type { Sample } from './replay-buffer';

interface Kernel extends WithMemory, Record<'DUEL' | 'STATE' | 'WEIGHT_COUNT', Constant> {
  evaluate(): number;
  study(target: number): number;
  update(rate: number): void;
}

const JOINT_WEIGHTS = 2 * FIELD_UNITS * JOINT_UNITS;
const FIRST_SPREAD = { features: 0.05, later: 0.2 };
const ONE = 1 << FRACTION_BITS;

/** The network's weights in floating point, and the means to improve them. */
export class Learner {
  /** The weights and the optimiser's memory: all that a checkpoint needs. */
  readonly state: Float32Array;
  private readonly kernel = instantiate(require.resolve('#dist/lib/dev/xtetris-learner.wasm')) as Kernel;
  private readonly duel: Duel;
  private readonly count = this.kernel.WEIGHT_COUNT.value;
  private readonly firstJoint = this.count - JOINT_UNITS - JOINT_WEIGHTS;

  constructor(random: Random) {
    const { memory, DUEL, STATE } = this.kernel;
    this.duel = new Uint16Array(memory.buffer, DUEL.value, DUEL_WORDS);
    this.state = new Float32Array(memory.buffer, STATE.value, 3 * this.count);
    for (const index of range(this.count))
      this.state[index] =
        (2 * random() - 1) * (index < this.firstJoint ? FIRST_SPREAD.features : FIRST_SPREAD.later);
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

  /** Acts on what has been studied since the last update. */
  update(rate: number): void {
    this.kernel.update(rate);
  }

  /** The weights as a Network takes them: integers, with the second layer's inputs in pairs. */
  rounded(): Int16Array {
    const { state, count, firstJoint } = this;
    const weights = new Int16Array(count);
    for (let index = 0; index < count; index++) weights[index] = Math.floor(state[index] * ONE + 0.5);
    weights.slice(firstJoint, firstJoint + JOINT_WEIGHTS).forEach((weight, index) => {
      const [input, unit] = [Math.floor(index / JOINT_UNITS), index % JOINT_UNITS];
      weights[firstJoint + (input & ~1) * JOINT_UNITS + 2 * unit + (input & 1)] = weight;
    });
    return weights;
  }
}
