import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { newMatch } from '../../app';
import { pick, range, seededRandom, type Random } from '../../basics';
import { chooseMove } from '../../forza4/cpu/brain';
import { DrillScene } from '../../forza4/openings/scene';
import { BOOK_DISCS } from '../../forza4/people/tactics';
import { forza4Program } from '../../forza4/program';
import { BOARD_NAMES, BOARDS, formatMove, play, playDigits, type BoardName } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import { resultLine } from '../../profile';

import { boardScene } from '../../study';
import { ANNA, CPU, forza4Match } from '../samples';
import { Simulator } from '../simulator';
import { entry, fastestRatio, sees, timeStart } from './processes';
import type { BenchPart, Figure } from './report';

const SEED = 31_000;
const GAME = 'play --p2 easy --first 1';
const STARTS = 7;
const RESULTS = 10_000;
const DIFFERENT_GAMES = 500;
const RATING = 900;
const ARROWS = 500;
const REASONS = ['review', 'explain'];
/** In first frames of a game against the CPU. A start also starts the solver's thread, and loads the book. */
const BOUNDS = { answer: 1, start: 3, arrow: 1.5 };

type Screen = Simulator<Forza4>;

/** A game between two of the model's people, as digits. */
function playedGame(board: BoardName, random: Random, discs = Infinity): string {
  let state = playDigits(board, '');
  while (state.turn !== null && state.moves.length < discs)
    state = play(state, chooseMove(state, RATING, random));
  return state.moves.map(formatMove).join('');
}

function writeRecord(folder: string, board: BoardName): void {
  const random = seededRandom(SEED);
  const games = range(DIFFERENT_GAMES).map((index) =>
    forza4Match(playedGame(board, random), index % 2 ? [CPU, ANNA] : [ANNA, CPU], board),
  );
  const lines = range(RESULTS).map((index) =>
    resultLine({ ...games[index % games.length], id: `g${index}` }, index % 2 ? 1 : 0, index * 1000),
  );
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'results.jsonl'), `${lines.join('\n')}\n`);
}

function screenIn(folder: string): Screen {
  const screen = new Simulator(forza4Program, { folder }).openMenu();
  screen.app.changeSettings(() => ({ animations: false }));
  return screen;
}

/** The processor's milliseconds. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** From some keys until the whole answer has been drawn. */
const timeKeys = (screen: Screen, keys: string): Promise<number> => timed(() => screen.press(keys).settle());

async function openBoard(screen: Screen, board: BoardName): Promise<void> {
  const { app } = screen;
  const empty = newMatch(app.context, { setup: { board, first: 0 }, starter: 0, seed: 0 });
  app.handle(() => app.go(boardScene(app, empty)));
  await screen.settle();
}

/** Each move of people's openings, up to the last position whose columns are all in the book. */
async function explorerTimes(screen: Screen, board: BoardName, openings: number): Promise<number[]> {
  const times: number[] = [];
  for (const index of range(openings)) {
    await openBoard(screen, board);
    for (const digit of playedGame(board, seededRandom(SEED + 1, index), BOOK_DISCS - 1))
      times.push(await timeKeys(screen, digit));
  }
  return times;
}

/** The first try is any column, so many are wrong. The coach's reason, which looks past the book, is timed by itself. */
async function drillTimes(
  screen: Screen,
  board: BoardName,
  rounds: number,
): Promise<Record<'times' | 'reasons', number[]>> {
  const { app } = screen;
  const random = seededRandom(SEED + 2);
  const [times, reasons] = [[], []] as number[][];
  async function answerTo(key: string): Promise<void> {
    await screen.press(key).written();
    while (screen.pending && !REASONS.includes(screen.pending.question.task)) await screen.answer();
  }
  app.handle(() => app.go(new DrillScene(app, { board, seed: String(SEED) })));
  await screen.settle();
  for (let round = 0; round < rounds;) {
    const isOver = screen.text.includes('Round over');
    const right = /Play column (\d)/.exec(screen.text)?.[1];
    const key = isOver ? 'n' : (right ?? formatMove(pick(random, range(BOARDS[board].width))));
    round += Number(isOver);
    times.push(await timed(() => answerTo(key)));
    if (screen.pending) reasons.push(await timed(() => screen.settle()));
  }
  return { times, reasons };
}

async function arrowTime(screen: Screen, board: BoardName): Promise<number> {
  await openBoard(screen, board);
  const times: number[] = [];
  while (times.length < STARTS) times.push(await timeKeys(screen, Array(ARROWS).fill('right').join(' ')));
  return Math.min(...times);
}

function answers(work: string, times: readonly number[], firstFrame: number): Figure {
  const ratios = times.map((time) => time / firstFrame).sort((a, b) => a - b);
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => ratios[Math.ceil(share * ratios.length) - 1]);
  return {
    work,
    measured: `${median.toFixed(2)}x a first frame, 99% within ${most.toFixed(2)}x, ${worst.toFixed(2)}x at worst, of ${times.length}`,
    target: `${BOUNDS.answer}x at worst`,
    met: worst <= BOUNDS.answer,
  };
}

const ratioFigure = (work: string, ratio: number, of: string, bound: number): Figure => ({
  work,
  measured: `${ratio.toFixed(2)}x ${of}`,
  target: `at most ${bound}x`,
  met: ratio <= bound,
});

export const forza4OpeningsBench: BenchPart = async function* ({ games }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  for (const board of BOARD_NAMES) {
    const [fresh, long] = ['fresh', 'long'].map((name) => path.join(folder, `${name}-${board}`));
    const [newcomer, regular] = [fresh, long].map(screenIn);
    writeRecord(regular.app.context.library.folder, board);
    // A command that is started in that folder finds the same record.
    const link = path.join(long, '.local/share/forza4-xtetris');
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(regular.app.context.profile.files.folder, link);
    const start = (home: string, command: string, words: string) => (): Promise<number> =>
      timeStart([entry('forza4'), ...command.split(' '), '--board', board], home, sees(words));

    const firstFrames: number[] = [];
    while (firstFrames.length < STARTS) firstFrames.push(await start(fresh, GAME, 'help')());
    const firstFrame = Math.min(...firstFrames);
    for (const [home, record] of [
      [fresh, 'no games'],
      [long, `${RESULTS} results`],
    ])
      for (const [command, words] of [
        ['explore', 'win'],
        ['drill', 'Round'],
      ]) {
        const ratio = await fastestRatio(STARTS, start(home, command, words), start(home, GAME, 'help'));
        yield ratioFigure(
          `${board}, start of ${command}, ${record}`,
          ratio,
          'a first frame with the same',
          BOUNDS.start,
        );
      }
    const arrows = (await arrowTime(regular, board)) / (await arrowTime(newcomer, board));
    yield ratioFigure(`${board}, an arrow key, ${RESULTS} results`, arrows, 'that with none', BOUNDS.arrow);
    yield answers(
      `${board}, explorer, ${RESULTS} results`,
      await explorerTimes(regular, board, games),
      firstFrame,
    );
    const { times, reasons } = await drillTimes(regular, board, games);
    yield answers(`${board}, drill, ${RESULTS} results`, times, firstFrame);
    yield { ...answers(`${board}, the coach's reason that follows`, reasons, firstFrame), target: undefined };
  }
  fs.rmSync(folder, { recursive: true });
};
