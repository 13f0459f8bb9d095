// How long a quick player waits during a timed run, beside the time that the menu's first frame takes.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../basics';
import { brain as forza4Brain } from '../../forza4/brain';
import { forza4 } from '../../forza4/game';
import type { Game, GameTypes, PuzzleMaker } from '../../game';
import { notationOf } from '../../study';
import { brain as xtetrisBrain } from '../../xtetris/brain';
import { xtetris } from '../../xtetris/game';
import { entry, sees, timeStart } from './processes';
import type { BenchPart, Figure } from './report';

const RUNS = 3;
const FIRST_SEED = 7000;
/** Enough to reach the highest level. */
const PUZZLES = 18;
/** Quicker than a person can read a new position. */
const LOOK_MS = 1000;

interface Printed {
  readonly puzzle: { readonly id: string; readonly status: string };
  readonly players: readonly unknown[];
}

/** The milliseconds from each puzzle's last move to the next puzzle, which include the verdict. */
async function waitsInRun<G extends GameTypes>(
  game: Game<G>,
  maker: PuzzleMaker<G>,
  seed: number,
  home: string,
): Promise<number[]> {
  const args = [entry(game.id), 'rush', '--json', '--seed', `${seed}`];
  const child = spawn(process.execPath, args, { env: { HOME: home }, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const read = async (): Promise<Printed> => JSON.parse((await lines.next()).value);
  const waits: number[] = [];
  for (let { puzzle, players } = await read(); waits.length < PUZZLES;) {
    const look = sleep(LOOK_MS);
    const moves = maker.solution(notationOf(game).parseId(puzzle.id), []).map(game.formatMove);
    await look;
    const own = moves.filter((_, index) => index % players.length === 0);
    for (const move of own.slice(0, -1)) {
      child.stdin.write(`${move}\n`);
      for (let printed = 0; printed < players.length; printed++) await read();
    }
    const began = performance.now();
    child.stdin.write(`${own.at(-1)}\n`);
    if ((await read()).puzzle.status !== 'solved') throw new Error(`${puzzle.id} was not solved`);
    ({ puzzle, players } = await read());
    waits.push(performance.now() - began);
  }
  child.kill();
  return waits;
}

async function figureOf<G extends GameTypes>(game: Game<G>, maker: PuzzleMaker<G>): Promise<Figure> {
  const home = mkdtempSync(path.join(tmpdir(), 'rush-'));
  const [frames, waits]: number[][] = [[], []];
  for (const run of range(RUNS)) {
    frames.push(await timeStart([entry(game.id)], home, sees('help')));
    waits.push(...(await waitsInRun(game, maker, FIRST_SEED + run, home)));
  }
  rmSync(home, { recursive: true });
  const ratios = waits.map((wait) => wait / Math.min(...frames)).sort((a, b) => a - b);
  const [median, worst] = [ratios[ratios.length >> 1], ratios[ratios.length - 1]];
  return {
    work: `${game.id}: from a last move to the next of ${waits.length} puzzles`,
    measured: `${median.toFixed(2)}x the first frame, ${worst.toFixed(2)}x at worst`,
    target: '1x',
    met: worst <= 1,
  };
}

export const rushBench: BenchPart = async function* () {
  yield await figureOf(forza4, forza4Brain);
  yield await figureOf(xtetris, xtetrisBrain);
};
