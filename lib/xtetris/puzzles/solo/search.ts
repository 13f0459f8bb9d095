// Visits every position that counting cannot rule out, so one search proves a puzzle and finds all its solutions.
import type { Placement } from '../../cpu/placements';
import { OVERFLOW } from '../../cpu/stack';
import { PIECES, type Move, type Piece } from '../../pieces';
import type { JudgedMove } from '../difficulty';
import { countHoles, PLACEMENTS_BY_PIECE, skylineOf } from '../position';
import type { Theme } from '../text';
import { advance, countOf, hasPar, keyOf, viableRows, wasted } from './position';
import type { RowsToFill, SoloPosition } from './position';

/** What a move can do, as bits: uncover a hole, cover a cell, and clear at least three rows, or four. */
export const EFFECTS = { uncover: 1, cover: 2, threeRows: 4, fourRows: 8 } as const;

/** What the search found out about a position. */
export interface Findings {
  readonly solvable: boolean;
  /** The effects that every solution has. */
  readonly effects: number;
  /** If it is solvable, every move that counting does not rule out; otherwise the one that lasts longest. */
  readonly branches: readonly Branch[];
  /** How many moves the solutions have, or else the longest try. */
  readonly length: number;
}

export interface Branch extends JudgedMove {
  readonly effects: number;
  readonly findings: Findings;
}

/** A solution, which covers cells only where it must, or else the try that lasts longest. */
export function mainLine({ branches }: Findings): Move[] {
  const right = branches.filter(({ isRight }) => isRight);
  const branch = right.find(({ effects }) => !(effects & EFFECTS.cover)) ?? right.at(0) ?? branches.at(0);
  return branch ? [branch.move, ...mainLine(branch.findings)] : [];
}

const SOLVED: Findings = { solvable: true, effects: 0, branches: [], length: 0 };
export const LOST: Findings = { solvable: false, effects: 0, branches: [], length: 0 };

const effectsOf = (newHoles: number, completed: number): number =>
  (newHoles < 0 ? EFFECTS.uncover : 0) |
  (newHoles > 0 ? EFFECTS.cover : 0) |
  (completed >= 3 ? EFFECTS.threeRows : 0) |
  (completed === 4 ? EFFECTS.fourRows : 0);

/** A move that counting does not rule out, and the position that it leads to. */
interface Successor {
  readonly placement: Placement;
  readonly completed: number;
  readonly next: SoloPosition;
  readonly nextToFill: RowsToFill;
}

export function viableSuccessors(position: SoloPosition, toFill = viableRows(position)): Successor[] {
  if (!toFill) return [];
  const skyline = skylineOf(position.rows);
  const successors: Successor[] = [];
  for (let piece = 0; piece < PLACEMENTS_BY_PIECE.length; piece++) {
    if (countOf(position.stock, piece) === 0) continue;
    for (const placement of PLACEMENTS_BY_PIECE[piece]) {
      const bottom = skyline.landing(placement);
      if (bottom === OVERFLOW || wasted(toFill, placement.masks, bottom) > toFill.spare) continue;
      const { completed, next } = advance(position, placement, bottom);
      const nextToFill = viableRows(next);
      if (nextToFill) successors.push({ placement, completed, next, nextToFill });
    }
  }
  return successors;
}

class Search {
  private readonly known = new Map<string, Findings>();

  constructor(public nodesLeft: number) {}

  visit(position: SoloPosition, toFill: RowsToFill): Findings {
    if (position.pieces === 0) return SOLVED;
    const key = keyOf(position);
    let findings = this.known.get(key);
    if (!findings) this.known.set(key, (findings = this.expand(position, toFill)));
    return findings;
  }

  private expand(position: SoloPosition, toFill: RowsToFill): Findings {
    const branches: Branch[] = [];
    let shared = ~0;
    for (const { placement, completed, next, nextToFill } of viableSuccessors(position, toFill)) {
      if (--this.nodesLeft < 0) return LOST;
      const findings = this.visit(next, nextToFill);
      const { solvable, length } = findings;
      const effects = solvable ? effectsOf(countHoles(next.rows) - countHoles(position.rows), completed) : 0;
      const branch = { move: placement.move, isRight: solvable, lasts: length, effects, findings };
      // Once par is reached the remaining pieces need only fit, so the first way found is enough.
      if (solvable && hasPar(position))
        return { solvable: true, effects: 0, branches: [branch], length: position.pieces };
      if (solvable) shared &= effects | findings.effects;
      branches.push(branch);
    }
    if (shared !== ~0) return { solvable: true, effects: shared, branches, length: position.pieces };
    if (branches.length === 0) return LOST;
    const longest = branches.reduce((best, one) => (one.findings.length > best.findings.length ? one : best));
    return { solvable: false, effects: 0, branches: [longest], length: longest.findings.length + 1 };
  }
}

/** Searches a position in full. Null if that would take more than `nodes` positions. */
export function explore(position: SoloPosition, nodes: number): Findings | null {
  const toFill = viableRows(position);
  if (!toFill) return LOST;
  const search = new Search(nodes);
  const findings = search.visit(position, toFill);
  return search.nodesLeft < 0 ? null : findings;
}

/** The findings if the goal can be reached and par cannot be beaten, or else null. */
export function prove(position: SoloPosition, nodes: number): Findings | null {
  // An object spread would give the position another hidden class in V8, which deoptimises the search.
  const { goal, rows, stock, pieces, need } = position;
  if (goal === 'score' && explore({ goal, rows, stock, pieces, need: need + 1 }, nodes)?.solvable !== false)
    return null;
  const findings = explore(position, nodes);
  return findings?.solvable ? findings : null;
}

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

/** The idea that every solution needs. If there are several, the one that is hardest to see. */
export function ideaOf(position: SoloPosition, findings: Findings): Idea | null {
  const needs = (effects: number): boolean => (findings.effects & effects) === effects;
  const mustWait = latePieces(position, findings).length > 0;
  if (position.goal === 'flat') return mustWait ? 'flat' : null;
  if (position.need === 0) return null;
  if (needs(EFFECTS.cover | EFFECTS.uncover)) return 'cover';
  if (needs(EFFECTS.fourRows)) return 'saveI';
  if (needs(EFFECTS.uncover)) return 'uncover';
  if (needs(EFFECTS.threeRows) && position.goal === 'score') return 'bigClear';
  return mustWait ? 'order' : null;
}
