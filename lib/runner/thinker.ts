import type { GameTypes, Match, Remark } from '../game';
import type { Answer, Brain, Inputs, Question } from './question';

/** Answers questions for a game's brain. It always settles: a failure or a cancellation rejects with a `Refusal`. */
export interface Thinker {
  ask(question: Question, signal?: AbortSignal): Promise<unknown>;
}

/** The same thinker, whose questions `signal` cancels. */
export const cancellable = (thinker: Thinker, signal: AbortSignal): Thinker => ({
  ask: (question) => thinker.ask(question, signal),
});

/** The thinker of one person, who wants one answer at a time: a new question cancels the last. */
export function latestOnly(thinker: Thinker): Thinker {
  let last: AbortController | undefined;
  return {
    ask(question, signal) {
      last?.abort();
      const own = (last = new AbortController());
      signal?.addEventListener('abort', () => own.abort());
      return thinker.ask(question, own.signal);
    },
  };
}

/** What the coach makes of one of a game's moves, counted from 0. */
export const reviewMove = <G extends GameTypes>(
  thinker: Thinker,
  match: Match<G>,
  index: number,
): Promise<Remark<G>> =>
  think(thinker, { ...match, played: index }, 'review', match.states[index], match.moves[index]);

/** The brain's random numbers depend on the seed and the number of moves played, and on nothing else. */
export const think = <G extends GameTypes, Task extends keyof Brain<G>>(
  thinker: Thinker,
  { seed, played }: Pick<Match<G>, 'rules' | 'seed' | 'played'>,
  task: Task,
  ...inputs: Inputs<Brain<G>[Task]>
): Promise<Answer<Brain<G>[Task]>> =>
  thinker.ask({ task, inputs, seed, played }) as Promise<Answer<Brain<G>[Task]>>;
