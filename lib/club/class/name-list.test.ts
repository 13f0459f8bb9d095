import { isTable, namesIn } from './name-list';

test.each([
  ['pia, leo;ugo\tada', ['pia', 'leo', 'ugo', 'ada']],
  [
    '\ufeff1. Maria  Rossi\r\n\r\n2) M. Li\n3 - Ugo\n• Ada\n4.Zoe\n12',
    ['Maria.Rossi', 'M.Li', 'Ugo', 'Ada', 'Zoe'],
  ],
  [`"Nicolo\u0300\u00a0D'Angelo";Niccolo'`, ["Nicolò.D'Angelo", 'Niccolo']],
  ['pia2, 2pia', ['pia2', '2pia']],
])('the names in %j', (list, names) => expect(namesIn(list)).toEqual(names));

test('a table can be read in three ways, and a numbered list is no table', () => {
  const table = '1\tRossi\tMaria\n2\tDe Luca\tUgo\n';
  expect([table, '1\tpia\n2\tleo', 'pia, leo\n'].map(isTable)).toEqual([true, false, false]);
  expect(namesIn(table, 'line')).toEqual(['Rossi.Maria', 'De.Luca.Ugo']);
  expect(namesIn(table, 'cell')).toEqual(['Rossi', 'Maria', 'De.Luca', 'Ugo']);
  expect(namesIn(table, 'first')).toEqual(['Rossi', 'De.Luca']);
});
