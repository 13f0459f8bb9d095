// Whatever --json prints is named in docs/json.md. A new command needs an entry in TRIALS or in NO_JSON.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createInterface } from 'node:readline';
import { BOTH_GAMES } from '../dev/club';
import { sshClient, startClub } from '../dev/testing/club';
import { entry, environment, run } from '../dev/testing/commands';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';

/** Objects that a command printed, and the headings of docs/json.md under which their keys belong. */
type Printed = [headings: string[], objects: object[]];

interface Trial {
  /** Runs once for each game that has the command. */
  run(game: string): Printed[] | Promise<Printed[]>;
  /** Keys that only some inputs bring out. If one is never printed, the inputs have gone stale. */
  brings?: string[];
}

const NO_JSON = ['completion'];

const PLAYING = ['States', 'Answers'];
const ONLINE = [...PLAYING, 'Online games'];
const PUZZLE = [...PLAYING, 'Puzzles'];

/** For each game: the flags and moves of a whole game for two with mistakes in it, and of one to play alone. */
const GAMES = {
  forza4: { setup: '--board 6x7', moves: [...'3344215'], alone: '--p2 easy' },
  xtetris: {
    setup: '--pieces 5',
    moves: ['I 1 1', 'O 0 9', 'I 1 1', 'T 2 4', 'I 1 1', 'S 0 1', 'I 1 1!'],
    alone: '--pieces 1',
  },
};

const TRIALS: Record<string, Trial> = {
  profiles: { run: (game) => [[['profiles'], json(`${game} profiles add Anna`)]] },
  play: {
    brings: [
      'why',
      'saved',
      'error',
      'asks',
      'declined',
      'withdrawn',
      'last',
      'agreed',
      'resigned',
      'series.firstTo',
      'flagged',
    ],
    async run(game) {
      const { setup, moves, alone } = GAMES[game];
      const forTwo = `${game} play ${setup} --p2 human --first 1`;
      const timed = start(`${forTwo} --clock 0.01+0`);
      timed.send(moves[0], moves[1]);
      const objects = [
        ...json(`${game} play ${alone} --first 1`, ['hint', 'why', moves[0], 'undo', 'redo', 'save', 'oops']),
        ...json(`${forTwo} --first-to 2`, [...moves, 'rematch', 'draw', 'no', 'resign']),
        ...json(forTwo, ['draw', moves[0], moves[1], 'last', 'draw', 'yes']),
      ];
      await timed.prints('flagged');
      return [[PLAYING, [...objects, ...timed.all]]];
    },
  },
  show: { run: (game) => [[['States'], json(`${game} show ${savedGame(game)}`)]] },
  replay: { run: (game) => [[['States'], json(`${game} replay ${savedGame(game)}`)]] },
  analyze: { run: (game) => [[['analyze', `${game} analyze`], json(`${game} analyze ${savedGame(game)}`)]] },
  solve: {
    brings: ['score', 'scores'],
    run: (game) => [
      [['solve'], ['', ' --columns'].flatMap((flag) => json(`${game} solve${flag}`, ['4453']))],
    ],
  },
  explore: { run: (game) => [[['explore'], json(`${game} explore --moves 334`)]] },
  drill: {
    brings: ['drill.right', 'why'],
    // A round seldom ends in a four, so a finished game fills `line`.
    run: (game) => [
      [[...PLAYING, 'drill'], json(`${game} drill --seed 1`, ['1', 'undo', 'why', '2'])],
      [PLAYING, json(`${game} show ${savedGame(game)}`)],
    ],
  },
  convert: { run: (game) => [[['Answers'], json(`${game} convert ${savedGame(game)} copy.txt`)]] },
  puzzle: {
    brings: ['solution', 'why', 'puzzle.in', 'puzzle.theme'],
    run: (game) => [[PUZZLE, solved(`${game} puzzle --level 1 --seed 3`, ['hint', 'why'])]],
  },
  rush: {
    brings: ['rush.missed'],
    run(game) {
      const [{ puzzle }] = json(`${game} rush --seed 1`);
      const { solution } = json(`${game} puzzle ${puzzle.id}`, ['solution']).at(-1);
      return [[[...PUZZLE, 'rush'], json(`${game} rush --seed 1`, ['hint', ...solution, '1', '1', '1'])]];
    },
  },
  daily: {
    brings: ['puzzle.par', 'result'],
    run: (game) => [[PUZZLE, solved(`${game} daily 2031-03-01`)]],
  },
  learn: {
    brings: ['lesson', 'text', 'exercise'],
    run: (game) => [
      [['learn'], json(`${game} learn`)],
      [[...PUZZLE, 'learn'], json(`${game} learn 4`, Array(20).fill('next'))],
    ],
  },
  scores: { run: (game) => [[['scores'], json(`${game} scores`, [], richHome(game))]] },
  stats: {
    brings: ['dailyGames.today.par'],
    run: (game) => [[['stats'], json(`${game} stats`, [], richHome(game))]],
  },
  host: { run: async (game) => [[ONLINE, (await playedOnline(game)).host]] },
  join: { run: async (game) => [[ONLINE, (await playedOnline(game)).callers]] },
  club: { brings: ['games.inTournament', 'ended.resigned', 'challenges.flags.clock'], run: visitClub },
};

function json(commandLine: string, lines: string[] = [], home = scratch()) {
  const { status, stderr, objects } = run(`${commandLine} --json`, { input: lines.join('\n'), home });
  if (status !== 0) throw new Error(`${commandLine} exited with ${status}: ${stderr}`);
  return objects();
}

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** A running command. `prints` waits for an object with a key, among those that it has not yet passed. */
function start(commandLine: string) {
  const [game, ...args] = commandLine.split(' ');
  const home = scratch();
  const child = spawn(process.execPath, [entry(game), ...args, '--json'], {
    cwd: home,
    env: environment(home),
  });
  children.push(child);
  const all = [];
  let passed = 0;
  createInterface(child.stdout).on('line', (line) => all.push(JSON.parse(line)));
  async function prints(key: string, fits = (value) => value !== undefined) {
    const find = () => all.findIndex((object, index) => index >= passed && fits(object[key]));
    await until(
      () => find() >= 0,
      () => `${commandLine} printed no ${key}: ${JSON.stringify(all.slice(-3))}`,
    );
    passed = find() + 1;
    return all[passed - 1];
  }
  return { all, prints, send: (...lines: string[]) => child.stdin.write(`${lines.join('\n')}\n`) };
}

/** Makes its result once for each game. */
function once<T>(make: (game: string) => T) {
  const made = new Map<string, T>();
  return (game: string) => made.get(game) ?? made.set(game, make(game)).get(game);
}

const savedGame = once((game) => {
  const { setup, moves } = GAMES[game];
  const file = path.join(scratch(), 'game.json');
  json(`${game} play ${setup} --p2 human --first 1`, [...moves, `save ${file}`]);
  return file;
});

/** Asks a puzzle for its solution, and then plays it. In Forza 4 the defence's replies are among the moves. */
function solved(commandLine: string, before: string[] = []) {
  const asked = json(commandLine, [...before, 'solution']);
  const { solution } = asked.at(-1);
  const own = solution.filter((_, index) => index % asked[0].players.length === 0);
  return [...asked, ...json(commandLine, own)];
}

/** A home with games against a person, a level and a rating, a solo game, a failed puzzle and a daily game. */
const richHome = once((game) => {
  const home = scratch();
  // Nor are a script's games rated, so it starts from a home that has some.
  fs.cpSync(fixturePath('home-3/data'), path.join(home, '.local/share'), { recursive: true });
  const { setup, moves } = GAMES[game];
  const forTwo = `${game} play ${setup} --first 1`;
  json(`${forTwo} --p2 human`, [...moves, 'save'], home);
  for (const cpu of ['easy', '800']) json(`${forTwo} --p2 ${cpu}`, [moves[0], 'resign', 'save'], home);
  if (game === 'xtetris') json(`${game} play`, ['I 1 1', 'I 1 1', 'I 1 1', 'I 1 1!', 'save'], home);

  // A script's puzzles are not recorded, so these lines are written here. Tomorrow's is for a run at midnight.
  const [key] = json(`${game} learn`)[0].exercises;
  const common = { version: 1, at: '2020-01-01T12:00:00.000Z', key, helped: false };
  const days = [0, 1].map((ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10));
  const record = {
    puzzles: [{ level: 1, solved: false }],
    daily: days.map((day) => ({ day, onItsDay: true, moves: [], result: { score: 1, par: 2 } })),
  };
  for (const [name, lines] of Object.entries(record))
    fs.appendFileSync(
      path.join(home, '.local/share/forza4-xtetris', game, `${name}.jsonl`),
      lines.map((line) => `\n${JSON.stringify({ ...common, ...line })}`).join(''),
    );
  return home;
});

const playedOnline = once(async (game) => {
  const { setup, moves } = GAMES[game];
  const host = start(`${game} host --listen 127.0.0.1:0 ${setup} --first 1 --first-to 2 --clock 5+3`);
  const { invite, watch } = await host.prints('invite');
  const [guest, watcher] = [invite, watch].map((code) => start(`${game} join ${code} --name Bruno`));
  await Promise.all([guest, watcher].map((caller) => caller.prints('link')));
  for (const [index, move] of moves.entries()) {
    [host, guest][index % 2].send(move);
    await Promise.all([host, guest].map((side) => side.prints('moves', (all) => all?.length > index)));
  }
  guest.send('say hello', 'clock', 'who', 'mute', 'oops', 'save', 'rematch');
  await host.prints('asks');
  host.send('no');
  await guest.prints('declined');
  guest.send('quit');
  await host.prints('left');
  const other = start(`${game} join ${invite} --name Carla`);
  await Promise.all([host, watcher].map((side) => side.prints('took')));
  return { host: host.all, callers: [guest, watcher, other].flatMap(({ all }) => all) };
});

async function visitClub(game: string): Promise<Printed[]> {
  const { setup, moves } = GAMES[game];
  const has = (key: string) => (object) => key in object;
  const club = await startClub();
  const [anna, bruno] = await Promise.all(
    ['anna', 'bruno'].map((name) => sshClient().enter(club, name, club.codeFor(name))),
  );
  const challenge = async (flags = '') => {
    anna.send(`challenge bruno ${game} ${setup} --first 1${flags}`);
    await anna.gets(has('challenged'));
  };
  await challenge(' --clock 3d --first-to 2');
  await bruno.gets(({ challenges }) => challenges?.length);
  for (const side of [anna, bruno]) await side.ask('challenges', has('sent'));
  bruno.send('decline anna');
  await anna.gets(has('declined'));
  await bruno.ask(`seek ${game} --casual`, has('seeking'));
  await challenge();
  await anna.ask('withdraw bruno', has('withdrawn'));
  await challenge();
  const { id } = await bruno.ask('accept anna', has('you'));
  await anna.gets(has('you'));
  for (const [index, move] of moves.entries()) {
    [anna, bruno][index % 2].send(move);
    await Promise.all([anna, bruno].map((side) => side.gets((state) => state.moves?.length > index)));
  }
  await anna.ask('say well played', has('said'));
  for (const [line, key] of [
    ['lobby', 'member'],
    ['say hello', 'said'],
    ['oops', 'error'],
    [`review ${id}`, 'member'],
    [`standings ${game}`, 'standings'],
    [`standings ${game} --rush`, 'runs'],
    [`league start ${game}`, 'games'],
    ['league', 'league'],
    ['playing', 'playing'],
    ['next', 'you'],
    ['resign', 'resigned'],
    ['lobby', 'member'],
    ['league end', 'league'],
    [`tournament new swiss ${game} --title Cup --clock 1d`, 'tournament'],
    ['tournament enter 2 anna bruno', 'tournament'],
    ['tournament start 2', 'tournament'],
    ['lobby', 'member'],
    ['void 4', 'result'],
    ['tournaments', 'tournaments'],
    ['tournament csv 2', 'csv'],
    ['games bruno', 'finished'],
    ['member bruno', 'ratings'],

    ['enrol pia --group 1A', 'enrolled'],
    ['slips', 'slips'],
    ['group', 'groups'],
    [`assign ${game} ${game === 'forza4' ? 'double-threat' : 'well'} --due Friday --group 1A`, 'assigned'],
    ['homework', 'homework'],
    ['progress', 'progress'],
    ['unassign 1', 'unassigned'],
    ['announce Hello', 'announced'],
    ['chat', 'chat'],
    ['chat log', 'chatLog'],
    ['chat delete 1', 'deleted'],
    ['chat off', 'chatOn'],
    ['report pia rude', 'reported'],
    ['blocked', 'blocks'],
    ['unblock pia', 'unblocked'],
    ['reports', 'reports'],
    ['reports close 1', 'reportClosed'],
    ['rename pia Pina', 'renamed'],
    ['promote Pina', 'promoted'],
    ['demote Pina', 'demoted'],
    ['erase Pina', 'erased'],
    ['joining off', 'joining'],
    ['newseason', 'season'],
    ['who', 'here'],
    ['keys', 'keys'],
    ['forget all', 'forgotten'],
    ['password', 'passwordChanged'],
    ['timezone UTC', 'timeZone'],
    ['silence bruno', 'silenced'],
    ['unsilence bruno', 'unsilenced'],
    ['reset bruno', 'reset'],
    ['remove bruno', 'removed'],
    ['removed', 'restorable'],
    ['restore bruno', 'restored'],
    ['newcode', 'code'],
  ])
    // These are more changes than a member may make at once.
    for (let answer; !(key in (answer = await anna.ask(line, (one) => key in one || 'retryMs' in one)));)
      await sleep(answer.retryMs);
  await Promise.all([club.kill('SIGTERM'), anna.gets(has('closed'))]);

  const seen = [...anna.all, ...bruno.all];
  const [isRemark, isState] = [has('grade'), has('you')];
  return [
    [['analyze', `${game} analyze`], seen.filter(isRemark)],
    [[...ONLINE, 'The club'], seen.filter(isState)],
    [
      ['Answers', 'Online games', 'The club', 'Organising'],
      seen.filter((one) => !isRemark(one) && !isState(one)),
    ],
    [['The club'], club.all],
  ];
}

const PAGE = fs.readFileSync(path.join(__dirname, '../../docs/json.md'), 'utf8');

/** For each table row, list item and paragraph under a heading, what it names as `key` or in `{"key": …}`. */
function namesUnder(heading: string): string[][] {
  const section = PAGE.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/json.md has no heading "${heading}"`);
  const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  return section
    .split(/\n(?=\n|\||- )/)
    .map((block) =>
      captured(block, /`([^`]+)`/g).flatMap((code) => [code, ...captured(code, /"([^"]+)":/g)]),
    );
}

/** Every key in a value as its path, such as `players.name`, with what it holds. Lists add nothing to a path. */
function keysIn(value: unknown, parent = ''): [key: string, value: unknown][] {
  if (Array.isArray(value)) return value.flatMap((item) => keysIn(item, parent));
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [parent + key, inner] as [string, unknown],
    ...keysIn(inner, `${parent}${key}.`),
  ]);
}

/** A nested key counts only beside the keys that hold it, so that a namesake elsewhere does not hide it. */
function undocumented([headings, objects]: Printed): string[] {
  const blocks = headings.flatMap(namesUnder);
  return keysIn(objects)
    .filter(([key]) => !blocks.some((names) => key.split('.').every((name) => names.includes(name))))
    .map(([key]) => `${key}, under ${headings.join(' or ')}`);
}

const commandsOf = once((game) =>
  [
    ...run(`${game} --help`)
      .stdout.split('\n\n')[1]
      .matchAll(/^ {2}\S+ (\S+)/gm),
  ].map(([, name]) => name),
);
const GAME_IDS = BOTH_GAMES.map(({ game }) => game.id);

test('every command of --help is tried here, or is listed as printing no JSON', () => {
  expect(new Set([...Object.keys(TRIALS), ...NO_JSON])).toEqual(new Set(GAME_IDS.flatMap(commandsOf)));
});

test.each(Object.keys(TRIALS))('every key that %s prints is documented', async (command) => {
  const { brings = [], ...trial } = TRIALS[command];
  const printed: Printed[] = [];
  for (const game of GAME_IDS)
    if (commandsOf(game).includes(command)) printed.push(...(await trial.run(game)));
  expect([...new Set(printed.flatMap(undocumented))]).toEqual([]);

  // A list that is always empty would hide the keys of its items.
  const keys = keysIn(printed.map(([, objects]) => objects));
  const filled = new Set(keys.flatMap(([key, value]) => (JSON.stringify(value) === '[]' ? [] : key)));
  // Only a long game has a reason that takes more moves to show. They are strings, so they hide no keys.
  filled.add('follows');
  // A class has mistakes only after reviews in a terminal. Its own tests name their keys, and those of the timed runs.
  if (command === 'club') filled.add('mistakes').add('runs');
  const wanted = new Set([...brings, ...keys.map(([key]) => key)]);
  expect({ neverFilled: [...wanted].filter((key) => !filled.has(key)) }).toEqual({ neverFilled: [] });
  expect(printed.filter(([, objects]) => objects.length === 0)).toEqual([]);
});

test.each(BOTH_GAMES)('every reason of $game.id is documented', ({ game }) => {
  const names = namesUnder(`${game.id} analyze`).flat();
  expect(Object.keys(game.coaching.reasons).filter((reason) => !names.includes(reason))).toEqual([]);
});
