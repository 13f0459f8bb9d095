// The command `rush`, and a timed run in line mode.
import { termOptions, UsageError, type Command, type Postscript } from '../../app';
import { excerpt, join, present, Refusal, sentences, t, type Text } from '../../basics';
import { formatTimeLeft, isDecided, numberIn, optionsWith, sessionText } from '../../game';
import type { Game, GameTypes, Session } from '../../game';
import { playLines } from '../../line-mode/line-mode';
import { USUAL_RUN_MINUTES } from '../../profile';
import { describePuzzle, type LineInvocation } from '../puzzles/lines';
import type { PosedPuzzle } from '../puzzles/posed';
import { puzzleText } from '../puzzles/text';
import { Run } from './run';
import { RunMenu } from './scenes';

const MOST_MINUTES = 60;

const text = {
  command: t('Solve puzzles against the clock', 'Risolvi problemi contro il tempo'),
  minutes: t(
    `How long the run lasts; by default ${USUAL_RUN_MINUTES}`,
    `Quanto dura la corsa; predefinito: ${USUAL_RUN_MINUTES}`,
  ),
  badMinutes: (typed: string): Text =>
    t(
      `--minutes takes a number above 0 and up to ${MOST_MINUTES}, such as 3 or 0.5, not "${typed}"`,
      `--minutes vuole un numero sopra 0 e fino a ${MOST_MINUTES}, come 3 o 0,5, non "${typed}"`,
    ),
  words: t('Other commands: board, help, quit.', 'Altri comandi: griglia, aiuto, esci.'),
  left: ({ en, it }: Text): Text => t(`${en} left`, `restano ${it}`),
  replay: t('To replay a miss: ', 'Per rigiocare un errore: '),
};

function parseMinutes(typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  const minutes = /^\d*[.,]?\d+$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : 0;
  if (minutes <= 0 || minutes > MOST_MINUTES) throw new UsageError(text.badMinutes(excerpt(typed)));
  return minutes;
}

function postscriptOf<G extends GameTypes>(
  game: Game<G>,
  run: Run<G>,
  { puzzle }: PosedPuzzle<G>,
  { verdict }: Session<G>,
): Postscript {
  const { status = 'open', explanation } = verdict ?? {};
  const { keys, goal } = describePuzzle(game, puzzle, status);
  const { solved, failed, left, ending, best } = run;
  const missed = failed.map(({ key }) => key);
  const rush = { solved, failed: failed.length, over: ending !== undefined, left, best, missed };
  const outcome = status !== 'open' && sentences(puzzleText[status], explanation?.sentence);
  const lines = ending
    ? [outcome, run.result, ...missed.map((id) => join([text.replay, `${game.id} puzzle ${id}`]))]
    : [outcome || goal, !outcome && join([run.tally, text.left(formatTimeLeft(left))], ', ')];
  return { keys: { ...keys, rush }, lines: present(...lines) };
}

async function runByLines<G extends GameTypes>(invocation: LineInvocation<G>, run: Run<G>): Promise<void> {
  const { context, output } = invocation;
  const refuse = (): Promise<void> => Promise.reject(new Refusal(sessionText.fairGame));
  for (let knowsHelp = false; !run.ending; knowsHelp = true) {
    const posed = await run.supply.next();
    const handle = run.pose(posed);
    const postscript = (session: Session<G>): Postscript => postscriptOf(context.game, run, posed, session);
    await playLines(
      invocation,
      { handle },
      {
        words: text.words,
        knowsHelp,
        cannotBeSaved: true,
        postscript,
        commands: { solution: refuse },
        isDone: (session) => isDecided(session) || run.ending !== undefined,
        interruption: new Promise((resolve) => (run.onTimeUp = resolve)),
      },
    );
    if (isDecided(handle.session)) continue;
    // No move has ended the run, so its last state is yet to be printed.
    run.end('left');
    await output.state(handle.match, postscript(handle.session));
  }
}

export const rushCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'rush',
  operands: {},
  description: text.command,
  options: {
    minutes: { description: text.minutes, takes: 'text' },
    ...termOptions('seed'),
    ...optionsWith(game, 'isSetting'),
  },
  async run(invocation) {
    const { context, args, fullScreen } = invocation;
    const setup = game.setupOf(context.withUsualFlags(args));
    const terms = { setup, minutes: parseMinutes(args.minutes), seed: numberIn(args.seed) };
    if (fullScreen) return fullScreen((app) => app.push(new RunMenu(app, terms)));
    const run = new Run(context, terms);
    await runByLines(invocation, run).finally(() => run.end('left'));
    return 0;
  },
});
