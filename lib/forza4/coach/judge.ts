import { range } from '../../basics';
import type { Prospect } from '../../game';
import type { Column } from '../rules';

/** A winner's score is this, less the discs that it has played. */
const SCORE_BASE = 22;

/** What a score means to the side to move, after `played` moves. `moves` counts the winner's own. */
export function prospect(score: number, played: number): Prospect {
  if (score === 0) return { result: 'draw' };
  return score > 0
    ? { result: 'win', moves: SCORE_BASE - score - Math.floor(played / 2) }
    : { result: 'loss', moves: SCORE_BASE + score - Math.ceil(played / 2) };
}

export interface Judgement {
  readonly score: number;
  readonly bestScore: number;
  readonly bestColumns: readonly Column[];
  /** `sound` keeps the result, though a win takes longer or a loss comes sooner. */
  readonly verdict: 'best' | 'sound' | 'threw-win' | 'threw-draw';
  readonly mistake: boolean;
}

export function judge(scores: readonly (number | null)[], column: Column): Judgement {
  const bestScore = Math.max(...scores.filter((score) => score !== null));
  const score = scores[column] ?? bestScore;
  const bestColumns = range(scores.length).filter((other) => scores[other] === bestScore);
  const mistake = Math.sign(score) < Math.sign(bestScore);
  const thrown = bestScore > 0 ? 'threw-win' : 'threw-draw';
  const kept = score === bestScore ? 'best' : 'sound';
  return { score, bestScore, bestColumns, mistake, verdict: mistake ? thrown : kept };
}

/** The score of a win with so many more discs by the side to move, after `played` moves. */
export const winScore = (moves: number, played: number): number =>
  SCORE_BASE - moves - Math.floor(played / 2);
