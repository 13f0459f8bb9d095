import { spawn, type IPty } from 'node-pty';

export const entry = (game: string): string => require.resolve(`#dist/bin/${game}.js`);

/** A bare environment: NODE_EXTRA_CA_CERTS alone would triple the baseline. */
export const launch = (args: string[], home: string): IPty =>
  spawn(process.execPath, args, {
    cols: 80,
    rows: 24,
    cwd: home,
    name: 'xterm-256color',
    env: { HOME: home, LANG: 'C.UTF-8' },
  });

/** Resolves when `words` have arrived. The key line is the last of a frame. */
export const sees =
  (words: string) =>
  (child: IPty): Promise<void> =>
    new Promise((resolve) => {
      let output = '';
      child.onData((data) => (output += data).includes(words) && resolve());
    });

export const exit = (child: IPty): Promise<unknown> => new Promise((resolve) => child.onExit(resolve));

/** Milliseconds from the start of a process until something has happened. */
export async function timeStart(
  args: string[],
  home: string,
  until: (child: IPty) => Promise<unknown>,
): Promise<number> {
  const began = performance.now();
  const child = launch(args, home);
  const exited = exit(child);
  await until(child);
  const elapsed = performance.now() - began;
  child.kill();
  await exited;
  return elapsed;
}

/** The ratio of the fastest of alternating runs. Other work on the machine only ever adds time. */
export async function fastestRatio(
  runs: number,
  work: () => Promise<number>,
  baseline: () => Promise<number>,
): Promise<number> {
  const [works, baselines] = [[], []] as number[][];
  while (works.length < runs) {
    baselines.push(await baseline());
    works.push(await work());
  }
  return Math.min(...works) / Math.min(...baselines);
}
