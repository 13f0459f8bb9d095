import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { range } from '../../basics';
import type { Match } from '../../game';
import { LIMITS } from '../../online/limits';
import { call } from '../../online/link/caller';
import { dial } from '../../online/link/dial';
import { parseInvite } from '../../online/link/invite';
import { deriveKey } from '../../online/link/key';
import { hostGame, joinGame } from '../../online/start';
import { startGame } from '../../play/start';
import type { Handle } from '../../runner';
import { formatDocument } from '../../saves';
import { xtetris } from '../../xtetris/game';
import type { XTetris } from '../../xtetris/types';
import { LOOPBACK, machineAt } from '../machine';
import { ANNA, BRUNO, xtetrisMatch } from '../samples';
import type { BenchPart } from './report';
import { PIECES, wholeGame } from './saves';

const [EARLY, LATE] = [20, 2000];
const ROUNDS = 10;
/** Moves timed in each round, around the early and the late one. */
const SPAN = 20;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

const changeIn = (handle: Handle<XTetris>): Promise<number> =>
  new Promise((resolve) => {
    const stop = handle.listen(({ type }) => {
      if (type !== 'changed') return;
      stop();
      resolve(performance.now());
    });
  });

/** For each move of `moves`, the time until the other seat's side has saved it and can show it. */
async function timeMoves(seats: Handle<XTetris>[], moves: readonly string[]): Promise<number[]> {
  const times = [];
  for (const [index, move] of moves.entries()) {
    const [mover, other] = index % 2 === 0 ? seats : seats.toReversed();
    const shown = Promise.all([changeIn(other), changeIn(mover)]);
    const began = performance.now();
    mover.act({ type: 'move', move: xtetris.parseMove(move) });
    times.push((await shown)[0] - began);
    await mover.settled();
  }
  return times;
}

/** The host's moves, which are the slower ones: they are saved twice before the guest sees them. */
async function timeBothWays(home: () => string, match: Match<XTetris>, moves: string[]): Promise<number[][]> {
  const { handle: local } = startGame(machineAt(xtetris, home()), { match });
  const host = await hostGame(machineAt(xtetris, home()), { match }, { listen: LOOPBACK });
  const guest = await joinGame(
    machineAt(xtetris, home()),
    parseInvite(host.link?.invites?.play[0].invite ?? ''),
  );
  const times = [await timeMoves([local, local], moves), await timeMoves([host.handle, guest.handle], moves)];
  await Promise.all([guest.link?.close(), host.link?.close()]);
  return times.map((list) => list.filter((_, index) => index % 2 === 0));
}

/** In MB, for a real `host` that plays a move in front of a full house. */
async function peakWithWatchers(home: string, match: Match<XTetris>, move: string): Promise<number> {
  fs.writeFileSync(path.join(home, 'game.json'), formatDocument(match));
  const words = ['host', 'game.json', '--json', '--listen', `${LOOPBACK.address}:0`];
  const host = spawn(
    process.execPath,
    ['--import', REPORT_PEAK, require.resolve('#dist/bin/xtetris.js'), ...words],
    {
      cwd: home,
      env: { HOME: home },
    },
  );
  const [firstLine] = await once(createInterface(host.stdout), 'line');
  const invite = parseInvite(JSON.parse(firstLine).watch);
  const key = await deriveKey(invite.code);
  const watch = (): ReturnType<typeof call> =>
    call({ rules: xtetris, language: 'en', invite, name: '', dial: (signal) => dial(invite, key, signal) });
  const watchers = await Promise.all(range(LIMITS.watchers).map(watch));
  const peak = once(host.stderr, 'data');
  host.stdin.end(`${move}\n`);
  await Promise.all(watchers.map(({ channel }) => channel.serve(() => true)));
  return Number(await peak) / 1024;
}

export const networkBench: BenchPart = async function* () {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  const home = (): string => fs.mkdtempSync(root + path.sep);
  const moves = wholeGame('versus', PIECES);
  const after = (played: number): Match<XTetris> =>
    xtetrisMatch(moves.slice(0, played), [ANNA, BRUNO], PIECES);
  const stages = [EARLY, LATE].map((move) => ({ move, local: [] as number[], online: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { move, local, online } of stages) {
      const first = move - SPAN / 2;
      const [here, there] = await timeBothWays(home, after(first), moves.slice(first, first + SPAN));
      local.push(...here);
      online.push(...there);
    }
  }
  for (const { move, local, online } of stages) {
    const ratio = median(online) / median(local);
    const measured = `${ratio.toFixed(1)}x (${median(online).toFixed(1)} ms)`;
    yield { work: `move ${move} to the guest, against a local one`, measured, target: '3x', met: ratio <= 3 };
  }
  const [growth, localGrowth] = (['online', 'local'] as const).map(
    (kind) => median(stages[1][kind]) / median(stages[0][kind]),
  );
  yield {
    work: `move ${LATE} against move ${EARLY}`,
    measured: `${growth.toFixed(2)}x (a local one: ${localGrowth.toFixed(2)}x)`,
    target: '1x, give or take 5%',
    met: growth < 1.05,
  };

  const peak = await peakWithWatchers(home(), after(LATE), moves[LATE]);
  const measured = `${Math.round(peak)} MB`;
  yield {
    work: `host's peak memory with ${LIMITS.watchers} watchers`,
    measured,
    target: '150 MB',
    met: peak < 150,
  };
  fs.rmSync(root, { recursive: true });
};
