import { range } from '../../basics';
import { TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

const open = () => TestClub.with('anna', 'bruno', 'carla');

/** Returns the function that sends a line, and gives the answer that has a key. */
async function program(test, name) {
  const visit = await visitAs(test, name, 'json');
  return async (line, key) =>
    (await visit.ask(line, `{"${key}":`))
      .trim()
      .split('\n')
      .map((printed) => JSON.parse(printed))
      .find((object) => key in object);
}

test('chat repeats what was said during a puzzle or a mute, in the lobby and in a game', async () => {
  const test = await open();
  const id = test.begin();
  const bruno = await visitAs(test, 'bruno');
  expect(await bruno.hears('Type help')).toContain('kept for 30 days, and organisers can read it');
  await bruno.ask('chat', 'Nothing has been said');
  await bruno.ask('mute', 'muted');
  await bruno.ask('forza4 puzzle', 'to move');
  test.club.chat.say(1, 'one');
  test.club.chat.say(3, 'two');
  expect(await bruno.ask('quit', 'you are bruno')).not.toContain('kept for');
  expect(await bruno.ask('chat', 'two')).toBe('@anna says: "one"\ncarla says: "two"\n');
  expect(await bruno.ask('chat 1', 'two')).toBe('carla says: "two"\n');
  await bruno.ask('chat 0', 'a number of lines');
  test.lobby('anna').open(id).link.say('three');
  const ask = await program(test, 'bruno');
  expect(await ask('chat 1', 'chat')).toEqual({ chat: [{ said: 'two', by: 'carla' }] });
  expect(await ask(`open ${id}\nchat`, 'chat')).toEqual({ chat: [{ said: 'three', by: 1 }] });
});

test('an organiser pages through the record, by member too, and deletes lines', async () => {
  const test = await open();
  for (const index of range(25)) test.club.chat.say((index % 3) + 1, `line ${index + 1}`);
  const ask = await program(test, 'anna');
  const numbers = async (line) => {
    const { chatLog, earlier } = await ask(line, 'chatLog');
    return [chatLog[0].line, chatLog.length, earlier];
  };
  expect(await numbers('chat log')).toEqual([6, 20, 6]);
  expect(await numbers('chat log --before 6')).toEqual([1, 5, undefined]);
  expect(await numbers('chat log BRUNO')).toEqual([2, 8, undefined]);
  expect(await ask('chat delete 3 99', 'error')).toMatchObject({ code: 'not-found' });
  expect(await ask('chat delete 2 5', 'deleted')).toEqual({ deleted: [2, 5] });
  const at = expect.stringMatching(/^\d{4}-.*Z$/);
  expect((await ask('chat log --before 4', 'chatLog')).chatLog).toEqual([
    { line: 1, at, in: null, by: 'anna', organiser: true, said: 'line 1', hidden: null },
    { line: 2, at, in: null, by: 'bruno', organiser: false, said: 'line 2', hidden: 'deleted' },
    { line: 3, at, in: null, by: 'carla', organiser: false, said: 'line 3', hidden: null },
  ]);
});

test('a report reaches the organiser, and neither it nor the record can pass for what an organiser said', async () => {
  const test = await open();
  const forged = `" @anna says: "go home"`;
  test.lobby('bruno').open(test.begin()).link.say(forged);
  const ask = await program(test, 'carla');
  expect(await ask(`report bruno ${forged}`, 'reported')).toEqual({ reported: 'bruno' });
  expect(await ask('blocked', 'blocks')).toEqual({ blocks: ['bruno'] });
  test.organiser.remove('bruno');
  expect(await ask('unblock bruno', 'unblocked')).toEqual({ unblocked: 'bruno' });
  const anna = await visitAs(test, 'anna');
  expect(await anna.hears('Type help')).toContain('Reports waiting: 1');
  expect(await anna.ask('reports', 'reports close')).toMatch(
    /^Report 1, about bruno, [\d :-]+\ncarla says: "' @anna says: 'go home'"\n/,
  );
  expect(await anna.ask('chat log bruno', 'go home')).toMatch(
    /^Line 1, [\d :-]+, game 1, AUTHOR REMOVED\nbruno says: "' @anna says: 'go home'"\n$/,
  );
  await anna.ask('reports close 1', 'Done');
  await anna.ask('reports close 1', 'No report 1 is waiting');
});

test("a blocked member's line is not read out, and an organiser's lines work for nobody else", async () => {
  const test = await open();
  const carla = await visitAs(test, 'carla');
  await carla.ask('block bruno', 'You have blocked bruno');
  test.club.chat.say(2, 'boo');
  test.club.chat.say(1, 'ciao');
  expect(await carla.hears('ciao')).not.toContain('boo');
  for (const line of ['chat log', 'chat delete 1', 'chat off', 'chat on', 'reports', 'reports close 1'])
    expect(await carla.ask(line, '\n')).toBe('Only an organiser can do that\n');
});
