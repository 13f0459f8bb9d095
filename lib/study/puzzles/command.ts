import { termOptions, usable, UsageError, type Command, type Invocation } from '../../app';
import { Refusal, t, type Text } from '../../basics';
import { optionsWith, PUZZLE_LEVELS } from '../../game';
import type { Game, GameTypes, Match, Options, Puzzle } from '../../game';
import { solveByLines } from './lines';
import {
  freshPuzzle,
  namedPuzzle,
  namesDay,
  notationOf,
  parseRequest,
  soundPuzzle,
  whyOtherLevel,
} from './posed';
import type { PosedPuzzle } from './posed';
import { endlessPuzzles, openerOf, openFirst, retriedPuzzles } from './sets';
import { puzzleText } from './text';

const MISTAKES = 'mistakes';
/** A puzzle that takes longer than this to make is announced. */
const SILENCE_MS = 700;

const text = {
  command: t('Solve a puzzle', 'Risolvi un problema'),
  id: t(
    `An ID, a date as YYYY-MM-DD, daily, or ${MISTAKES}`,
    `Un ID, una data come AAAA-MM-GG, daily, o ${MISTAKES}`,
  ),
  level: t('1 to 5; by default what suits your record', 'Da 1 a 5; predefinito: adatto ai tuoi risultati'),
  theme: t('What the puzzle teaches', 'Che cosa insegna il problema'),
  fixed: (flag: string): Text =>
    t(
      `--${flag} cannot change a puzzle that is named or saved`,
      `--${flag} non può cambiare un problema indicato o salvato`,
    ),
  unsound: (file: string): Text =>
    t(
      `${file}: the goal of this puzzle is not true of its position`,
      `${file}: l'obiettivo di questo problema non vale per la sua posizione`,
    ),
};

/** Says on standard error what a person is waiting for, if it takes a while. */
export async function announced<G extends GameTypes, T>(
  { input, output }: Invocation<G>,
  message: Text,
  work: Promise<T>,
): Promise<T> {
  const timer = input.isTerminal ? setTimeout(() => output.notice(message), SILENCE_MS) : undefined;
  return work.finally(() => clearTimeout(timer));
}

async function pose<G extends GameTypes>(
  invocation: Invocation<G>,
  posed: PosedPuzzle<G>,
  begun?: Match<G>,
): Promise<number> {
  const { context, args, output, fullScreen } = invocation;
  const request = { ...parseRequest(context.game, context.withUsualFlags(args)), seed: undefined };
  const notice = whyOtherLevel(context.game, request);
  if (fullScreen)
    return fullScreen((app) => {
      app.push(endlessPuzzles(app, posed, request, begun));
      app.inform(notice);
    });
  output.notice(notice);
  await solveByLines(invocation, posed, { begun });
  return 0;
}

async function poseRetries<G extends GameTypes>(invocation: Invocation<G>): Promise<number> {
  const { context, output, fullScreen } = invocation;
  const { due, later } = context.record.puzzles.retries;
  const first = await openFirst(due.map(openerOf(context)));
  if (first)
    return (
      fullScreen?.((app) => app.push(retriedPuzzles(app, first.posed, first.rest))) ??
      pose(invocation, first.posed)
    );
  context.record.requireReadable();
  output.notice(later.length > 0 ? puzzleText.nextRetry(later[0].from) : puzzleText.nothingDue);
  return 0;
}

/** Goes on with a puzzle that `save FILE` wrote. */
export async function resumePuzzle<G extends GameTypes>(
  invocation: Invocation<G>,
  puzzle: Puzzle<G>,
  begun: Match<G>,
): Promise<number> {
  const seat = ['p1', 'p2'].find((flag) => invocation.args[flag]);
  if (seat) throw new UsageError(text.fixed(seat));
  const posed = await soundPuzzle(invocation.context, puzzle);
  if (posed instanceof Refusal) throw new Refusal(text.unsound(invocation.args.FILE ?? ''));
  return pose(invocation, posed, begun);
}

export function puzzleCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  const options: Options = {
    level: { description: text.level, takes: { low: 1, high: PUZZLE_LEVELS } },
    theme: { description: text.theme, takes: { choices: Object.keys(notationOf(game).themes) } },
    ...termOptions('seed'),
    ...optionsWith(game, 'isSetting'),
  };
  return {
    name: 'puzzle',
    operands: { '[ID]': text.id },
    suggestions: ['daily', MISTAKES],
    description: text.command,
    options,
    async run(invocation) {
      const { context, args } = invocation;
      // Each day has a puzzle for each grid.
      const isFree = (flag: string): unknown => game.options[flag] && namesDay(args.ID ?? '');
      const fixed = args.ID !== undefined && Object.keys(options).find((flag) => args[flag] && !isFree(flag));
      if (fixed) throw new UsageError(text.fixed(fixed));
      if (args.ID === MISTAKES) return poseRetries(invocation);
      const request = parseRequest(game, context.withUsualFlags(args));
      const making =
        args.ID === undefined ? freshPuzzle(context, request) : namedPuzzle(context, args.ID, request.setup);
      return pose(invocation, usable(await announced(invocation, puzzleText.making, making)));
    },
  };
}
