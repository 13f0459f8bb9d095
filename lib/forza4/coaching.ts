import type { Coaching } from '../game/coaching';
import { join, type Wording } from '../basics/text';
import { prospect, type Judgement } from './coach/judge';
import { reasonNames } from './coach/reasons';
import { threats } from './coach/threats';
import { formatMove } from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';

function describeScore(score: number, played: number): Wording {
  const outlook = prospect(score, played);
  const distance = outlook.result === 'draw' ? [] : [text.within(outlook.moves)];
  return join([text.result(outlook.result), ...distance], ' ');
}

export const coaching: Coaching<Forza4> = {
  legend: text.legend,
  reasons: reasonNames,
  headings: text.analysisColumns,
  cells({ best, details }, played) {
    const { score, bestScore, verdict } = details as Judgement;
    return [
      describeScore(score, played),
      best.map(formatMove).join(','),
      describeScore(bestScore, played),
      text.verdicts.get(verdict) ?? '',
    ];
  },
  threats,
};
