import fc from 'fast-check';
import { appraiseGrid, dropOnGrid, toGrid } from '../../dev/xtetris/grid';
import { careless, playOut, versusStart } from '../../dev/xtetris/match';
import { invertBottom, landing, overflows, type Field } from '../field';
import { play, type State } from '../rules';
import { ALL_PLACEMENTS } from './placements';
import { appraise } from './scoring';
import { OVERFLOW, Skyline, Stack } from './stack';
import { SOLO_WEIGHTS } from './weights';

const RUNS = { seed: 1, numRuns: 60 };

/** Fields from empty to nearly overflowing, some just inverted and so holding full rows. */
const fields = fc
  .tuple(fc.nat(), fc.nat(44), fc.constantFrom(0, 3, 4))
  .map(([seed, moves, rows]) =>
    invertBottom(playOut(versusStart(0), [careless, careless], seed, moves).fields[0], rows),
  );

const toMoveOn = (field: Field): State => ({ ...versusStart(0), fields: [field, field] });

test('every placement lands, clears and overflows as the rules say', () => {
  fc.assert(
    fc.property(fields, (field) => {
      const skyline = new Skyline().trace(Stack.of(field));
      const searched = ALL_PLACEMENTS.map((placement) => {
        const bottom = skyline.landing(placement);
        if (bottom === OVERFLOW) return null;
        const stack = Stack.of(field);
        return { completed: stack.drop(placement, bottom), rows: stack.toRows() };
      });
      const ruled = ALL_PLACEMENTS.map(({ move }) => {
        if (overflows(landing(field, move))) return null;
        const { fields, last } = play(toMoveOn(field), move);
        return { completed: last?.completed.length, rows: Stack.of(fields[0]).toRows() };
      });
      expect(searched).toEqual(ruled);
    }),
    RUNS,
  );
});

test('an inversion is as the rules say', () => {
  fc.assert(
    fc.property(fields, fc.constantFrom(3, 4), (field, rows) => {
      const stack = Stack.of(field);
      stack.invertBottom(rows);
      expect(stack.toRows()).toEqual(Stack.of(invertBottom(field, rows)).toRows());
    }),
    RUNS,
  );
});

test('the array version drops and appraises alike', () => {
  fc.assert(
    fc.property(
      fields,
      fc.constantFrom(...ALL_PLACEMENTS),
      fc.constantFrom(3, 4),
      (field, { move }, rows) => {
        const after = play(toMoveOn(field), move);
        const [settled] = after.fields;
        expect(dropOnGrid(toGrid(field), move)).toEqual(after.ending === 'overflow' ? null : toGrid(settled));
        expect(appraise(Stack.of(settled), rows, SOLO_WEIGHTS)).toBeCloseTo(
          appraiseGrid(toGrid(settled), rows, SOLO_WEIGHTS),
        );
      },
    ),
    { ...RUNS, numRuns: 200 },
  );
});
