import { PIECES, type Piece } from '../pieces';
import { FEATS, type Outcome } from './search';
import { countOf, type Task } from './task';

export type Idea = 'cover' | 'saveI' | 'uncover' | 'bigClear' | 'order';

/** The pieces in stock with which no solution starts. */
export const latePieces = ({ stock }: Task, { openers }: Outcome): Piece[] =>
  PIECES.filter((_, kind) => countOf(stock, kind) > 0 && !((openers >> kind) & 1));

/** The hardest thing to see of those that every solution needs. */
export function ideaOf(task: Task, outcome: Outcome): Idea | null {
  const needs = (feats: number): boolean => (outcome.feats & feats) === feats;
  if (needs(FEATS.cover | FEATS.uncover)) return 'cover';
  if (needs(FEATS.fourRows)) return 'saveI';
  if (needs(FEATS.uncover)) return 'uncover';
  if (needs(FEATS.threeRows) && task.kind === 'score') return 'bigClear';
  return latePieces(task, outcome).length > 0 ? 'order' : null;
}
