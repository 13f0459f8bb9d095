import { pass, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

/** Goes from the lobby to the class's menu, and on through the entries that start with these words. */
async function toClass(screen, ...entries) {
  for (const words of ['Organise', 'The class', ...entries]) {
    await screen.hears(words);
    const selected = new RegExp(`► (\\w  )?${words}`);
    for (let steps = 0; steps < 20 && !selected.test(screen.shown()); steps++) {
      screen.type('\x1b[B');
      await pass(100);
    }
    screen.type('\r');
    await pass(100);
  }
}

test('a pasted table is corrected in place, and gives slips', async () => {
  const test = await TestClub.with('anna', 'bill');
  const anna = await visitAs(test, 'anna', 'screen');
  await toClass(anna, 'Enrol pupils');
  await anna.type('\x1b[200~Rossi\tMaria\rbill\r\rDe Luca\tUgo\x1b[201~', 'each line: Rossi.Maria, bill');
  await anna.type('\r', /bill +taken already/);
  await anna.type('\x13', '"bill": taken already');
  await anna.type(' B\x13', 'The group');
  await anna.type('3B\r', /slips --group 3B[^]*Name: +bill\.B/);
  expect(test.club.store.members.active.slice(2).map(({ name }) => name)).toEqual([
    'Rossi.Maria',
    'bill.B',
    'De.Luca.Ugo',
  ]);
});

test('a lesson is set, starts with one key, shows in the progress, and is taken back', async () => {
  const test = await TestClub.with('anna', 'pia');
  const [anna, pia] = [await visitAs(test, 'anna', 'screen'), await visitAs(test, 'pia', 'screen')];
  const leave = () => anna.type('\x1b', 'Organise');
  await toClass(anna, 'Groups', 'pia');
  await anna.type('3B\r', /pia +3B/);
  await leave();
  await toClass(anna, 'Set homework', 'X-Tetris', 'Rows and points');
  await anna.type('soon\r', 'is not a date');
  await anna.type('\x15tomorrow\t\x1b[C\r', 'Homework #1 X-Tetris: Rows and points, for 3B, by');
  await leave();

  await pia.hears('Homework: Rows and points');
  await pia.type('\x1b[H\r', 'Page 1 of');
  await pia.type('\x1b', 'Homework: Rows and points');
  await toClass(anna, 'Progress', '3B');
  await anna.hears(/pia +3B +here now +0 +no/);
  await anna.type('\r', 'progress csv --group 3B');
  await anna.type('\x1b', 'Progress: 3B');
  await anna.type('\x1b', 'everyone');
  await leave();
  await toClass(anna, 'Take homework back', '#1');
  await anna.type('y', 'There is no homework');
  expect(await pia.hears(/^(?![^]*Homework)/)).toContain('pia');
});
