import type { Coaching } from '../game';
import { describeMove, REASONS } from './coach/text';
import { formatMove } from './move';
import { howWon, narrate } from './narration';
import { POINTS } from './rules';
import { xtetrisText as text } from './text';
import type { XTetris } from './types';

export const coaching: Coaching<XTetris> = {
  legend: text.legend,
  reasons: REASONS,
  estimate: { loss: (points) => text.loss(Math.max(1, Math.round(points))), caveat: text.caveat },
  headings: text.analysisColumns,
  cells: ({ best, loss }) => [formatMove(best[0]), loss > 0 ? loss.toFixed(1) : ''],
  nameMove: (_, move) => formatMove(move),
  describeMove,
  narrate,
  howWon,
  // A single row earns no praise, since the coach so often advises against one.
  merit: ({ loss }, _, { last }) => (loss < 1 ? Math.max(0, POINTS[last?.completed.length ?? 0] - 1) : 0),
  mark({ last }) {
    if (!last?.completed.length) return undefined;
    return last.inverted > 0 ? '*' : String(last.completed.length);
  },
};
