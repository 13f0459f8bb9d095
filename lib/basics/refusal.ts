import type { Text } from './text';

/** Bad input, with a reason for the player. Any other error is a bug. */
export class Refusal extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

/** The result of `action`, or the refusal that it threw. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Like `attempt`, for a promise. */
export const orRefusal = <T>(work: Promise<T>): Promise<T | Refusal> =>
  work.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });

export function insist(condition: unknown, reason: Text): asserts condition {
  if (!condition) throw new Refusal(reason);
}
