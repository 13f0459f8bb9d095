import { range } from '../../basics';
import { forza4Match } from '../../dev/samples';
import { carefulGame } from '../../dev/testing/forza4';
import { BOARD_NAMES, play, playDigits } from '../rules';
import { Solver } from '../solver/solver';
import { bestLine } from './best-line';
import { howWon, narrate } from './narration';
import { cellName } from './text';
import { fourAt, landing, moverOf } from './threats';

const told = (digits, line) =>
  narrate(
    playDigits('7x6', digits),
    [...line].map((digit) => Number(digit) - 1),
  ).map(({ explanation }) => explanation.sentence.en);

test('a short win is told move by move', () => {
  expect(told('4455', '326')).toEqual([
    'Green plays c1, and threatens b1 and f1 at once.',
    'Yellow blocks b1, but cannot stop f1 too.',
    'Green plays f1, and wins.',
  ]);
  expect(told('344462443633', '211')).toEqual([
    'Green plays b2, and threatens a1, with a2 right above it.',
    'Yellow has to block at a1, which opens a2.',
    'Green plays a2, and wins.',
  ]);
});

test('any win is told whole in a few steps, each of which names its move and marks only true threats', () => {
  const solver = new Solver({ book: true });
  const states = BOARD_NAMES.flatMap((board) =>
    range(5).flatMap((seed) => carefulGame(board, seed).slice(16)),
  );
  const won = states.filter((state) => state.turn !== null && solver.score(state) > 0);
  expect(won.length).toBeGreaterThan(20);
  for (let state of won) {
    const line = bestLine(solver, state);
    const steps = narrate(state, line);
    expect(steps.flatMap(({ moves }) => moves)).toEqual(line);
    expect(steps.length).toBeLessThanOrEqual(9);
    for (const { moves, explanation } of steps) {
      const before = moves.slice(0, -1).reduce(play, state);
      const { sentence, cells } = explanation;
      state = play(before, moves.at(-1));
      expect(sentence.en).toContain(cellName(landing(before, moves.at(-1))));
      if (/threat/.test(sentence.en) && !/under/.test(sentence.en))
        expect(cells.filter((cell) => !fourAt(state, cell, moverOf(before)))).toEqual([]);
    }
  }
});

test.each([
  ['4455326', 'double-threat', 'Green won by threatening b1 and f1 at once.'],
  ['5661643454456653745722433', 'under-threat', 'Green won at c4, after Yellow played just under it.'],
  ['1212121', 'missed-block', 'Green won at a4, which Yellow did not block.'],
  ['121326344', 'under-threat', 'Green won at d2, after Yellow played just under it.'],
  [
    '57641445467415455511733766',
    'stacked-threats',
    'Yellow won with one threat on another: the block at f3 opened f4.',
  ],
])('the end of %s is told', (digits, reason, en) => {
  expect(howWon(forza4Match(digits, undefined, '7x6'))).toMatchObject({
    reason,
    explanation: { sentence: { en } },
  });
});
