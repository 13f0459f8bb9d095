import fs from 'node:fs';
import path from 'node:path';
import { sshClient, startClub } from '../dev/testing/club';
import { scratch } from '../dev/testing/fixtures';

/** A club in which the manual's program is running under each of these names. */
async function withPrograms(...names) {
  const [, code] = /```js\n([^]*?)```/.exec(
    fs.readFileSync(path.join(__dirname, '../../docs/club.md'), 'utf8'),
  );
  const file = `${scratch()}/bot.js`;
  fs.writeFileSync(file, code);
  const club = await startClub();
  const anna = await sshClient().enter(club, 'anna', club.organiserCode);
  for (const name of names) {
    const machine = sshClient();
    await (await machine.enter(club, name, club.code)).kill();
    await anna.gets(({ members }) => members?.some((one) => one.name === name && !one.online));
    machine.script(file, club, name);
    await anna.gets(({ members }) => members?.some((one) => one.name === name && one.online && one.program));
  }
  return anna;
}

test.each(['', '--clock 3+2'])("the manual's program plays a whole series %s", async (clock) => {
  const anna = await withPrograms('bot');
  anna.send(`challenge bot forza4 --first-to 3 ${clock}`);
  for (let game = 1; game <= 3; game++) {
    await anna.gets(({ moves, turn, you }) => moves?.length < 2 && turn === you);
    await anna.ask('6', ({ moves, turn, you }) => moves?.length >= 2 && turn === you);
    await anna.ask('resign', ({ over }) => over);
    if (game < 3) anna.send('rematch');
  }
  expect(anna.all.findLast(({ series }) => series).series.wins).toEqual([0, 3]);
});

test("the manual's program plays a whole Swiss", async () => {
  const anna = await withPrograms('ada', 'bob', 'cleo');
  anna.send('tournament new swiss forza4 --rounds 3\ntournament enter 1 ada bob cleo');
  for (const round of [1, 2, 3]) {
    anna.send('tournament start 1');
    await anna.gets(({ tournament }) => tournament?.round === round);
    await anna.gets(({ games, members }) => members && games.length === 0);
    // The pause that is cut short begins at the club's next tick.
    await new Promise((resolve) => setTimeout(resolve, 600));
  }
  const { tournament } = await anna.ask('tournament 1', (object) => object.tournament);
  expect([tournament.status, ...tournament.table.map(({ played }) => played)]).toEqual(['over', 2, 2, 2]);
  const { finished } = await anna.ask('games', (object) => object.finished);
  expect(finished.map(({ rated }) => rated)).toEqual([true, true, true]);
});

test('a line after the ssh command prints only its answer, and a refusal goes to standard error', async () => {
  const club = await startClub();
  const machine = sshClient();
  await (
    await machine.enter(club, 'anna', club.organiserCode)
  ).ask('tournament new league forza4', ({ tournament }) => tournament);
  const [good, bad] = ['1', '2'].map((id) =>
    machine.ssh(club, 'anna', '-', { words: ['plain', 'tournament', 'csv', id] }),
  );
  expect([await good.status, good.output.text]).toEqual([
    0,
    expect.stringMatching(/^\ufeffrank,name,points,[^\n]*\n$/),
  ]);
  const stay = machine.ssh(club, 'anna', '-', { words: ['plain', 'open', '1'] });
  expect([await stay.status, stay.output.errors]).toEqual([1, expect.stringContaining('one of: export')]);
  expect([await bad.status, bad.output]).toEqual([
    1,
    { text: '', errors: expect.stringContaining('no tournament') },
  ]);
});
