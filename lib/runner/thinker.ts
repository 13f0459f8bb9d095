import { seededRandom, type Random } from '../basics';
import { puzzleOf, stateOf, strengthOf, triedMoves } from '../game';
import type { Action, Coach, Cpu, GameTypes, Match, PuzzleMaker, Remark, Session } from '../game';

/** What a game's `brain.ts` exports as `brain`: all that runs in the CPU's thread. */
export type Brain<G extends GameTypes> = Cpu<G> & Coach<G> & PuzzleMaker<G>;

/** A task's arguments without its `Random`, since a function cannot be sent to a thread. */
type Inputs<Task> = Task extends (...inputs: infer All) => unknown
  ? All extends [...infer Given, Random]
    ? Given
    : All
  : never;

type Answer<Task> = Task extends (...inputs: never[]) => infer Result ? Result : never;

export interface Question {
  readonly task: keyof Brain<GameTypes>;
  readonly inputs: readonly unknown[];
  readonly seed: number;
  readonly played: number;
}

export function answer(brain: Brain<GameTypes>, { task, inputs, seed, played }: Question): unknown {
  return Reflect.apply(brain[task] as () => unknown, brain, [...inputs, seededRandom(seed, played)]);
}

/** Answers questions for a game's brain. It always settles: a failure or a cancellation rejects with a `Refusal`. */
export interface Thinker {
  ask(question: Question, signal?: AbortSignal): Promise<unknown>;
}

/** The same thinker, whose questions `signal` cancels. */
export const cancellable = (thinker: Thinker, signal: AbortSignal): Thinker => ({
  ask: (question) => thinker.ask(question, signal),
});

/** Wraps a thinker so that each new question cancels the previous one. */
export function latestOnly(thinker: Thinker): Thinker {
  let last: AbortController | undefined;
  return {
    ask(question, signal) {
      last?.abort();
      const own = (last = new AbortController());
      signal?.addEventListener('abort', () => own.abort());
      return thinker.ask(question, own.signal).finally(() => last === own && (last = undefined));
    },
  };
}

/** The coach's remark on a game's move. `index` counts from 0. */
export const reviewMove = <G extends GameTypes>(
  thinker: Thinker,
  match: Match<G>,
  index: number,
): Promise<Remark<G>> =>
  think(thinker, { ...match, played: index }, 'review', match.states[index], match.moves[index]);

/** Runs a task of the brain. Its random numbers depend only on the seed and the number of moves played. */
export const think = <G extends GameTypes, Task extends keyof Brain<G>>(
  thinker: Thinker,
  { seed, played }: Pick<Match<G>, 'rules' | 'seed' | 'played'>,
  task: Task,
  ...inputs: Inputs<NonNullable<Brain<G>[Task]>>
): Promise<Answer<Brain<G>[Task]>> =>
  thinker.ask({ task, inputs, seed, played }) as Promise<Answer<Brain<G>[Task]>>;

/** What the CPU does in a session that waits for it: a move, or its verdict on a try at a puzzle. */
export async function cpuAction<G extends GameTypes>(
  thinker: Thinker,
  { match, verdict }: Session<G>,
): Promise<Action<G>> {
  const state = stateOf(match);
  const puzzle = puzzleOf(match);
  if (!puzzle) {
    const strength = strengthOf(match.players[state.turn ?? 0]);
    return { type: 'move', move: await think(thinker, match, 'chooseMove', state, strength) };
  }
  const tried = triedMoves(match);
  if (!verdict) return { type: 'verdict', verdict: await think(thinker, match, 'judgeTry', puzzle, tried) };
  // The CPU defends with the solution's moves, so that the printed solution can be played as it stands.
  const [move] = await think(thinker, match, 'solution', puzzle, tried);
  return { type: 'move', move };
}
