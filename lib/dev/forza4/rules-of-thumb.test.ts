import { playDigits } from '../../forza4/rules';
import { agrees, figuresIn, measureRule, RULES_OF_THUMB } from './rules-of-thumb';

test('the figures of a text are read in both languages', () => {
  expect(figuresIn('about 8 times in 10, or more than 9 times in 10')).toEqual([0.8, 0.95]);
  expect(figuresIn('circa 3 volte su 10, o più di 9 volte su 10')).toEqual([0.3, 0.95]);
});

test('a figure that is a tenth and a half off does not agree', () => {
  expect([0.7, 0.8, 0.95].map((figure) => agrees(figure, { share: 0.82, cases: 400 }))).toEqual([
    false,
    true,
    false,
  ]);
});

test.each([
  ['take-double-cell', '334', 1],
  ['take-double-cell', '33', undefined],
  ['take-stacking-cell', '4444352152', 1],
  ['build-on-own-row', '4344774356', 1],
  ['most-ways', '4365443645', 1],
  ['edge', '4365443645', 0],
])('the rule %s after %s gives %s', (name, digits, share) => {
  expect(RULES_OF_THUMB[name](playDigits('7x6', digits), [])).toBe(share);
});

test('in games, the centre is far better than the edge', () => {
  const [centre, edge] = ['centre', 'edge'].map((name) => measureRule(name, '6x7', 30));
  expect(centre.cases).toBe(30);
  expect(centre.share).toBeGreaterThan(edge.share + 0.25);
});
