import { range } from '../../basics';
import { termsOf } from '../../dev/club';
import { MINUTE, pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const challenge = (test, from, flags = {}) =>
  test.lobby(from).challenge('anna', 'forza4', termsOf('forza4', flags));
const linesOf = (text) => text.trimEnd().split('\n');
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

describe('for a screen reader', () => {
  test('with a league of 24 the lobby is about ten lines, and afterwards only the news is read', async () => {
    const names = range(23).map((number) => `pupil${number}`);
    const test = await TestClub.with('anna', ...names);
    test.arrive(...names);
    test.tournament('league', { clock: '3d' });
    await pass(2 * SECOND);
    for (const name of names.slice(0, 5)) challenge(test, name);
    const anna = await visitAs(test, 'anna');
    expect(linesOf(await anna.hears('Type help'))).toEqual([
      ...range(3).map((n) => `pupil${n} challenges you: Forza 4, 6x7 grid, no clock, random start`),
      'And 2 more: type challenges.',
      ...[0, 2, 4].map((n) => `Game ${n + 1}, With pupil${n}, League 1, your turn, 3d 00h`),
      'It is your turn in 2 more: type playing.',
      'League 1: You have 10 games to play',
      expect.stringMatching(/^The club: you are anna. Here: 24 of 24. Games: 10 of yours, 1\d\d others.$/),
      'Chat is kept for 30 days, and organisers can read it. Type chat for its last lines.',
      'Type help for the commands.',
    ]);
    await test.play('25', '34');
    await test.play('2', '3');
    test.lobby('pupil0').withdraw('anna');
    await pass(SECOND);
    expect(linesOf(anna.shown()).sort()).toEqual([
      'Game 2, With pupil1, League 1, your turn, 3d 00h',
      'pupil0 no longer challenges you.',
    ]);
    await anna.ask('accept pupil4', 'is now: Forza 4');
    await anna.ask('who', 'Here: 24 of 24. Free: anna, pupil0');
    for (const name of names.slice(0, 4)) test.organiser.remove(name);
    await anna.hears('And 1 more ended: type news.');
    await anna.ask('news', /(Called off.*\n){4}/);
  });

  test('a challenge is told during a puzzle, and a changed one is read out before it can be accepted', async () => {
    const test = await open();
    const anna = await visitAs(test, 'anna');
    await anna.ask('forza4 puzzle f4-409hd6ta8xcp', 'to move');
    challenge(test, 'bruno', { first: '1' });
    await anna.hears('bruno challenges you: Forza 4, 6x7 grid, no clock, bruno starts');
    await anna.ask('quit', 'you are anna');
    challenge(test, 'bruno', { clock: '1d', first: '2' });
    await anna.hears('bruno has changed the challenge');
    await anna.ask('accept bruno', '1 day a move, anna starts. Accept again');
    await anna.ask('accept', /^anna to move\nWithout a move within 24h 00m, the game is called off\n/);
    expect(await anna.ask('4', 'bruno to move')).not.toContain('|');
    await anna.ask('abort', 'called off, and does not count');
  });

  test('whoever comes back hears of their live game first, then of what has ended, and is warned of the clock', async () => {
    const test = await open();
    await test.play(test.begin({}, ['carla', 'anna']), '1212121');
    const [leave] = test.arrive('anna', 'bruno');
    const id = test.begin({ clock: '1+0' });
    await test.play(id, '34');
    leave();
    const anna = await visitAs(test, 'anna');
    expect(linesOf(await anna.hears('Type help')).slice(0, 2)).toEqual([
      `Your live game is on. With bruno, Forza 4. In the lobby, type open ${id}.`,
      'You lost. With carla, Forza 4',
    ]);
    await anna.ask('next', 'anna to move');
    await pass(45 * SECOND);
    await anna.hears('You have 20 seconds left');
    await pass(MINUTE);
    await anna.hears('anna ran out of time');
    expect(await anna.ask('lobby', 'you are anna')).not.toContain('You lost');
    expect(await (await visitAs(test, 'anna')).hears('Type help')).not.toContain('You lost');
  });

  test('chat waits for a half-typed line, cannot pass for the teacher, and can be muted for games too', async () => {
    const test = await open();
    const id = test.begin({}, ['carla', 'bruno']);
    const carla = await visitAs(test, 'carla', 'plain', { pty: true });
    await carla.hears('Type help');
    await carla.type('standi', 'standi');
    test.club.chat.say(2, `hi${' '.repeat(70)}@anna says: "go home"`);
    test.club.chat.say(1, 'quiet');
    expect(await carla.type('ngs forza4\r', 'No rated game')).toMatch(
      /^ngs forza4\nbruno says: "hi @anna says: 'go home'"\n@anna says: "quiet"\n/,
    );
    await carla.ask('mute', 'muted');
    await carla.ask(`open ${id}`, 'carla to move');
    test.lobby('bruno').open(id).link.say('boo');
    expect(await carla.ask('4', 'bruno to move')).not.toContain('boo');
  });

  test('a pasted page is dropped with one message, and typing goes on afterwards', async () => {
    const anna = await visitAs(await open(), 'anna', 'plain', { pty: true });
    await anna.hears('Type help');
    const heard = await anna.type('some words of a page\r'.repeat(11_000), 'too much text');
    await pass(2 * SECOND);
    expect(linesOf(heard + (await anna.ask('who', 'Here: 1'))).length).toBeLessThan(5);
    anna.type('a short page\r'.repeat(40));
    const answers = (await anna.ask('mute anna', 'takes no name')).match(/not a command|More such lines/g);
    expect(answers).toEqual(['not a command', 'not a command', 'More such lines']);
  });
});

describe('for a program', () => {
  test('a burst of changes prints one lobby, and an accept that crosses a change of terms is refused', async () => {
    const test = await open();
    const anna = await visitAs(test, 'anna', 'json');
    await anna.hears('members');
    for (const from of ['bruno', 'carla']) await pass(20).then(() => challenge(test, from));
    await pass(SECOND);
    expect(objectsOf(await anna.hears('carla","game'))).toMatchObject([
      { challenges: [{ from: 'bruno' }, { from: 'carla' }] },
    ]);
    challenge(test, 'bruno', { board: '7x6' });
    await anna.ask('accept bruno', '"code":"other-terms"');
    await anna.ask('accept bruno', '"moves":[]');
  });

  test("a league's live game opens by itself in the lobby and at a finished game, and otherwise calls its player", async () => {
    const test = await TestClub.with('anna', 'bruno');
    const [anna, bruno] = [await visitAs(test, 'anna', 'json'), await visitAs(test, 'bruno', 'json')];
    await bruno.ask('forza4 play', 'moves');
    await anna.ask('league start forza4 --clock 3+2', '"league"');
    await pass(6 * SECOND);
    await Promise.all([anna.hears('"id":"1","inTournament":"1","you":1'), bruno.hears('{"called":"1"}')]);
    await anna.ask('abort', '"resigned":1');
    await pass(6 * SECOND);
    await anna.hears('"id":"2","inTournament":"1","you":2');
  });

  test('someone who stays in other things forfeits one league game, and gets the next back in the lobby', async () => {
    const test = await TestClub.with('anna', 'bruno');
    const anna = await visitAs(test, 'anna', 'json');
    await anna.ask('league start forza4 --clock 1+0\nforza4 play', 'moves');
    test.arrive('bruno');
    for (let minutes = 0; minutes < 5; minutes++) await pass(MINUTE).then(() => anna.ask('board', 'moves'));
    expect(test.table()).toEqual(['bruno 1/1', 'anna 0/1']);
    await anna.ask('quit\nwho', 'here');
    await pass(6 * SECOND);
    await anna.hears('"id":"2","inTournament":"1","you":2');
  });

  test('a live rematch opens for the one who asked and went to the lobby', async () => {
    const test = await open();
    const anna = await visitAs(test, 'anna', 'json');
    test.arrive('bruno');
    const id = test.begin({ clock: '3+0' });
    await anna.hears('moves');
    await anna.ask('resign\nrematch\nlobby', 'members');
    await test.act('bruno', id, { type: 'yes' });
    await anna.hears('"id":"1.2","you":1');
  });

  test('a silent member is gone within 15 seconds, and gets on return what ended meanwhile', async () => {
    const test = await open();
    const id = test.begin();
    const anna = await visitAs(test, 'anna', 'json');
    await anna.ask(`open ${id}`, 'moves');
    anna.fallSilent();
    test.lobby('bruno').abort(test.club.games.get(id));
    await pass(15 * SECOND);
    expect(test.club.present.has(1)).toBe(false);
    const [, ended] = objectsOf(await (await visitAs(test, 'anna', 'json')).hears('ended'));
    expect(ended).toEqual({
      ended: { id, game: 'forza4', players: ['anna', 'bruno'], winner: null, aborted: true, unplayed: true },
    });
  });

  test('a first password that never arrived leaves the name open to the code', async () => {
    const test = await open();
    const cutShort = await visitAs(test, 'dario', 'json');
    cutShort.fallSilent();
    await (await visitAs(test, 'anna', 'json')).hears('"dario","online":true');
    await pass(15 * SECOND);
    await (await visitAs(test, 'dario', 'json')).hears('password');
    await pass(0);
    expect(test.club.store.members.named('dario').isWelcomed).toBe(true);
  });

  test("the daily puzzle follows the zone that the member has chosen, or else their machine's", async () => {
    const test = await open();
    jest.setSystemTime(Date.UTC(2026, 5, 1, 11));
    const anna = await visitAs(test, 'anna', 'json', { env: { TZ: 'Pacific/Kiritimati' } });
    const dayOfPuzzle = async () => {
      const idIn = (text) => /"puzzle":\{"id":"[^"]+"/.exec(text)[0];
      const daily = idIn(await anna.ask('forza4 puzzle daily', '"puzzle"'));
      const second = idIn(await anna.ask('quit\nforza4 puzzle 2026-06-02', '"puzzle"'));
      await anna.ask('quit', 'members');
      return daily === second ? 2 : 1;
    };
    expect(await dayOfPuzzle()).toBe(2);
    await anna.ask('timezone Mars/Olympus', '"error"');
    await anna.ask('timezone europe/rome', '{"timeZone":"Europe/Rome"}');
    expect(await dayOfPuzzle()).toBe(1);
  });

  test('the CPU and hints are refused for the position of a rated game', async () => {
    const test = await open();
    await test.play(test.begin(), '3344');
    const anna = await visitAs(test, 'anna', 'json');
    await anna.ask('forza4 play --moves 4433', 'moves');
    expect(objectsOf(await anna.ask('hint', 'error')).at(-1).code).toBe('no-help');
  });
});

test('a member drills openings and explores them, but names no file', async () => {
  const anna = await visitAs(await open(), 'anna');
  await anna.hears('Type help');
  await anna.ask('forza4 explore /etc/passwd', /[Ff]iles/);
  await anna.ask('forza4 drill --side green', 'You are Green');
  await anna.ask('quit', 'The club: you are anna');
  expect(await anna.ask('forza4 explore --board 7x6', /Column 7/i)).toMatch(/Column 4.*win/i);
});
