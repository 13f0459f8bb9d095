import os from 'node:os';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { SEED_RANGE } from '../game/seeds';
import type { Arguments } from '../game/options';
import { Context } from '../app/context';
import { ThreadThinker } from '../runner/thinker';
import { errorCode } from '../storage/files';
import { currentFolder, dataFolder, settingsFile } from '../storage/folders';
import { detectColorDepth } from '../terminal/device/depth';
import { cliText as text } from './text';
import { supportsUnicode, systemLanguage } from '../basics/locale';
import { savesText } from '../storage/text';
import { join, LANGUAGES, type Wording } from '../basics/text';
import { UsageError, type Invocation } from '../app/command';
import { commandsOf } from './commands';
import { COMPLETE, completions } from './completion';
import { Output } from '../app/output';
import { glance, parseCommandLine, type CommandLine } from './parser';
import type { Product } from './product';

function createContext<G extends GameTypes>({ game, legacy }: Product<G>, flags: Arguments): Context<G> {
  return new Context(game, legacy, {
    cwd: currentFolder(),
    home: os.homedir(),
    dataFolder: dataFolder(game.id),
    settingsFile: settingsFile(),
    systemLanguage: systemLanguage(process.env),
    language: LANGUAGES.find((language) => language === flags.lang),
    ascii: flags.ascii !== undefined || !supportsUnicode(process.env, process.platform),
    thinker: new ThreadThinker(`#dist/lib/${game.id}/brain.js`),
    now: Date.now,
    freshSeed: () => Math.floor(Math.random() * SEED_RANGE),
  });
}

const wantsLines = ({ plain, json }: Arguments): boolean =>
  Boolean(plain || json) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';

function run<G extends GameTypes>(
  product: Product<G>,
  context: Context<G>,
  { command, args, named }: CommandLine<G>,
): Promise<number> {
  const output = new Output(context, process, args.json !== undefined);
  const fullScreen: Invocation<G>['fullScreen'] = async (begin) => {
    // Loaded late: terminal-kit is slow to start, and line mode has no use for it.
    const { runFullScreen } = await import('./full-screen');
    const depth = args['no-color'] ? 'none' : detectColorDepth(process.env);
    return runFullScreen(context, product.screens ?? [], depth, begin);
  };
  output.notice(context.settings.notice);
  return command.run({ context, args, named, output, fullScreen: wantsLines(args) ? undefined : fullScreen });
}

function causeOf(error: unknown): Wording {
  if (error instanceof Refusal) return error.text;
  const { code, syscall, message = String(error) } = Object(error) as NodeJS.ErrnoException;
  return code && syscall ? savesText.systemError(code, message) : text.crashed(message);
}

/** Runs a command to its exit. Whatever goes wrong ends as one line on standard error. */
export function main<G extends GameTypes>(product: Product<G>): void {
  const words = process.argv.slice(2);
  const commands = commandsOf(product);
  if (words[0] === COMPLETE)
    return completions(commands, words.slice(2)).forEach((offer) => console.log(offer));

  const glanced = glance(words, commands);
  const context = createContext(product, glanced.flags);
  const fail = (error: unknown): never => {
    new Output(context, process, false).notice(causeOf(error));
    process.exit(error instanceof UsageError ? 2 : 1);
  };
  process.on('uncaughtException', fail);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    // The reader has seen enough, as `head` does.
    if (errorCode(error) === 'EPIPE') process.exit(0);
    fail(new Refusal(join([text.output, causeOf(error)], ': ')));
  });
  const commandLine = parseCommandLine(product, commands, glanced, context.locale);
  void run(product, context, commandLine).then((status) => process.exit(status));
}
