import { spawnSync } from 'node:child_process';
import { sum } from '../../basics';

export interface Run {
  readonly output: string;
  /** Processor time, which other work on the machine disturbs less than it does the clock. */
  readonly seconds: number;
}

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The shell command that runs the built game. */
export const forza4Command = (args: string, nodeArgs: readonly string[] = []): string =>
  `${[process.execPath, ...nodeArgs, require.resolve('#dist/bin/forza4.js')].map(quote).join(' ')} ${args}`;

function shell(script: string, input: string): { stdout: string; lastNotice: string } {
  const { status, stdout, stderr } = spawnSync('sh', ['-ec', script], { input, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${script} failed: ${stderr}`);
  return { stdout, lastNotice: stderr.trim().split('\n').at(-1) ?? '' };
}

/** The last line of the shell's `times` is the user and system time of its children, as `1m2.5s`. */
export function timeCommand(command: string, input: string): Run {
  const { stdout, lastNotice } = shell(`${command}; times >&2`, input);
  const times = [...lastNotice.matchAll(/(\d+)m([\d.]+)s/g)];
  return { output: stdout, seconds: sum(times.map(([, minutes, seconds]) => 60 * +minutes + +seconds)) };
}

export function peakMegabytes(args: string, input: string): number {
  const command = forza4Command(args, ['--require', require.resolve('./usage')]);
  return (JSON.parse(shell(command, input).lastNotice) as NodeJS.ResourceUsage).maxRSS / 1024;
}
