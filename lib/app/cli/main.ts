import os from 'node:os';
import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { errorCode } from '../../saves/files';
import { dataFolder, settingsFile } from '../../saves/folders';
import { detectColorDepth } from '../../terminal/depth';
import { cliText as text } from '../../text/cli';
import { supportsUnicode, systemLanguage } from '../../text/locale';
import { savesText } from '../../text/saves';
import { join, LANGUAGES } from '../../text/text';
import { Context } from '../context';
import { ThreadThinker } from '../cpu/thinker';
import { Output } from '../line/output';
import type { Product } from '../product';
import { UsageError, type Arguments, type Invocation } from './command';
import { parseCommandLine, splitWords, type Words } from './parser';

function createContext<G extends GameTypes>({ game, legacy }: Product<G>, flags: Arguments): Context<G> {
  return new Context(game, legacy, {
    cwd: '.',
    home: os.homedir(),
    dataFolder: dataFolder(game.id),
    settingsFile: settingsFile(),
    systemLanguage: systemLanguage(process.env),
    language: LANGUAGES.find((language) => language === flags.lang),
    ascii: flags.ascii !== undefined || !supportsUnicode(process.env, process.platform),
  });
}

const wantsLines = ({ plain, json }: Arguments): boolean =>
  Boolean(plain || json) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';

const wantsManual = ({ positional: [first], flags }: Words): boolean =>
  ['help', 'completion'].includes(first) ||
  ['help', 'version', 'get-yargs-completions'].some((name) => name in flags);

async function run<G extends GameTypes>(
  product: Product<G>,
  context: Context<G>,
  words: Words,
): Promise<number> {
  if (wantsManual(words)) {
    // Loaded late: yargs lays out its help for every command that it runs, which would delay the first frame.
    const { printManual } = await import('./manual');
    await printManual(product, process.argv.slice(2), context.locale);
    return 0;
  }

  const { command, args, named } = parseCommandLine(words, product.commands);
  const output = new Output(context, process, args.json !== undefined);
  const thinker = new ThreadThinker();
  const fullScreen: Invocation<G>['fullScreen'] = async (begin) => {
    // Loaded late: terminal-kit is slow to start, and line mode has no use for it.
    const { runFullScreen } = await import('../shell/run');
    const depth = args['no-color'] ? 'none' : detectColorDepth(process.env);
    return runFullScreen(context, product.routes, { depth, thinker }, (shell) => {
      shell.warn(context.settings.notice);
      begin(shell);
    });
  };
  output.notice(context.settings.notice);
  const invocation = {
    context,
    args,
    named,
    output,
    thinker,
    fullScreen: wantsLines(args) ? undefined : fullScreen,
  };
  return command.run(invocation);
}

/** Runs a command to its exit. Whatever goes wrong ends as one line on standard error. */
export function main<G extends GameTypes>(product: Product<G>): void {
  const words = splitWords(process.argv.slice(2), product.commands);
  const context = createContext(product, words.flags);
  const fail = (error: unknown): never => {
    const cause =
      error instanceof Refusal
        ? error.text
        : text.crashed(error instanceof Error ? error.message : String(error));
    new Output(context, process, false).notice(cause);
    process.exit(error instanceof UsageError ? 2 : 1);
  };
  process.on('uncaughtException', fail);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    // The reader has seen enough, as `head` does.
    if (errorCode(error) === 'EPIPE') process.exit(0);
    fail(new Refusal(join([text.output, savesText.systemError(errorCode(error) ?? error.message)], ': ')));
  });
  void run(product, context, words).then((status) => process.exit(status));
}
