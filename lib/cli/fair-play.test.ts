// A club's member, whom the club denies the engine's help.
import { Refusal, t } from '../basics';
import { ANNA, BRUNO, forza4Match, xtetrisMatch } from '../dev/samples';
import { Visitor } from '../dev/testing/visitor';
import { forza4Program } from '../forza4/program';
import { createMatch, stateOf, writtenMoves } from '../game';
import { Analysis, boardScene, ReviewScene } from '../study';
import { LessonScene } from '../study/course/lesson-scene';
import { xtetrisProgram } from '../xtetris/program';

const DENIED = 'No help now';
const EASY = { name: 'CPU', kind: 'level', level: 'easy' } as const;
/** Anna is to move, and cannot stop both ends of the CPU's three in the bottom row. */
const LOST = '626324';

const keyOf = (match) => match.rules.positionKey(stateOf(match));

/** The position of the member's rated game, or `live` during a game with a clock of minutes. */
let denied: string | undefined;
beforeEach(() => (denied = undefined));
const deny = (what) => () => void (denied = what?.rules ? keyOf(what) : what);

function checkHelp(positions: readonly string[]) {
  if (denied === 'live' || positions.includes(denied)) throw new Refusal(t(DENIED, DENIED));
}
const member = (program = forza4Program) =>
  new Visitor(program, undefined, { visitor: { mostSaves: 500, checkHelp } });

function onScreen(open, who = member()) {
  const screen = who.screen().openMenu();
  screen.app.handle(() => open(screen.app));
  return screen;
}
const playing = (match) => onScreen((app) => app.routes.play(app, { match }));

describe("a position's key", () => {
  const versus = (moves: string, pieces = 20) => xtetrisMatch(moves.split(';'), [ANNA, BRUNO], pieces);
  const swapped = (match) =>
    createMatch(match.rules, { ...match, setup: { ...match.setup, first: 1 } }, writtenMoves(match));

  test('in Forza 4 ignores the order of moves, the seats and a mirror', () => {
    const key = keyOf(forza4Match('1234'));
    const same = [forza4Match('3412'), forza4Match('6543'), swapped(forza4Match('1234'))];
    expect(same.map(keyOf)).toEqual([key, key, key]);
    const others = [forza4Match('2134'), forza4Match('123'), forza4Match('1234', undefined, '7x6')];
    expect(others.map(keyOf)).not.toContain(key);
  });

  test('in X-Tetris also ignores the scores and the size of the stock, but not what is in it', () => {
    const match = versus('S 0 1;J 0 1;O 0 5');
    const key = keyOf(match);
    const same = [
      versus('O 0 5;J 0 1;S 0 1'),
      versus('Z 0 8;L 0 8;O 0 5'),
      versus('S 0 1;J 0 1;O 0 5', 999),
      swapped(match),
    ];
    expect(same.map(keyOf)).toEqual([key, key, key, key]);
    const state = stateOf(match);
    const { positionKey } = match.rules;
    expect(positionKey({ ...state, scores: [3, 1] })).toBe(key);
    const others = [
      { ...state, turn: 0 },
      { ...state, stock: { ...state.stock, I: 0 } },
      stateOf(versus('S 0 1;J 0 1;O 0 6')),
    ];
    expect(others.map(positionKey)).not.toContain(key);
  });
});

describe.each([
  ['forza4', forza4Program, forza4Match('1234'), '--moves 6543', '1'],
  [
    'xtetris',
    xtetrisProgram,
    xtetrisMatch(['S 0 1', 'J 0 1'], [ANNA, BRUNO], 5),
    '--mode versus --pieces 6 --moves Z,0,8;L,0,8',
    'O 0 1',
  ],
])('in the lines of %s, the mirror image of a rated game', (_, program, rated, flags, move) => {
  beforeEach(deny(rated));

  test('gets no hint and no reason, but the next position does', async () => {
    const { objects } = await member(program).run(`play ${flags}`, 'hint', 'why', move, 'hint');
    expect(objects.slice(1).map(({ error }) => error)).toEqual([DENIED, DENIED, undefined, undefined]);
    expect(objects.at(-1)).toHaveProperty('hint');
  });

  test('makes the CPU wait, and move at the first line after the denial', async () => {
    const { objects } = await member(program).run(
      `play ${flags} --p1 easy --p2 human`,
      '',
      deny(undefined),
      '',
    );
    const played = rated.played;
    expect(objects.map(({ error, moves }) => error ?? moves.length)).toEqual([
      played,
      DENIED,
      DENIED,
      played + 1,
    ]);
  });

  test('is not analysed, as the last position or an earlier one', async () => {
    const longer = `${flags}${program.game.moveSeparator}${move.replaceAll(' ', ',')}`;
    for (const game of [flags, longer])
      await expect(member(program).run(`analyze ${game}`)).rejects.toThrow(DENIED);
  });
});

describe.each([forza4Program, xtetrisProgram].map((program) => [program.game.id, program]))(
  'a puzzle of %s',
  (_, program) => {
    const { game } = program;
    const [lesson] = game.course(game.setupOf({}));
    const [id] = lesson.exercises;
    const positionOf = ({ setup, moves }) => createMatch(game, { setup, players: [], seed: 0 }, moves);
    const position = positionOf(game.puzzles.parseId(id));

    test('does not open by its ID, as a retry or in a lesson, if it has the position', async () => {
      const who = member(program);
      who.context({ now: () => 0 }).record.puzzles.note({ key: id, level: 1, solved: false, helped: false });
      deny(position)();
      for (const command of [`puzzle ${id}`, 'puzzle mistakes', `learn ${lesson.id}`])
        await expect(who.run(command)).rejects.toThrow(DENIED);
      deny(positionOf(lesson.slides[0]))();
      const screen = onScreen((app) => app.push(new LessonScene(app, lesson, game.setupOf({}))), who);
      expect(screen.text).toContain(DENIED);
    });

    test('is not made during a live game', async () => {
      denied = 'live';
      await expect(member(program).run('puzzle')).rejects.toThrow(DENIED);
    });

    test('that is open gives no hint and no solution, and records neither', async () => {
      const who = member(program);
      const { objects } = await who.run(`puzzle ${id}`, deny(position), 'hint', 'why', 'solution');
      expect(objects.slice(1).map(({ error }) => error)).toEqual([DENIED, DENIED, DENIED]);
      denied = undefined;
      const screen = onScreen((app) => app.push(new LessonScene(app, lesson, game.setupOf({}))), who);
      await screen.press('n').settle();
      denied = 'live';
      expect((await screen.press('h').settle()).text).toContain(DENIED);
      expect((await screen.press('x y').settle()).text).toContain(DENIED);
      expect(who.context().record.puzzles.journal.entries).toEqual([]);
    });
  },
);

describe('a rated game against the CPU', () => {
  const isRated = ({ app }, match) => app.context.record.results.isRated(match);

  test('gets no nudge, and stays rated', async () => {
    const match = forza4Match('121212', [ANNA, EASY]);
    const screen = playing(match);
    deny(match)();
    await screen.press('h').settle();
    expect([screen.text.includes(DENIED), isRated(screen, match)]).toEqual([true, true]);
  });

  test('stays rated if a live game begins while the hint is being found', async () => {
    const match = forza4Match('34', [ANNA, EASY]);
    const screen = await playing(match).press('h').written();
    expect(screen.pending.question.task).toBe('advise');
    denied = 'live';
    await screen.settle();
    expect([screen.text.includes(DENIED), isRated(screen, match)]).toEqual([true, true]);
    denied = undefined;
    expect(isRated(await screen.press('h').settle(), match)).toBe(false);
  });

  test('waits on the screen for a CPU that is denied, and goes on with Enter', async () => {
    denied = 'live';
    const screen = await playing(forza4Match('34', [ANNA, EASY]))
      .press('3')
      .settle();
    const played = () => screen.app.context.library.list().games[0].played;
    expect([screen.text.includes(DENIED), played()]).toEqual([true, 3]);
    denied = undefined;
    await screen.press('enter').settle();
    expect(played()).toBe(4);
  });

  test('loses no rating by a refused hint or analysis, and is not spared the loss by leaving', async () => {
    const who = member();
    const match = forza4Match(LOST, [ANNA, EASY]);
    const { library, record } = who.context();
    const file = await library.slot().save(match, { byHand: true });
    deny(match)();
    await expect(who.run(`analyze ${file}`)).rejects.toThrow(DENIED);
    const isUntouched = () => expect(record.results.journal.entries).toEqual([]);
    const { last, stderr } = await who.run(`play ${file}`, 'hint', isUntouched, 'quit');
    expect([last.error, stderr]).toEqual([DENIED, expect.stringContaining('counts as a loss')]);
    expect(record.results.rating.history).toMatchObject([{ left: true }]);
  });
});

test('the analysis board shows no best play for the position, nor a line that passes through it', async () => {
  const before = forza4Match('1213');
  const free = await onScreen((app) => app.push(boardScene(app, before))).settle();
  const [, move] = /Best play: (\d)/.exec(free.text);
  for (const rated of [before, forza4Match(`1213${move}`)]) {
    deny(rated)();
    const { text } = await onScreen((app) => app.push(boardScene(app, before))).settle();
    expect([text.includes(DENIED), text.includes('Best play')]).toEqual([true, false]);
  }
});

test('an open review drops the remarks on the moves into and out of the position', async () => {
  let analysis;
  const screen = await onScreen((app) =>
    app.push(new ReviewScene(app, (analysis = new Analysis(app.context, forza4Match('1212121'))))),
  ).settle();
  const known = () => analysis.remarks.map((remark) => Number(Boolean(remark))).join('');
  deny(forza4Match('12121'))();
  await screen.press('left').settle();
  expect([screen.text.includes(DENIED), known()]).toEqual([true, '1111001']);
  denied = undefined;
  await screen.press('left').settle();
  expect(known()).toBe('1111111');
});

test('the statistics are printed, and a game that has the position is reviewed later', async () => {
  const who = member();
  who.context().record.results.noteEnd(forza4Match('1212121', [ANNA, EASY]));
  deny(forza4Match('1212'))();
  const { last, stderr } = await who.run('stats');
  expect([last.unreviewed, stderr]).toEqual([1, expect.stringContaining(DENIED)]);
  denied = undefined;
  expect((await who.run('stats')).last.unreviewed).toBe(0);
});
