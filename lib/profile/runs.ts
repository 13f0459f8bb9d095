// The record of timed runs of puzzles.
import { schema } from '#dist/schemas/runs.js';
import type { GameTypes } from '../game';
import type { Journal } from '../storage';
import { timestamp, type RecordOwner } from './owner';

export const USUAL_RUN_MINUTES = 3;

export interface FinishedRun {
  readonly at: string;
  readonly minutes: number;
  readonly solved: number;
  readonly failed: number;
  readonly seeded?: true;
}

export class Runs<G extends GameTypes> {
  readonly journal: Journal<FinishedRun>;

  constructor(private readonly owner: RecordOwner<G>) {
    this.journal = owner.journal('runs', schema);
  }

  /** The most puzzles solved in a run of that length. A run from a chosen seed can be learnt by heart, so it is left out. */
  best(minutes = USUAL_RUN_MINUTES): number {
    const runs = this.journal.entries.filter((run) => run.minutes === minutes && !run.seeded);
    return runs.reduce((most, { solved }) => Math.max(most, solved), 0);
  }

  note(run: Omit<FinishedRun, 'at'>): void {
    this.journal.append([{ at: timestamp(this.owner.now()), ...run }]);
  }
}
