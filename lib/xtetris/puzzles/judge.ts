// Helpers for the judges. Each kind of goal has a judge, which checks tries and gives hints and solutions.
import { join, t } from '../../basics';
import { explanation, type Cell, type Explanation, type PuzzleMaker } from '../../game';
import { coachText } from '../coach/text';
import type { Fault } from '../coach/claim';
import { HEIGHT, landing } from '../field';
import type { Move } from '../pieces';
import { mover, type Drop, type State } from '../rules';
import type { XTetris } from '../types';

export type Judge = Pick<PuzzleMaker<XTetris>, 'isSound' | 'judgeTry' | 'solution' | 'nudges'>;

/** Two hints for the first move of a solution, if it has one: the piece, and then its lowest cell. */
export function moveHints(state: State, [move]: readonly Move[]): Explanation<XTetris>[] {
  if (!move) return [];
  const { piece } = move;
  const [[x, y]] = landing(state.fields[mover(state)], move).toSorted((a, b) => a[1] - b[1]);
  const cell = t(
    `The ${piece} fills the cell in column ${x + 1}, row ${y + 1}.`,
    `La ${piece} riempie la casella in colonna ${x + 1}, riga ${y + 1}.`,
  );
  return [explanation(t(`Play the ${piece} next.`, `Ora gioca la ${piece}.`)), explanation(cell, [[x, y]])];
}

/** Where cells of the field before `drop` are once its full rows are gone. By default, those of the piece. */
export const cellsAfter = (drop: Drop, cells = drop.cells): Cell[] =>
  cells
    .filter(([, y]) => y < HEIGHT && !drop.completed.includes(y))
    .map(([x, y]) => [x, y - drop.completed.filter((row) => row < y).length]);

/** Puts the coach's reason against `drop`, if it has one, before what the search proved. */
export function withCoachReason(
  fault: Fault | undefined,
  drop: Drop,
  proof: Explanation<XTetris>,
): Explanation<XTetris> {
  if (!fault) return proof;
  const { reason, phrase, cells } = fault;
  // The cells of a missed clear or attack would reveal the solution.
  const shown =
    proof.cells.length > 0 || reason.startsWith('missed-') ? proof.cells : cellsAfter(drop, cells);
  return { ...proof, sentence: join([coachText.thisDrop(phrase), proof.sentence], ' '), cells: shown };
}
