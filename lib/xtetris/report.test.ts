import { alternate, ANNA, CPU, FOUR_ROWS_READY, RAGGED, TOWER, xtetrisMatch } from '../dev/samples';
import { stateOf } from '../game';
import { parseMove } from './move';
import { perPiece } from './pieces';
import { alert, describeAim, narrate, rowsAtRisk } from './report';

const THREATENED = alternate(RAGGED, FOUR_ROWS_READY);
const versus = (...moves: string[]) => xtetrisMatch([...THREATENED, ...moves], [ANNA, CPU]);
const attacked = versus('O 0 9', 'I 1 10');

test('an attack is told from the side of whoever is at the keyboard', () => {
  expect(([0, 1, undefined] as const).map((you) => narrate(attacked, you)?.en)).toEqual([
    'CPU cleared 4 rows (+12) and inverted your bottom 4 rows',
    "You cleared 4 rows (+12) and inverted Anna's bottom 4 rows",
    "CPU cleared 4 rows (+12) and inverted Anna's bottom 4 rows",
  ]);
});

test('the alert warns of an attack, then reports it, and only to the victim', () => {
  expect(alert(versus(), 0)?.en).toBe('CPU can attack next move, inverting your bottom 4 rows');
  expect(alert(versus('O 0 9'), 1)).toBeNull();
  expect(alert(attacked, 0)?.it).toBe('CPU ha tolto 4 righe (+12) e invertito le tue 4 righe in fondo');
  expect(alert(attacked, 1)).toBeNull();
  expect(alert(versus('O 0 9', 'I 1 10', 'O 0 1', 'O 0 1'), 0)).toBeNull();
  expect(alert(xtetrisMatch(FOUR_ROWS_READY), 0)).toBeNull();
});

test('a row is at risk only if the piece is in stock and the opponent will move again', () => {
  const withStock = (stock: object) => ({ ...stateOf(versus()), stock: { ...perPiece(() => 0), ...stock } });
  expect(rowsAtRisk(withStock({ I: 2 }), 0)).toBe(4);
  expect(rowsAtRisk(withStock({ O: 2 }), 0)).toBe(0);
  expect(rowsAtRisk(withStock({ I: 1 }), 0)).toBe(0);
});

test('aiming tells what a drop would clear and what it would spoil', () => {
  const aimed = (moves: string[], move: string) =>
    describeAim(stateOf(xtetrisMatch(moves)), { seat: 0, move: parseMove(move) })?.en;
  expect(aimed([], 'T 0 1')).toBeUndefined();
  expect(aimed([], 'T 2 1')).toBe('This drop covers 2 cells');
  expect(aimed(FOUR_ROWS_READY, 'I 1 10')).toBe('This drop clears 4 rows (+12)');
  expect(aimed(['O 0 1', 'O 0 3', 'O 0 5', 'O 0 7'], 'S 1 9')).toBe(
    'This drop clears 1 row (+1), but covers 1 cell',
  );
  expect(aimed(TOWER, 'O 0 4')).toMatch(/overflows/);
});

test('the end of a puzzle names no maximum', () => {
  const lost = xtetrisMatch([...TOWER, 'O 0 4']);
  expect(narrate(lost, 0)?.en).toBe('You overflowed the field: 0 points out of 168');
  expect(narrate({ ...lost, goal: { kind: 'clear', level: 1, from: 0 } }, 0)?.en).toMatch(/0 points$/);
});
