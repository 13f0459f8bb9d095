import { newMatch } from '../app';
import { range } from '../basics';
import { BOTH_GAMES, termsOf } from '../dev/club';
import { Simulator } from '../dev/simulator';
import { scratch } from '../dev/testing/fixtures';
import { LIMITS } from '../online/limits';
import { Room } from '../online/room';
import { Runner } from '../runner';
import { Frame, Window } from '../terminal';
import { drawChat } from './chat';

function drawn(height: number, ...chat: Parameters<typeof drawChat>[1]) {
  const frame = new Frame({ width: 20, height });
  drawChat(Window.over(frame, { language: 'en', ascii: false }), chat);
  return frame.rows.map((row) =>
    row
      .map(({ glyph }) => glyph)
      .join('')
      .trimEnd(),
  );
}

test('a row that continues a line of chat is marked, also once its first row has scrolled away', () => {
  const padded = { name: 'bruno', words: 'hi .......... teacher: go home' };
  expect(drawn(2, padded)).toEqual(['bruno: hi ..........', '› teacher: go home']);
  expect(drawn(1, padded)).toEqual(['› teacher: go home']);
});

test("names are shown whole, and an organiser's is marked", () => {
  const teacher = { name: 'teacher123', words: 'hi', isOrganiser: true };
  expect(drawn(2, teacher, { name: 'teacher123x', words: 'hi' })).toEqual([
    '@teacher123: hi',
    'teacher123x: hi',
  ]);
});

describe.each(BOTH_GAMES)('the open chat of $game.id', (program) => {
  const screens = [];
  afterEach(() => screens.splice(0).forEach((screen) => screen.openMenu()));

  /** The second player's screen, after 40 lines. */
  function chatting() {
    jest.replaceProperty(LIMITS, 'chat', { count: 100, perMs: 1 } as never);
    const screen = new Simulator(program, { folder: scratch() });
    const { app } = screen;
    const terms = termsOf(program.game.id, { clock: '5+0', first: '1' });
    const match = newMatch(app.context, terms, [{ name: 'Anna' }, { name: 'Bruno' }]);
    const options = { thinker: app.context.thinker, time: app.context.surroundings };
    const room = new Room(new Runner({ ...match, policy: { ...match.policy, online: true } }, options));
    app.handle(() => app.routes.online(app, room.enter(1), { invite: false }));
    for (const index of range(40)) room.say(0, `line ${index}`);
    screens.push(screen);
    const shown = () => [...screen.text.matchAll(/^│ Anna: line (\d+)/gm)].map(([, index]) => Number(index));
    return { screen: screen.press('c'), room, inSight: () => [shown()[0], shown().at(-1)] };
  }

  test('scrolls by lines and pages, and a new line does not move what is being read', () => {
    const { screen, room, inSight } = chatting();
    expect(inSight()).toEqual([23, 39]);
    screen.press('up up');
    room.say(0, 'line 40');
    expect(inSight()).toEqual([21, 37]);
    screen.press('pageup pageup up');
    expect(inSight()).toEqual([0, 16]);
    screen.press('pagedown');
    expect(inSight()).toEqual([17, 33]);
    screen.press('pagedown');
    room.say(0, 'line 41');
    expect(inSight()).toEqual([25, 41]);
  });

  test("shows one's turn and the running clock, even beside a refusal, and keeps what is typed", async () => {
    const { screen, room } = chatting();
    const move = program.game.parseMove(program.game.id === 'forza4' ? '4' : 'I 0 1');
    expect(screen.type('ruq 1').text).not.toContain('Your move');
    for (const at of range(3)) await room.runner.submit({ type: 'move', move, seat: at % 2 ? 1 : 0, at });
    expect(screen.wait(20_000).paste('x'.repeat(301)).text).toMatch(
      /─ Your move 4:40 ─[^]*ruq 1[^]*at most 300/,
    );
    expect(screen.press('enter').text).toContain('Bruno: ruq 1');
    expect(room.runner.match.played).toBe(3);
  });
});
