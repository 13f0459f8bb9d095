import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from 'node-pty';
import { createEmulator, screenText } from '../emulator';
import { scratch } from './fixtures';

export const entry = (game: string) => require.resolve(`#dist/bin/${game}.js`);

export const environment = (home: string) => ({
  PATH: process.env.PATH,
  HOME: home,
  LANG: 'C.UTF-8',
  TZ: 'UTC',
});

/** Runs a built command, such as `forza4 show save.txt`, with pipes for its streams. */
export function run(commandLine: string | string[], { input = '', home = scratch(), env = {} } = {}) {
  const [game, ...args] = Array.isArray(commandLine) ? commandLine : commandLine.split(' ');
  const options = { input, cwd: home, env: { ...environment(home), ...env }, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [entry(game), ...args], options);
  const objects = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, objects };
}

/** An interactive shell in a real pseudo-terminal, with both games as commands. */
export class Pane {
  output = '';
  readonly emulator = createEmulator({ width: 80, height: 24 });
  private readonly shell;

  constructor(
    readonly home = scratch(),
    env = {},
  ) {
    const options = { cols: 80, rows: 24, cwd: home, name: 'xterm-256color' };
    const variables = { ...environment(home), PS1: 'ready> ', HISTFILE: '/dev/null', ...env };
    this.shell = spawn('bash', ['--norc', '--noprofile', '--noediting'], { ...options, env: variables });
    this.shell.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    panes.push(this);
  }

  get screen() {
    return screenText(this.emulator);
  }

  get isFullScreen() {
    return this.emulator.buffer.active.type === 'alternate';
  }

  get pid() {
    return Number(/pid=(\d+)/.exec(this.output)?.[1]);
  }

  send(bytes: string | Buffer) {
    this.shell.write(bytes);
  }

  resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    this.shell.resize(columns, rows);
  }

  async launch(commandLine: string, { before = '', nodeFlags = '' } = {}) {
    const [game, ...args] = commandLine.split(' ');
    await this.see(/ready> ?$/m);
    this.send(
      `sh -c 'echo pid=$$; ${before} exec "$0" ${nodeFlags} "$@"' '${process.execPath}' '${entry(game)}' ${args.join(' ')}\n`,
    );
    return this;
  }

  async until(holds: () => boolean, what: string) {
    for (let tries = 0; tries < 1500 && !holds(); tries++) await sleep(20);
    if (!holds()) throw new Error(`Never saw ${what} in:\n${this.screen}`);
  }

  see(pattern: RegExp) {
    return this.until(() => pattern.test(this.screen), String(pattern));
  }

  /** The exit status that the shell got, once the screen, cursor, colours and echo are back. */
  async restoredStatus() {
    await this.until(() => !this.isFullScreen && /ready>\n*$/.test(this.screen), 'the prompt');
    const gameOutput = this.output;
    this.send(`echo "status=$? modes=$(stty -a | tr ' ' '\\n' | grep -cx -e icanon -e echo)."\n`);
    await this.see(/status=\d+ modes=2\.\nready>\n*$/);
    const after = (sequence: string) => gameOutput.lastIndexOf(sequence);
    expect(after('\x1b[?25h')).toBeGreaterThan(after('\x1b[?25l'));
    expect(after('\x1b[0m')).toBeGreaterThan(Math.max(after('\x1b[38;'), after('\x1b[48;')));
    return Number(/status=(\d+) modes=2\.\nready>\n*$/.exec(this.screen)?.[1]);
  }

  /** As when the window is closed. */
  close() {
    this.shell.kill('SIGHUP');
  }
}

const panes: Pane[] = [];
afterEach(() => panes.splice(0).forEach((pane) => pane.close()));
