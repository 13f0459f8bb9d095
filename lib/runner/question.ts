import { seededRandom, type Random } from '../basics';
import type { Coach, Cpu, GameTypes, PuzzleMaker } from '../game';

/** What a game's `brain.ts` exports as `brain`: all that runs in the CPU's thread. */
export type Brain<G extends GameTypes> = Cpu<G> & Coach<G> & PuzzleMaker<G>;

/** A task's arguments, less the random numbers, which cannot be sent to a thread. */
export type Inputs<Task> = Task extends (...inputs: infer All) => unknown
  ? All extends [...infer Given, Random]
    ? Given
    : All
  : never;

export type Answer<Task> = Task extends (...inputs: never[]) => infer Result ? Result : never;

export interface Question {
  readonly task: keyof Brain<GameTypes>;
  readonly inputs: readonly unknown[];
  readonly seed: number;
  readonly played: number;
}

export function answer(brain: Brain<GameTypes>, { task, inputs, seed, played }: Question): unknown {
  return Reflect.apply(brain[task] as () => unknown, brain, [...inputs, seededRandom(seed, played)]);
}
