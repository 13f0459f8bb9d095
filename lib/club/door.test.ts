import { orRefusal } from '../basics';
import { clubWith } from '../dev/club';
import { sshClient, startClub } from '../dev/testing/club';
import { scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';
import { Account } from './account';
import { Door } from './door';
import { Organiser } from './organiser';

const has = (key) => (object) => key in object;
/** 'in', the code of the refusal, or 'wrong' if ssh was not let in at all. */
async function outcome(visit) {
  visit.child.stdin.end();
  const status = await visit.status;
  return status === 0 ? 'in' : status === 255 ? 'wrong' : visit.all[0].code;
}

describe('over ssh', () => {
  test("the club's code makes a member, and opens neither a member's name nor an organiser's", async () => {
    const club = await startClub();
    const client = sshClient({ hasKey: false });
    const tries = (...pairs) =>
      Promise.all(pairs.map(([name, secret]) => outcome(client.ssh(club, name, secret))));
    const first = client.ssh(club, 'Bruno', club.code.toLowerCase());
    expect(await outcome(first)).toBe('in');
    const [{ password }] = first.all;
    expect(
      await tries(
        ['BRUNO', club.code],
        ['brun0', club.code],
        ['ANNA', club.code],
        ['an.na', club.code],
        ['bruno', club.organiserCode],
      ),
    ).toEqual(Array(5).fill('name-taken'));
    expect(
      await tries(['new', password], ['anna', password], ['new', club.organiserCode], ['bruno', password]),
    ).toEqual(['wrong', 'wrong', 'not-allowed', 'in']);
    expect(await tries(['anna', club.organiserCode])).toEqual(['in']);
    expect(await tries(['anna', club.organiserCode])).toEqual(['name-taken']);
    expect(club.output.errors).not.toMatch(new RegExp([password, club.code, club.organiserCode].join('|')));
  });

  test('a key is remembered only on request, and can be forgotten', async () => {
    const club = await startClub();
    const client = sshClient();
    const first = await client.enter(club, 'bruno', club.code, { remember: false });
    const bruno = await client.enter(club, 'bruno', first.lobby.password, { remember: false });
    expect(await outcome(client.ssh(club, 'bruno'))).toBe('wrong');
    expect(await bruno.ask('remember', has('remembered'))).toEqual({ remembered: 1 });
    await sshClient().enter(club, 'carla', club.code);
    expect([await outcome(client.ssh(club, 'bruno')), await outcome(client.ssh(club, 'carla'))]).toEqual([
      'in',
      'wrong',
    ]);
    expect((await bruno.ask('keys', has('keys'))).keys).toEqual([expect.stringMatching(/^SHA256:/)]);
    expect(await bruno.refusal('forget 2')).toContain('forget all');
    await bruno.ask('forget 1', has('forgotten'));
    expect(await outcome(client.ssh(club, 'bruno'))).toBe('wrong');
    const keyless = await sshClient({ hasKey: false }).enter(club, 'bruno', first.lobby.password);
    expect(await keyless.refusal('remember')).toContain('no SSH key');
  });

  test('a member changes their password, and an organiser resets it, changes the code and removes them', async () => {
    const club = await startClub();
    const [brunos, keyless] = [sshClient(), sshClient({ hasKey: false })];
    const anna = await keyless.enter(club, 'anna', club.organiserCode);
    const bruno = await brunos.enter(club, 'bruno', club.code);
    expect(await bruno.refusal('password a b-c d')).toContain('at least 8');
    expect(await bruno.refusal(`password ${club.code}`)).toContain('Others know');
    await bruno.ask('password però "no" davvero', has('passwordChanged'));
    const tries = (client, ...secrets) =>
      Promise.all(secrets.map((secret) => outcome(client.ssh(club, 'bruno', secret))));
    expect(await tries(keyless, bruno.lobby.password, 'però "no" davvero'.normalize('NFD'))).toEqual([
      'wrong',
      'in',
    ]);

    const { password } = await anna.ask('reset bruno', has('reset'));
    expect([await bruno.status, ...(await tries(brunos, 'però "no" davvero', password))]).toEqual([
      1,
      'wrong',
      'in',
    ]);
    const { code } = await anna.ask('newcode', has('code'));
    expect([
      await outcome(keyless.ssh(club, 'new', club.code)),
      await outcome(keyless.ssh(club, 'new', code)),
    ]).toEqual(['wrong', 'in']);
    await brunos.enter(club, 'bruno', password);
    await anna.ask('remove bruno', has('removed'));
    expect(await tries(brunos, password, code)).toEqual(['wrong', 'name-taken']);

    expect(await club.kill('SIGTERM')).toBe(0);
    expect([await anna.status, anna.all.at(-1)]).toEqual([0, { closed: expect.stringContaining('closing') }]);
  });

  test("no line of an organiser's works for anyone else", async () => {
    const club = await startClub();
    const client = sshClient({ hasKey: false });
    const [anna, bruno] = await Promise.all(
      ['anna', 'bruno'].map((name) => client.enter(club, name, club.codeFor(name))),
    );
    await anna.ask('league start forza4', has('league'));
    for (const line of [
      'league start forza4',
      'league end',
      'remove anna',
      'silence anna',
      'unsilence anna',
      'reset anna',
      'newcode',
    ])
      expect(await bruno.ask(line, has('error'))).toEqual({
        error: 'Only an organiser can do that',
        code: 'not-allowed',
      });
  });

  test('a first visit that is cut short before the password is read leaves the name open, but not while it lasts', async () => {
    const club = await startClub();
    const client = sshClient({ hasKey: false });
    async function onScreen() {
      const visit = client.ssh(club, 'bruno', club.code, {
        options: ['-tt'],
        words: [],
        env: { TERM: 'xterm' },
      });
      let drawn = '';
      visit.child.stdout.on('data', (bytes) => (drawn += bytes));
      await until(() => drawn.includes('Welcome'));
      return visit;
    }
    const leaves = (count) => until(() => club.output.errors.split('bruno left').length > count);
    const cutShort = await onScreen();
    expect(await outcome(client.ssh(club, 'bruno', club.code))).toBe('name-taken');
    await cutShort.kill();
    await leaves(1);
    (await onScreen()).child.stdin.write('\x03');
    await leaves(2);
    expect(await outcome(client.ssh(club, 'bruno', club.code))).toBe('name-taken');
  });
});

describe('between a login and its session', () => {
  let club, door, owner;
  beforeEach(async () => {
    club = await clubWith(scratch(), ['anna', 'bruno'], ['key']);
    [door, owner] = [new Door(club), new Organiser(club, 'owner')];
  });
  afterEach(() => club.close());
  const login = (name, secret) => door.bySecret(name, secret, '127.0.0.1', () => false);

  test('a reset, a removal or a new code takes effect', async () => {
    const logins = [
      door.byKey('bruno', 'key'),
      await login('anna', await owner.resetPassword('anna')),
      await login('carla', club.store.facts.code),
    ];
    owner.remove('bruno');
    await owner.resetPassword('anna');
    owner.changeCode();
    for (const outdated of logins)
      await expect(door.admit(outdated)).rejects.toMatchObject({ text: { code: 'not-allowed' } });
  });

  test('two newcomers cannot get names that look alike, nor undo a reset', async () => {
    const logins = await Promise.all(['dario', 'dari0'].map((name) => login(name, club.store.facts.code)));
    const [first, second] = await Promise.all(logins.map((one) => orRefusal(door.admit(one))));
    expect([first.member, second.message]).toEqual([3, expect.stringContaining('looks like dario')]);
    const [reset, changed] = [
      owner.resetPassword('dario'),
      orRefusal(new Account(club, 3).changePassword('my own words')),
    ];
    expect([await login('dario', await reset), await changed]).toMatchObject([
      { by: 'password' },
      { text: { code: 'not-allowed' } },
    ]);
  });

  test("a first password that was used closes the name to the code, and a used organiser's code opens no later name", async () => {
    owner.appoint('zoe');
    const code = club.store.facts.organiserCode;
    const { password } = await door.admit(await login('zoe', code));
    await door.admit(await login('zoe', password));
    await expect(door.admit(await login('zoe', code))).rejects.toThrow('is taken');
    owner.appoint('yara');
    expect(await login('yara', code)).toBeUndefined();
  });
});
