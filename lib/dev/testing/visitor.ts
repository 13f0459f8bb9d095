import path from 'node:path';
import { PassThrough } from 'node:stream';
import { App, Context, LineInput, Output, REAL_WORLD, type Surroundings } from '../../app';
import { commandsOf } from '../../cli/commands';
import { parseCommandLine } from '../../cli/parser';
import type { Program } from '../../cli/program';
import { routes } from '../../cli/routes';
import type { GameTypes } from '../../game';
import type { ProfileFiles } from '../../profile';
import { answer } from '../../runner';
import { Simulator } from '../simulator';
import { scratch } from './fixtures';

/** Someone at a club, without the club. As there, each command and each screen gets a context of its own. */
export class Visitor<G extends GameTypes> {
  constructor(
    private readonly program: Program<G>,
    private readonly files: ProfileFiles = inFolder(scratch()),
    private readonly surroundings: Partial<Surroundings> = {},
  ) {}

  context(more: Partial<Surroundings> = {}): Context<G> {
    const { game } = this.program;
    const ask = async (question) => answer((await import(`#dist/lib/${game.id}/brain.js`)).brain, question);
    const usual = { cwd: '', home: '', writes: true, systemLanguage: 'en', ascii: false } as const;
    const visitor = { mostSaves: 500 };
    const all = { ...REAL_WORLD, ...usual, thinker: { ask }, visitor, ...more, ...this.surroundings };
    return new Context(game, undefined, all, this.files);
  }

  /** Runs a command in JSON lines. A function among `typed` is called when the next line is wanted. */
  async run(commandLine: string, ...typed: (string | (() => unknown))[]) {
    const context = this.context();
    const { args, command } = parseCommandLine(commandsOf(this.program), commandLine.split(' '));
    async function* lines() {
      for (const line of typed)
        if (typeof line === 'string') yield line;
        else await line();
    }
    const streams = { stdout: new PassThrough(), stderr: new PassThrough() };
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      streams[name].on('data', (data) => (printed[name] += data));
    const output = new Output(context, streams, true);
    context.warn = (cause) => output.notice(cause);
    await command?.run({ context, args, named: true, input: new LineInput(lines, false), output });
    await context.idle();
    const objects = printed.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return { objects, last: objects.at(-1), stderr: printed.stderr };
  }

  screen(date?: Date): Simulator<G> {
    return new Simulator(
      this.program,
      { folder: scratch(), date },
      (device, { surroundings }) =>
        new App(
          device,
          this.context({ ...surroundings, profiles: undefined }),
          routes(),
          this.program.screens ?? [],
        ),
    );
  }
}

const inFolder = (folder: string): ProfileFiles => ({
  folder,
  settingsFile: path.join(folder, 'settings.json'),
});
