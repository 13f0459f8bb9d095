import { attempt, range } from '../../basics';
import { termsOf } from '../../dev/club';
import { DAY, disk, MINUTE, pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { block, report, unblock } from './blocking';
import { CHAT_LIMITS } from './limits';
import { closeReport, deleteLines, readRecord, switchChat } from './moderation';

const [ANNA, BRUNO, CARLA] = [1, 2, 3];
const open = (...more) => TestClub.with('anna', 'bruno', 'carla', ...more);
const wordsOf = (lines) => lines.map(({ words }) => words);
const inLobby = (test, reader = ANNA) => wordsOf(test.club.chat.linesFor(reader));
const record = (test) =>
  readRecord(test.organiser).lines.map(({ words, game, hidden }) => [words, game, hidden]);
const challenge = (test, from, to) => test.lobby(from).challenge(to, 'forza4', termsOf('forza4', {}));

/** A game between bruno and carla, with both at the board. */
function inGame(test) {
  const id = test.begin({}, ['bruno', 'carla']);
  const [bruno, carla] = ['bruno', 'carla'].map((name) => test.lobby(name).open(id).link);
  return { id, bruno, carla };
}

describe('what is stored', () => {
  test("the lobby's chat, a game's, blocks, reports and the switch survive a kill, and nothing is told twice", async () => {
    const test = await open();
    const { id, bruno } = inGame(test);
    for (const words of ['one', 'two']) test.club.chat.say(BRUNO, words);
    bruno.say('in the game');
    report(test.lobby('anna'), CARLA, 'rude');
    switchChat(test.organiser, false);
    await pass(SECOND);
    const { club } = await test.kill();
    const { link } = test.lobby('carla').open(id);
    const told = jest.fn();
    link.listen(told);
    expect([inLobby(test), wordsOf(link.chat), told.mock.calls]).toEqual([
      ['one', 'two'],
      ['in the game'],
      [],
    ]);
    expect([club.chat.isOn, club.chat.allowsContact(CARLA, ANNA)]).toEqual([false, false]);
    expect(club.chat.reports.waiting).toMatchObject([{ member: ANNA, reported: CARLA, words: 'rude' }]);
  });

  test("a finished game's chat is there for its players, and not for a later watcher", async () => {
    const test = await open();
    const { id, bruno, carla } = inGame(test);
    bruno.say('well played');
    await test.play(id, '1212121');
    await Promise.all([bruno.close(), carla.close(), pass(SECOND)]);
    expect(['carla', 'anna'].map((name) => wordsOf(test.lobby(name).open(id).link.chat))).toEqual([
      ['well played'],
      [],
    ]);
  });

  test('lines go after 30 days, from open screens too, whether the club has run or not', async () => {
    const test = await open();
    const { bruno } = inGame(test);
    for (const index of range(1200)) test.club.chat.log.add(CARLA, null, `old ${index}`);
    bruno.say('old');
    await pass(SECOND);
    jest.setSystemTime(Date.now() + 29 * DAY);
    test.club.chat.say(BRUNO, 'new');
    await pass(11 * MINUTE);
    expect(wordsOf(bruno.chat)).toEqual(['old']);
    jest.setSystemTime(Date.now() + DAY);
    await pass(11 * MINUTE);
    expect([record(test), inLobby(test), bruno.chat]).toEqual([[['new', null, null]], ['new'], []]);
    await test.kill(30 * DAY);
    await pass(SECOND);
    expect([record(test), inLobby(test)]).toEqual([[], []]);
  });

  test('a burst of lines takes two commits', async () => {
    const { club } = await open();
    const exec = jest.spyOn(club.store.db['sqlite'], 'exec');
    for (const index of range(30)) club.chat.say((index % 3) + 1, 'ciao');
    await pass(100);
    expect(exec.mock.calls.filter(([sql]) => sql === 'COMMIT')).toHaveLength(2);
    expect(club.store.db.all('SELECT * FROM chat')).toHaveLength(30);
  });

  test('a full disk refuses a line, and one that was shown before that was known is stored later', async () => {
    const test = await open();
    const { bruno } = inGame(test);
    test.club.chat.say(ANNA, 'first');
    disk.room = 0;
    test.club.chat.say(ANNA, 'shown');
    await pass(100);
    for (const say of [() => test.club.chat.say(ANNA, 'refused'), () => bruno.say('refused')])
      expect(say).toThrow('disk is full');
    expect([inLobby(test), bruno.chat]).toEqual([['first', 'shown'], []]);
    disk.room = Infinity;
    test.club.chat.say(ANNA, 'last');
    expect(inLobby(await test.kill())).toEqual(['first', 'shown', 'last']);
  });

  test('a member has only so many lines in a day, in the lobby and the games together', async () => {
    jest.replaceProperty(CHAT_LIMITS, 'linesOfMember', { count: 1, perMs: DAY } as never);
    const test = await open();
    const { bruno, carla } = inGame(test);
    test.club.chat.say(BRUNO, 'one');
    carla.say('one');
    expect(attempt(() => bruno.say('two'))).toMatchObject({ text: { code: 'limit' } });
  });
});

describe('keeping order', () => {
  test("deleted lines and a removed member's leave the lobby and the games, and are marked in the record", async () => {
    const test = await open();
    const { id, bruno, carla } = inGame(test);
    carla.say('a');
    carla.say('b');
    bruno.say('c');
    test.club.chat.say(BRUNO, 'd');
    deleteLines(test.organiser, [1]);
    expect(wordsOf(bruno.chat)).toEqual(['b', 'c']);
    test.club.chat.say(BRUNO, 'not yet on disk');
    test.organiser.remove('bruno');
    expect([wordsOf(carla.chat), inLobby(test)]).toEqual([['b'], []]);
    expect(() => bruno.say('more')).toThrow('removed');
    await pass(SECOND);
    expect(record(await test.kill())).toEqual([
      ['a', id, 'deleted'],
      ['b', id, null],
      ['c', id, 'removed'],
      ['d', null, 'removed'],
      ['not yet on disk', null, 'removed'],
    ]);
  });

  test('with the chat off only an organiser speaks, and only in the lobby', async () => {
    const test = await open();
    const { link } = test.lobby('anna').open(test.begin());
    switchChat(test.organiser, false);
    test.club.chat.say(ANNA, 'quiet');
    for (const say of [() => test.club.chat.say(BRUNO, 'no'), () => link.say('no')])
      expect(say).toThrow('off');
    switchChat(test.organiser, true);
    test.club.chat.say(BRUNO, 'yes');
    expect(inLobby(test)).toEqual(['quiet', 'yes']);
    expect(test.logged).toEqual(['anna switched the chat off', 'anna switched the chat on']);
  });

  test('erasing a member leaves none of their lines, blocks and reports', async () => {
    const test = await open();
    const { chat, store } = test.club;
    for (const member of [CARLA, BRUNO, BRUNO]) chat.say(member, `by ${member}`);
    report(test.lobby('bruno'), ANNA, 'strict');
    report(test.lobby('carla'), BRUNO, 'rude');
    test.organiser.change('erased bruno', () => {
      chat.erase(BRUNO);
      chat.hideAllOf(BRUNO);
    });
    await pass(SECOND);
    expect([record(test), inLobby(test)]).toEqual([[['by 3', null, null]], ['by 3']]);
    expect([chat.reports.waiting, chat.blocks.of(CARLA), store.db.all('SELECT * FROM blocks')]).toEqual([
      [],
      [],
      [],
    ]);
  });
});

describe('blocks and reports', () => {
  test('a block hides chat from the one who blocks, as a player and as a watcher, until it is lifted', async () => {
    const test = await open();
    const { id, bruno, carla } = inGame(test);
    const watcher = test.club.games.get(id).room.enter(undefined, { member: ANNA }).link;
    const told = jest.fn();
    for (const link of [carla, watcher]) link.listen(told);
    for (const name of ['anna', 'carla']) block(test.lobby(name), BRUNO);
    bruno.say('boo');
    test.club.chat.say(BRUNO, 'boo');
    expect([carla.chat, watcher.chat, told.mock.calls, inLobby(test, CARLA)]).toEqual([[], [], [], []]);
    carla.say('ciao');
    expect([bruno, watcher].map(({ chat }) => wordsOf(chat))).toEqual([['boo', 'ciao'], ['ciao']]);
    unblock(test.lobby('carla'), BRUNO);
    expect(inLobby(test, CARLA)).toEqual(['boo']);
  });

  test('a block removes and stops challenges and rematches both ways, and no others', async () => {
    const test = await open();
    const id = test.begin({}, ['bruno', 'carla']);
    await test.play(id, '1212121');
    challenge(test, 'bruno', 'carla');
    challenge(test, 'carla', 'bruno');
    challenge(test, 'anna', 'carla');
    block(test.lobby('carla'), BRUNO);
    expect(test.club.store.challenges.of(CARLA)).toMatchObject([{ from: ANNA }]);
    expect(() => challenge(test, 'bruno', 'carla')).toThrow('carla takes no challenges from you');
    expect(() => challenge(test, 'carla', 'bruno')).toThrow('You have blocked bruno');
    expect(await test.act('bruno', id, { type: 'rematch' })).toMatchObject({ code: 'not-allowed' });
  });

  test('a member has five reports waiting at most, and a second about one member replaces the first', async () => {
    const test = await open('dario', 'elena', 'fabio', 'gina');
    const { reports, blocks } = test.club.chat;
    const anna = test.lobby('anna');
    for (const other of [2, 3, 4, 5, 6, 2]) report(anna, other, 'rude');
    expect(reports.waiting.map(({ reported }) => reported)).toEqual([3, 4, 5, 6, 2]);
    expect(() => report(anna, 7, 'rude')).toThrow('waiting already');
    expect(() => report(anna, 2, 'x'.repeat(201))).toThrow('at most 200');
    expect(() => report(anna, ANNA, 'rude')).toThrow('other than yourself');
    closeReport(test.organiser, reports.waiting[0].id);
    report(anna, 7, 'rude');
    expect(blocks.of(ANNA)).toEqual([2, 3, 4, 5, 6, 7]);
  });
});
