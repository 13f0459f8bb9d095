import crypto from 'node:crypto';
import { orRefusal } from '../basics';
import { arrive, clubWith, lobbyOf } from '../dev/club';
import { sshClient, startClub } from '../dev/testing/club';
import { scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';
import { Account } from './account';
import { Door } from './door';
import { CLUB_LIMITS } from './limits';
import { Organiser } from './organiser';
import { hashPassword, isPassword } from './passwords';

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

  test("the invitation's own word is no name", async () => {
    await expect(door.admit(await login('YOURNAME', club.store.facts.code))).rejects.toThrow(
      'a name of your own',
    );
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

describe('without a port', () => {
  let club, door, owner, members, logged;
  beforeEach(async () => {
    logged = [];
    club = await clubWith(scratch(), ['anna', 'bruno'], ['key'], (entry) => logged.push(entry));
    [door, owner, members] = [new Door(club), new Organiser(club, 'owner'), club.store.members];
  });
  afterEach(() => (jest.restoreAllMocks(), club.close()));
  const login = (name, secret) => door.bySecret(name, secret, '127.0.0.1', () => false);
  const withCode = async (name) => door.admit(await login(name, club.store.facts.code));
  const keysOf = (member) => members.keysOf(member).map(({ fingerprint }) => fingerprint);

  test("a member's key is no other key, and opens no name that nobody has", () =>
    expect([door.byKey('BRUNO', 'key'), door.byKey('bruno', 'other'), door.byKey('nobody', 'key')]).toEqual([
      { name: 'BRUNO', by: 'key', key: 'key' },
      undefined,
      undefined,
    ]));

  test('a key that is forgotten after the login no longer lets in', async () => {
    const outdated = door.byKey('bruno', 'key');
    new Account(club, 2).forget('key');
    await expect(door.admit(outdated)).rejects.toMatchObject({ text: { code: 'not-allowed' } });
  });

  test('a full club takes no more connections or members, and a removal makes room', async () => {
    jest.replaceProperty(CLUB_LIMITS, 'connections', 1);
    jest.replaceProperty(CLUB_LIMITS, 'members', 2);
    const leave = arrive(lobbyOf(club, 'anna'));
    await expect(door.admit(door.byKey('bruno', 'key'))).rejects.toThrow('full right now');
    leave();
    await expect(withCode('carla')).rejects.toThrow('no more members');
    owner.remove('bruno');
    owner.appoint('zoe');
    expect(await withCode('carla')).toMatchObject({ member: 4 });
  });

  test('a bad name is refused before any hash is worked out, and the log keeps no unknown name, which may be a password', async () => {
    const scrypt = jest.spyOn(crypto, 'scrypt');
    for (const name of ['club', '@anna', '../x'])
      await expect(withCode(name)).rejects.toThrow('A name starts');
    expect(scrypt).not.toHaveBeenCalled();
    await login('x'.repeat(1000), 'wrong');
    expect(logged).toEqual(['wrong password for an unknown name from 127.0.0.1']);
  });

  test('after a first visit that was cut short, a removal or a reset closes the name to the code', async () => {
    for (const name of ['carla', 'dario']) await withCode(name);
    owner.remove('carla');
    await owner.resetPassword('dario');
    for (const name of ['carla', 'dario']) await expect(withCode(name)).rejects.toThrow('is taken');
  });

  test('only members who have come and are still in can be named, and only absent organisers are awaited', async () => {
    for (const name of ['yara', 'zoe']) owner.appoint(name);
    await door.admit(await login('yara', club.store.facts.organiserCode));
    await withCode('carla');
    owner.remove('yara');
    expect(members.awaitedOrganisers.map(({ name }) => name)).toEqual(['zoe']);
    for (const name of ['yara', 'zoe']) await expect(owner.resetPassword(name)).rejects.toThrow('no member');
  });

  test("naming an organiser again, or a removed member, changes neither a role nor the organiser's code", () => {
    const { organiserCode } = club.store.facts;
    owner.remove('bruno');
    for (const name of ['anna', 'bruno']) owner.appoint(name);
    expect([members.get(2).isOrganiser, club.store.facts.organiserCode]).toEqual([false, organiserCode]);
    expect(() => owner.demote('bruno')).toThrow('is not an organiser');
  });

  test("a second awaited organiser leaves the first one's code as it is", () => {
    owner.appoint('zoe');
    const { organiserCode } = club.store.facts;
    owner.appoint('yara');
    expect(club.store.facts.organiserCode).toBe(organiserCode);
  });

  test("keys are limited, and forgetting one or a removal touches nobody else's", () => {
    jest.replaceProperty(CLUB_LIMITS, 'keysOfMember', 2);
    const [second, third] = ['second', 'third'].map((key) => new Account(club, 1, key));
    second.remember();
    expect([second, third, new Account(club, 1)].map(({ mayRemember }) => mayRemember)).toEqual([
      false,
      true,
      false,
    ]);
    expect(() => third.remember()).toThrow('forget one first');
    second.remember();
    second.forget('key');
    expect([keysOf(1), keysOf(2)]).toEqual([['second'], ['key']]);
    owner.remove('bruno');
    expect([keysOf(1), keysOf(2)]).toEqual([['second'], []]);
  });

  test("a chosen password is not the organiser's code nor mostly spaces, ignores case, and replaces the first", async () => {
    const account = new Account(club, 2, undefined, 'the first password');
    await expect(account.changePassword(club.store.facts.organiserCode)).rejects.toThrow('Others know');
    await expect(account.changePassword('a b c d-e-f')).rejects.toThrow('at least 8');
    await account.changePassword('my own words');
    expect([await login('bruno', 'MY-OWN-WORDS'), account.firstPassword]).toMatchObject([
      { by: 'password' },
      undefined,
    ]);
  });

  test('a time zone must exist, and a removed member changes nothing in their account', () => {
    const account = new Account(club, 2, 'new key');
    expect(() => account.setTimeZone('Nowhere/Land')).toThrow('Nowhere/Land');
    owner.remove('bruno');
    for (const change of [() => account.setTimeZone('Asia/Tokyo'), () => account.remember()])
      expect(change).toThrow('removed');
  });

  test('each hash has its own salt, one is worked out at a time, and a login goes before the waiting new ones', async () => {
    const started = [];
    let running = 0;
    jest.spyOn(crypto, 'scrypt').mockImplementation((secret, salt, length, _, done) => {
      started.push([secret, ++running]);
      setImmediate(() => (running--, done(null, Buffer.alloc(length))));
    });
    const hashes = Promise.all(['1', '1', '1'].map(hashPassword));
    await isPassword('2', { salt: '', hash: '' });
    expect(new Set((await hashes).map(({ salt }) => salt)).size).toBe(3);
    expect(started.map(([, atOnce]) => atOnce)).toEqual([1, 1, 1, 1]);
    expect(started.findIndex(([secret]) => secret === '2')).toBeLessThan(2);
  });
});
