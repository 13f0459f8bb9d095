import { workerData } from 'piscina';
import { localScorer, type Scorer, type Scores } from './scorer';
import type { SolverOptions } from './solver';

const scorer = localScorer(workerData as SolverOptions);

export default (question: Parameters<Scorer['scores']>): Promise<Scores> => scorer.scores(...question);
