import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, range, seededRandom, sum } from '../../basics';
import { sshClient, startClub } from '../../dev/testing/club';
import { until } from '../../dev/testing/online';
import { CLUB_LIMITS } from '../limits';

const isLobby = ({ members }) => members;
const isState = ({ moves }) => moves;

async function inGame(club, flags = '') {
  const [anna, bruno] = [
    await sshClient().enter(club, 'anna', club.organiserCode),
    await sshClient().enter(club, 'bruno', club.code),
  ];
  await anna.ask(`challenge bruno ${flags || 'forza4'} --first 1`, ({ challenged }) => challenged);
  await Promise.all([bruno.ask('accept anna', isState), anna.gets(isState)]);
  return [anna, bruno];
}

test('a member gets the club, the CPU and the puzzles, and no command, forwarding, file or path', async () => {
  const club = await startClub();
  const client = sshClient();
  const anna = await client.enter(club, 'anna', club.organiserCode);
  const others = [
    { words: ['id'] },
    { options: ['-s'], words: ['sftp'] },
    { options: ['-W', `127.0.0.1:${club.port}`], words: [] },
    { options: ['-R', '127.0.0.1:0:127.0.0.1:1', '-oExitOnForwardFailure=yes'] },
  ];
  expect(await Promise.all(others.map((how) => client.ssh(club, 'anna', '-', how).status))).toEqual([
    255, 255, 255, 255,
  ]);
  for (const line of ['forza4 play club.json', 'forza4 show /etc/passwd'])
    expect(await anna.refusal(line)).toContain('Files cannot be opened');
  for (const line of ['forza4 host', 'forza4 convert a b', 'xtetris club'])
    expect(await anna.refusal(line)).toContain('has these commands');
  expect(await anna.refusal('x'.repeat(CLUB_LIMITS.line + 1))).toContain('longer than 1000');

  await anna.ask('forza4 play --p2 600 --first 1', isState);
  await anna.ask('4', ({ moves }) => moves?.length === 2);
  expect(await anna.refusal('save! club.json')).toContain('Files cannot be');
  await anna.ask('save', ({ saved }) => saved);
  await anna.ask('quit', isLobby);
  await anna.ask('xtetris puzzle --level 1', ({ puzzle }) => puzzle);
  anna.child.stdin.end();
  expect(await anna.status).toBe(0);
  expect(anna.output.text).not.toContain(club.folder);
});

test('neither wrong passwords nor silent connections keep a known key out', async () => {
  const club = await startClub();
  const [client, stranger] = [sshClient(), sshClient({ hasKey: false })];
  await client.enter(club, 'anna', club.organiserCode);
  await Promise.all(range(9).map(() => stranger.ssh(club, 'x', 'wrong').status));
  const silent = [];
  // All at once would overflow the system's queue, and the club would never hear of some.
  while (silent.length < 2 * CLUB_LIMITS.loggingIn) {
    const more = range(100).map(() => net.connect(club.port, '127.0.0.1').on('error', () => {}));
    await Promise.all(more.map((socket) => once(socket, 'data')));
    silent.push(...more);
  }
  await until(() => silent.filter((socket) => !socket.destroyed).length <= CLUB_LIMITS.loggingIn);
  const slowed = stranger.ssh(club, 'x', 'wrong').status;
  expect([(await client.enter(club, 'anna')).lobby.member, await slowed]).toEqual(['anna', 255]);
});

test("the full screen speaks the member's language, and one who floods it is sent away alone", async () => {
  const club = await startClub();
  const [anna, bruno] = await inGame(club);
  const how = { options: ['-tt', '-oSendEnv=LANG'], words: [], env: { LANG: 'it_IT.UTF-8', TERM: 'xterm' } };
  const carla = sshClient().ssh(club, 'carla', club.code, how);
  let drawn = '';
  carla.child.stdout.on('data', (bytes) => (drawn += bytes));
  await until(() => drawn.includes('Circolo') && drawn.includes('password'));
  carla.child.stdin.write(`\r${'\t'.repeat(100_000)}`);
  await anna.ask('4', isState);
  await bruno.gets(({ moves }) => moves?.length === 1);
  expect([await carla.status, drawn]).toEqual([1, expect.stringContaining('Troppo input')]);
});

test('plain lines on a terminal are echoed and edited, and Ctrl-Z does not stop the club', async () => {
  const club = await startClub();
  const anna = sshClient().ssh(club, 'anna', club.organiserCode, { options: ['-tt'], words: ['plain'] });
  await until(() => anna.output.text.includes('Type help'));
  anna.child.stdin.write('\x1asay cix\x7fao\r');
  await until(() => anna.output.text.includes('@anna says: "ciao"'));
  anna.child.stdin.write('\x03');
  expect(await anna.status).toBe(0);
});

test('on a full disk a move is refused, and the club stays up', async () => {
  const club = await startClub();
  const [anna, bruno] = await inGame(club);
  await anna.ask('4', isState);
  const limit = (size) => execFileSync('prlimit', ['--pid', String(club.child.pid), `--fsize=${size}:`]);
  limit(10);
  expect(await bruno.refusal('4')).toMatch(/disk is full/);
  limit('unlimited');
  bruno.send('5');
  expect((await anna.gets(({ moves }) => moves?.length === 2)).moves).toEqual(['4', '5']);
});

test('members come and go and the club is killed at random, yet no move that anyone saw is lost, and each game counts once', async () => {
  const random = seededRandom(1);
  let club = await startClub();
  const names = ['anna', 'bruno', 'carla'];
  const clients = names.map(() => sshClient());
  const everyone = [];
  const enter = async (index, secret?) =>
    everyone[everyone.push(await clients[index].enter(club, names[index], secret)) - 1];
  let members = await Promise.all(names.map((_, index) => enter(index, club.codeFor(names[index]))));
  const { games } = await members[0].ask('league start forza4', ({ games }) => games?.length === 6);

  for (let round = 0; round < 3; round++) {
    for (let turn = 0; turn < 60; turn++) {
      const index = pick(random, [0, 1, 2]);
      if (random() < 0.04)
        await members[index].kill().then(async () => (members[index] = await enter(index)));
      else members[index].send(`next\n${random() < 0.05 ? 'resign' : pick(random, [...'123456'])}`);
      await sleep(25 * random());
    }
    await club.kill();
    await Promise.all(members.map((member) => member.kill()));
    club = await startClub(club.folder);
    members = await Promise.all(names.map((_, index) => enter(index)));
  }

  const seen = everyone.flatMap(({ all }) => all.filter(isState));
  const finals = [];
  for (const { id } of games)
    finals.push(await members[0].ask(`lobby\nopen ${id}`, (state) => state.id === id));
  for (const { id, moves, over, winner } of seen) {
    const final = finals.find((state) => state.id === id);
    expect(final.moves.slice(0, moves.length)).toEqual(moves);
    if (over) expect(final).toMatchObject({ over, winner });
  }
  const { league } = await members[0].ask('lobby\nleague', ({ league }) => league);
  const finished = finals.filter(({ over }) => over).length;
  expect([sum(league.map(({ points }) => points)), sum(league.map(({ played }) => played))]).toEqual([
    finished,
    2 * finished,
  ]);
  expect(Math.min(finished, sum(finals.map(({ moves }) => moves.length)) - 15)).toBeGreaterThan(0);
});
