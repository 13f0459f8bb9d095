import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../basics';
import type { Figure } from './report';

const TARGETS = { median: 15, worst: 60, megabytes: 200, differing: 0.95 };
/** A bare Node is timed once for this many puzzles. */
const PUZZLES_PER_BASELINE = 4;

interface Run {
  readonly output: string;
  readonly time: number;
  readonly megabytes: number;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In a bare environment: NODE_EXTRA_CA_CERTS alone would triple the baseline. */
export function runNode(args: readonly string[]): Run {
  const home = mkdtempSync(join(tmpdir(), 'puzzles-'));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--require', require.resolve('#dist/lib/dev/bench/usage.js'), ...args],
    { input: '', encoding: 'utf8', env: { HOME: home } },
  );
  rmSync(home, { recursive: true });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { output: stdout, time: userCPUTime + systemCPUTime, megabytes: maxRSS / 1024 };
}

/** Runs a command that poses a puzzle afresh for each seed. Returns the figure, and the ID of each puzzle. */
export function freshRuns(
  work: string,
  game: string,
  seeds: number,
  argsOf: (seed: number) => string[],
): [Figure, string[]] {
  const baselines: number[] = [];
  const runs = range(seeds).map((seed) => {
    if (seed % PUZZLES_PER_BASELINE === 0) baselines.push(runNode(['-e', '0']).time);
    return runNode([require.resolve(`#dist/bin/${game}.js`), ...argsOf(seed), '--json']);
  });
  const ids = runs.map(({ output }) => (JSON.parse(output) as { puzzle: { id: string } }).puzzle.id);
  const times = runs.map(({ time }) => time / median(baselines));
  const [typical, worst] = [median(times), Math.max(...times)];
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const differing = new Set(ids).size / seeds;
  const figure = {
    work,
    measured: `${typical.toFixed(1)}x node -e 0, ${worst.toFixed(0)}x at worst, ${megabytes.toFixed(0)} MB, ${(100 * differing).toFixed(0)}% differ`,
    target: `${TARGETS.median}x, ${TARGETS.worst}x, ${TARGETS.megabytes} MB, ${100 * TARGETS.differing}%`,
    met:
      typical <= TARGETS.median &&
      worst <= TARGETS.worst &&
      megabytes <= TARGETS.megabytes &&
      differing >= TARGETS.differing,
  };
  return [figure, ids];
}

export const firstPuzzles = (
  game: string,
  level: number,
  seeds: number,
  flagsOf: (seed: number) => string[] = () => [],
): [Figure, string[]] =>
  freshRuns(`${game}, first puzzle of level ${level}`, game, seeds, (seed) => [
    ...['puzzle', '--level', `${level}`, '--seed', `${seed}`],
    ...flagsOf(seed),
  ]);
