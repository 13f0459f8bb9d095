import { PIECES, type Piece } from '../../pieces';
import type { Theme } from '../themes';
import { countOf, type SoloPosition } from './position';
import { FEATS, type Findings } from './search';

export const THEME_OF_IDEA = {
  flat: 'covers-holes',
  cover: 'missed-clear',
  saveI: 'blocks-well',
  uncover: 'missed-clear',
  bigClear: 'early-clear',
  order: 'piece-runs-out',
} as const satisfies Record<string, Theme>;

export type Idea = keyof typeof THEME_OF_IDEA;

/** The pieces in stock with which no solution starts. */
export const latePieces = ({ stock }: SoloPosition, { branches }: Findings): Piece[] =>
  PIECES.filter(
    (piece, index) =>
      countOf(stock, index) > 0 && !branches.some(({ move, isRight }) => isRight && move.piece === piece),
  );

/** The hardest thing to see of those that every solution needs. */
export function ideaOf(position: SoloPosition, findings: Findings): Idea | null {
  const needs = (feats: number): boolean => (findings.feats & feats) === feats;
  const mustWait = latePieces(position, findings).length > 0;
  if (position.goal === 'flat') return mustWait ? 'flat' : null;
  if (position.need === 0) return null;
  if (needs(FEATS.cover | FEATS.uncover)) return 'cover';
  if (needs(FEATS.fourRows)) return 'saveI';
  if (needs(FEATS.uncover)) return 'uncover';
  if (needs(FEATS.threeRows) && position.goal === 'score') return 'bigClear';
  return mustWait ? 'order' : null;
}
