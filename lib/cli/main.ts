import { version } from '#package';
import { Context, LineInput, Output, REAL_WORLD, UsageError, type Command, type Invocation } from '../app';
import { attempt, join, LANGUAGES, Refusal, supportsUnicode, systemLanguage, t } from '../basics';
import type { Text, Wording } from '../basics';
import type { Arguments, GameTypes } from '../game';
import { readLines } from '../line-mode/line-reader';
import { Profiles } from '../profile';
import { latestOnly, machineLack, Threads } from '../runner';
import { currentFolder, dataFolder, errorCode, homeFolder, savesText, settingsFile } from '../storage';
import { detectColorDepth } from '../terminal/device/depth';
import { commandsOf } from './commands';
import { helpFor } from './help';
import { parseCommandLine, type CommandLine } from './parser';
import { forProfile } from './profiles';
import type { Program } from './program';

const text = {
  seeHelp: (problem: Text, command: string): Text =>
    t(`${problem.en} (see ${command} --help)`, `${problem.it} (vedi ${command} --help)`),
  crashed: (cause: string): Text => t(`Unexpected error: ${cause}`, `Errore imprevisto: ${cause}`),
};

/** That of the first profile, or of the one that the command line means. A `Refusal` says why there is no such one. */
function createContext<G extends GameTypes>(
  { game, legacy }: Program<G>,
  flags: Arguments,
): [Context<G>, Refusal?] {
  const files = { folder: dataFolder(), settingsFile: settingsFile() };
  const profiles = new Profiles(files, (): string => first.playerName);
  const surroundings = {
    cwd: currentFolder(),
    home: homeFolder(),
    writes: process.stdin.isTTY === true,
    systemLanguage: systemLanguage(process.env),
    language: LANGUAGES.find((language) => language === flags.lang),
    ascii: flags.ascii !== undefined || !supportsUnicode(process.env, process.platform),
    thinker: latestOnly(new Threads().thinkerFor(game.id)),
    profiles,
    ...REAL_WORLD,
  };
  const first = new Context(game, legacy, surroundings, files);
  const meant = attempt(() => forProfile(first, profiles, flags));
  return meant instanceof Refusal ? [first, meant] : [meant];
}

const hasTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

const wantsLines = ({ plain, json }: Arguments): boolean => Boolean(plain || json) || !hasTerminal();

const wantsEditor = ({ plain, json }: Arguments): boolean => Boolean(plain && !json) && hasTerminal();

/** Returns the exit status. */
async function run<G extends GameTypes>(
  program: Program<G>,
  commands: readonly Command<G>[],
  context: Context<G>,
  { command, args, named, problem }: CommandLine<G>,
  noProfile?: Refusal,
): Promise<number> {
  const { id } = program.game;
  if (problem) throw new UsageError(text.seeHelp(problem, named ? `${id} ${command.name}` : id));
  const editor = wantsEditor(args) ? new (await import('./local-editor')).LocalEditor() : undefined;
  const output = new Output(context, editor?.streams ?? process, args.json !== undefined);
  if (args.help || args.version) {
    const topic = named ? command : undefined;
    await output.write(`${args.help ? await helpFor(program, commands, topic, context.locale) : version}\n`);
    return 0;
  }
  if (noProfile) throw noProfile;
  const fullScreen: Invocation<G>['fullScreen'] = async (begin) => {
    // Loaded late: terminal-kit is slow to start, and line mode has no use for it.
    const { runFullScreen } = await import('./full-screen');
    const depth = args['no-color'] ? 'none' : detectColorDepth(process.env);
    return runFullScreen(context, program.screens ?? [], depth, begin);
  };
  output.notice(context.settings.notice);
  context.warn = (cause) => output.notice(cause);
  const input = new LineInput(
    () => editor?.lines() ?? readLines(process.stdin),
    process.stdin.isTTY === true,
  );
  return command
    .run({
      context,
      args,
      named,
      input,
      output,
      fullScreen: wantsLines(args) ? undefined : fullScreen,
    })
    .finally(() => editor?.close());
}

function causeOf(thrown: unknown): Wording {
  if (thrown instanceof Refusal) return thrown.text;
  const error = Object(thrown) as NodeJS.ErrnoException;
  const { code, syscall, message = String(thrown) } = error;
  return code && syscall
    ? savesText.systemError(code, message)
    : (machineLack(error) ?? text.crashed(message));
}

/** `process.exit` drops what a slow reader has not yet taken from a pipe. */
function exitWhenWritten(status: number): void {
  const written = [process.stdout, process.stderr].map(
    (stream) => new Promise((resolve) => stream.write('', resolve)),
  );
  void Promise.all(written).then(() => process.exit(status));
}

/** Runs a command to its exit. Whatever goes wrong ends as one line on standard error. */
export function main<G extends GameTypes>(program: Program<G>): void {
  const commands = commandsOf(program);
  const commandLine = parseCommandLine(commands, process.argv.slice(2));
  // An invite holds the playing code, and every user of the machine can list a process's arguments.
  if (commandLine.args.INVITE) process.title = `${program.game.id} ${commandLine.command.name}`;
  const [context, noProfile] = createContext(program, commandLine.args);

  let ending = false;
  const end = (status: number, cause?: Wording): void => {
    if (ending) return;
    ending = true;
    new Output(context, process, false).notice(cause);
    exitWhenWritten(status);
  };
  const fail = (error: unknown): void => end(error instanceof UsageError ? 2 : 1, causeOf(error));
  process.on('uncaughtException', fail);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    // The reader has seen enough, as `head` does.
    if (errorCode(error) === 'EPIPE') end(0);
    else end(1, join(['standard output', causeOf(error)], ': '));
  });
  run(program, commands, context, commandLine, noProfile)
    .finally(() => context.idle())
    .then(end, fail);
}
