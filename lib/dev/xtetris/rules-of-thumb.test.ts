import { agrees, measure, RULES_OF_THUMB, taughtShares } from './rules-of-thumb';

test('the lessons teach exactly the rules that are measured, and none that holds less than 7 times in 10', () => {
  expect(new Set(taughtShares().map(([rule]) => rule))).toEqual(new Set(Object.keys(RULES_OF_THUMB)));
  expect(taughtShares().filter(([, inTen]) => inTen < 7)).toEqual([]);
});

// The others take minutes, and are checked by the benchmark.
test.each(['stay-low', 'four-row-recipe'])(
  'the share of %s agrees with its lesson, and another would not',
  (rule) => {
    const [inTen, measured] = [new Map(taughtShares()).get(rule), measure(rule, 100)];
    expect([agrees(inTen, measured), agrees(inTen - 2, measured)]).toEqual([true, false]);
  },
);
