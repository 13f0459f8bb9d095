import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ANNA, forza4Match, RAGGED, SAVE_MOVES, SAVE_PAR_MOVES, TOWER, xtetrisMatch } from '../dev/samples';
import { entry, environment, run } from '../dev/testing/commands';
import { expectFixture, fixturePath, jsonFiles, scratch } from '../dev/testing/fixtures';
import { formatLegacy } from '../forza4/legacy/format';
import { formatDocument } from '../saves';

const lines = (...typed) => `${typed.join('\n')}\n`;

function homeWith(files) {
  const home = scratch();
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(home, name), content);
  return home;
}

describe("the original's walkthroughs", () => {
  const players = ['p1', 'Nel p2'].map((name) => ({ ...ANNA, name }));

  test.each([
    ['save.txt', SAVE_MOVES],
    ['savePar.txt', SAVE_PAR_MOVES],
  ])('start from %s', (name, moves) => {
    expect(formatLegacy(forza4Match(moves, players))).toBe(
      fs.readFileSync(fixturePath(`legacy/${name}`), 'utf8'),
    );
  });

  test.each([
    ['vertical', 'save.txt', '6464'],
    ['horizontal', 'save.txt', '6565'],
    ['falling-diagonal', 'save.txt', '61'],
    ['rising-diagonal', 'save.txt', '5'],
    ['draw', 'savePar.txt', '5'],
  ])('%s', (name, save, moves) => {
    const { stdout } = run(['forza4', 'play', fixturePath(`legacy/${save}`), '--lang', 'it'], {
      input: lines(...moves),
    });
    expectFixture(`transcripts/walkthrough-${name}.txt`, stdout);
  });
});

test('forza4 in JSON lines', () => {
  const input = lines(
    '3',
    '',
    ' 3 ',
    '9',
    'x',
    'exit',
    'UNDO',
    'ripeti',
    'redo',
    'save game.json',
    'quit',
    '1',
  );
  expectFixture(
    'transcripts/forza4.jsonl',
    run('forza4 play --json --first 1 --name1 Anna --name2 Bruno', { input }).stdout,
  );
});

test('xtetris in text', () => {
  const home = homeWith({ 'tower.json': formatDocument(xtetrisMatch(TOWER)) });
  const input = lines('help', 'I 0 8', 't,2,1', 'O 0 4', 'O 0 4!', 'O 0 1');
  expectFixture('transcripts/xtetris.txt', run('xtetris play tower.json', { input, home }).stdout);
});

test('a CPU replies before the end of input is seen, and undo steps over its move', () => {
  const { status, objects } = run('forza4 play --json --p2 easy --first 1', {
    input: lines('1', 'undo', 'redo', '2'),
  });
  expect([status, objects().map(({ moves }) => moves.length)]).toEqual([0, [0, 1, 2, 0, 2, 3, 4]]);
});

test.each(['forza4 play --p1 medium --p2 easy', 'xtetris play --p1 medium --p2 easy --pieces 2'])(
  '%s repeats with its seed',
  (command) => {
    const game = (seed) => run(`${command} --json --seed ${seed}`).objects().at(-1);
    expect(game(1)).toMatchObject({ over: true });
    expect(game(1)).toEqual(game(1));
    expect(game(1).moves).not.toEqual(game(2).moves);
  },
);

test("a hint is the top level's choice", () => {
  const position = ['xtetris', 'play', '--json', '--pieces', '3', '--seed', '5', '--moves', RAGGED.join(';')];
  const choice = (level) =>
    run([...position, '--p1', level])
      .objects()[1]
      .moves.at(-1);
  const { hint } = run(position, { input: 'hint' }).objects()[1];
  expect(hint).toBe(choice('expert'));
  expect(hint).not.toBe(choice('easy'));
  expect(run(['forza4', fixturePath('legacy/save.txt'), '--json'], { input: 'hint' }).objects()[1]).toEqual({
    hint: '5',
  });
});

test('the result is named before the grid is printed', () => {
  expect(run('forza4 show --moves 1212121').stdout).toMatch(/^Player 1 \(green\) wins.*\n\|/);
});

test('resigning ends the game, and a rematch carries the tally', () => {
  const states = run('forza4 play --json --first 1 --first-to 2', {
    input: lines('4', 'resign', 'rematch'),
  }).objects();
  expect(states.slice(2)).toMatchObject([
    { over: true, winner: 1, resigned: 2, series: { wins: [1, 0] } },
    { moves: [], turn: 2, series: { wins: [1, 0], firstTo: 2 } },
  ]);
});

test('a fair game has neither hints nor undo', () => {
  const answers = run('forza4 play --json --fair', { input: lines('4', 'hint', 'undo') }).objects();
  expect(answers.slice(2)).toEqual(
    Array(2).fill({ error: expect.stringContaining('without hints and undo'), code: 'not-allowed' }),
  );
});

test('a line past the limit is refused, and the game goes on', () => {
  const [, refusal, state] = run('forza4 play --json', {
    input: `${'x'.repeat(3_000_000)}\r\n4\r\n`,
  }).objects();
  expect(refusal.error).toMatch(/^A line is longer than 65536 characters/);
  expect(state.moves).toEqual(['4']);
});

describe.each(['forza4', 'xtetris'])('a puzzle of %s', (game) => {
  const attempt = (words, ...typed) =>
    run([game, 'puzzle', '--json', ...words], { input: lines(...typed) }).objects();

  test('comes back by its ID, is solved by its solution, and stops undo at its start', () => {
    const [first, { solution }] = attempt(['--level', '1', '--seed', '3'], 'solution');
    const own = game === 'forza4' ? solution.filter((_, index) => index % 2 === 0) : solution;
    const [again, refusal, ...states] = attempt([first.puzzle.id], 'undo', ...own);
    expect([again, refusal]).toEqual([first, { error: 'There is no move to undo', code: 'not-now' }]);
    expect(states.map(({ puzzle }) => puzzle.status)).toEqual([
      ...Array(solution.length - 1).fill('open'),
      'solved',
    ]);
  });

  test('is saved to a file and goes on from there', () => {
    const home = scratch();
    const [first] = run(`${game} puzzle --json --level 1 --seed 3`, {
      input: 'save mine.json',
      home,
    }).objects();
    expect(run(`${game} play mine.json --json`, { home }).objects()).toEqual([first]);
  });
});

test('a script writes nothing unless it saves', () => {
  const home = scratch();
  run('forza4 play', { input: lines('1', '2'), home });
  expect(fs.readdirSync(home)).toEqual([]);
  const { saved } = run('forza4 play --json', { input: lines('1', 'save'), home }).objects()[2];
  expect(jsonFiles(home)).toEqual([saved]);
  run(['forza4', 'play', saved], { input: lines('2', 'save'), home });
  expect(jsonFiles(home)).toEqual([saved]);
});

test('save replaces only a saved game', () => {
  const home = homeWith({ 'notes.txt': 'mine', 'my game.txt': formatLegacy(forza4Match('')) });
  const answers = run('forza4 play --json', {
    input: lines('3', 'save notes.txt', 'save! my game.txt', 'save no/where.json'),
    home,
  }).objects();
  expect(answers.slice(2)).toEqual([
    { error: expect.stringContaining('notes.txt: it exists and is not a save'), code: 'not-saved' },
    { saved: 'my game.txt' },
    { error: 'no/where.json: no such file or folder', code: 'not-saved' },
  ]);
  expect(fs.readFileSync(path.join(home, 'notes.txt'), 'utf8')).toBe('mine');
  expect(fs.readFileSync(path.join(home, 'my game.txt'), 'utf8').split('\n')[10]).toBe('62');
});

test("save FILE leaves another game's file alone, and save! replaces only a save", () => {
  const other = formatDocument(forza4Match('1122'));
  const home = homeWith({
    'keep.json': other,
    'from.json': formatDocument(forza4Match('33')),
    'notes.txt': 'my notes',
  });
  const saves = (...typed) =>
    run('forza4 play from.json --json', { input: lines(...typed), home })
      .objects()
      .flatMap(({ saved, error }) => saved ?? error ?? []);
  const refused = expect.stringContaining('holds another game');
  expect(saves('save keep.json', 'save! notes.txt')).toEqual([
    refused,
    expect.stringContaining('not a save'),
  ]);
  expect(fs.readFileSync(path.join(home, 'keep.json'), 'utf8')).toBe(other);
  expect(
    saves(
      'save new.txt',
      'undo',
      '4',
      'save new.txt',
      'save from.json',
      'resign',
      'rematch',
      'save from.json',
    ),
  ).toEqual(['new.txt', 'new.txt', 'from.json', refused]);
  expect(saves('5', 'save new.txt', 'save! keep.json')).toEqual(['new.txt', 'keep.json']);
});

test('two people agree on a draw, which undo does not take back', () => {
  const answers = run('forza4 play --json --first 1 --clock 1+1', {
    input: lines('4', 'draw', 'yes', 'undo'),
  }).objects();
  expect(answers.slice(1)).toMatchObject([
    { clock: [61_000, 60_000] },
    { asks: 'draw', by: 2 },
    { over: true, winner: null, agreed: true },
    { error: expect.any(String) },
  ]);
  expect(run('forza4 play --clock 1+1 --p1 easy --p2 easy')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A clock is for a person'),
  });
});

test('control characters never reach the output', () => {
  const { stdout } = run(['forza4', '--name1', 'A\x1b[2J\nB', '--first', '1'], {
    input: lines('\x1b[5m\x9b'),
  });
  expect(stdout).toContain('A B to move');
  expect(stdout).not.toMatch(/[^\n -~]/);
});

test('a closed pipe ends quietly', () => {
  const pipeline = 'set -o pipefail; "$0" "$1" play --p1 medium --pieces 999 </dev/null | head -n 1';
  const { status, stderr } = spawnSync('bash', ['-c', pipeline, process.execPath, entry('xtetris')], {
    env: environment(scratch()),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
});

test("save FILE does not take other people's shorter game for this one", () => {
  const theirs = formatDocument(forza4Match('4'));
  const home = homeWith({ 'theirs.json': theirs });
  const save = (names) =>
    run(`forza4 play --moves 43 --json ${names}`, { input: lines('save theirs.json'), home }).objects()[1];
  expect(save('--name1 Carla --name2 Dario').error).toContain('holds another game');
  expect(fs.readFileSync(path.join(home, 'theirs.json'), 'utf8')).toBe(theirs);
  expect(save('--name1 anna --name2 Bruno')).toEqual({ saved: 'theirs.json' });
});

test('saving as .txt says what the format leaves out', () => {
  const notice = (flags) =>
    run(`forza4 play --json --first 1 ${flags}`, { input: lines('4', 'save a.txt') }).stderr;
  expect(notice('--clock 5+3 --first-to 2')).toBe(
    "forza4: The original's format leaves out the clock, the series\n",
  );
  expect(notice('--p2 easy')).toContain("the CPU's level");
  expect(notice('--seed 1')).toBe('');
});

test('Windows-1252 is refused with the cause in JSON and in a typed name, and opens as plain text', () => {
  const windows = (text) => Buffer.from(text, 'latin1');
  const home = homeWith({
    'a.json': windows(formatDocument(forza4Match('4')).replace('Anna', 'Niccolò')),
    'b.txt': windows('4 4 5 (perché no)'),
  });
  expect(run('forza4 show a.json', { home })).toMatchObject({
    status: 1,
    stderr: 'forza4: a.json: the text is not in UTF-8: save it again as UTF-8\n',
  });
  expect(run('forza4 show b.txt --json', { home }).objects()[0].moves).toEqual(['4', '4', '5']);
  const typed = run('forza4 play --json', { home, input: windows('save città.json\n') });
  expect(typed.objects()[1]).toEqual({ error: 'That line is not in UTF-8', code: 'invalid' });
});

test('a player can ask for the last move, the clocks and the board, also in Italian', () => {
  const play = (flags, ...typed) =>
    run(`forza4 play --first 1 --name1 Anna --name2 Bruno ${flags}`, { input: lines(...typed) });
  const [, none, state, ...answers] = play('--json', 'last', '4', 'last', 'clock', 'board').objects();
  expect([none, ...answers]).toEqual([
    { last: null },
    { last: '4', by: 1 },
    { error: 'This game has no clock', code: 'not-allowed' },
    state,
  ]);
  const { stdout } = play('--clock 5+3', '4', 'ultima', 'orologio', 'griglia');
  expect(stdout).toMatch(/\n\nLast move: 4, by Anna\nAnna 5:03, Bruno 5:00\n[^]*Bruno to move\n\n$/);
});

test('`columns` says the position in words', () => {
  expect(run('forza4 play --first 1', { input: lines('2', '2', 'columns') }).stdout).toContain(
    'Column 1: empty.\nColumn 2: green, yellow.\nColumn 3: empty.',
  );
  expect(run('xtetris play --mode solo --name1 Anna', { input: lines('S 0 1', 'colonne') }).stdout).toContain(
    'Anna, heights from the left: 1, 2, 2, 0, 0, 0, 0, 0, 0, 0.\nColumn 3 is empty at height 1.\nStock',
  );
});

test('in plain, the news comes before the board', () => {
  const { stdout } = run('forza4 play --first 1', {
    input: lines('4', 'draw', '4', '4', 'undo', 'resign', 'rematch'),
  });
  for (const news of ['The offer of a draw is withdrawn', 'Taken back', 'A new game begins'])
    expect(stdout).toMatch(new RegExp(`(\n\n|yes or no\n)${news}\n`));
});
