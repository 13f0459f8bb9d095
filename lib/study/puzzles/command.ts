import { SEED_OPTION, usable, UsageError, type Command, type Invocation } from '../../app/command';
import type { Postscript } from '../../app/output';
import { runUnsaved } from '../../app/running-game';
import { Refusal } from '../../basics/refusal';
import { join, t } from '../../basics/text';
import { cliText as text } from '../../cli/text';
import type { Game } from '../../game/game';
import type { Match } from '../../game/match';
import { PUZZLE_LEVELS, type Puzzle, type Verdict } from '../../game/puzzle';
import type { GameTypes } from '../../game/rules';
import type { Session } from '../../game/session';
import { playLines } from '../../line-mode/line-mode';
import { lineText } from '../../line-mode/text';
import { learnText } from '../text';
import {
  freshChallenge,
  namedChallenge,
  notationOf,
  puzzleMatch,
  soundChallenge,
  type Challenge,
} from './challenges';
import { Scorekeeper } from './scorekeeper';

async function pose<G extends GameTypes>(
  invocation: Invocation<G>,
  challenge: Challenge<G>,
  begun?: Match<G>,
): Promise<number> {
  const { context, args, input, output, fullScreen } = invocation;
  if (fullScreen)
    return fullScreen((app) =>
      app.routes.puzzle(app, challenge, { begun, args: { ...args, seed: undefined } }),
    );
  const handle = runUnsaved(context, begun ?? puzzleMatch(context, challenge.puzzle));
  const warn = input.autosaves ? (failure: Refusal) => output.notice(failure.text) : undefined;
  const scorekeeper = new Scorekeeper(context, handle, challenge, warn);
  const commands = {
    async hint() {
      handle.act({ type: 'hint' });
      await output.hint(await scorekeeper.nextMove());
    },
    async solution() {
      const solution = (await scorekeeper.reveal()).map(context.game.formatMove);
      await output.report({ solution }, learnText.solution(solution.join('; ')));
    },
  };
  const postscript = ({ verdict }: Session<G>): Postscript | undefined =>
    verdict && describePuzzle(context.game, challenge.puzzle, verdict);
  await playLines(invocation, { handle }, { words: lineText.puzzleWords, commands, postscript });
  return 0;
}

function describePuzzle<G extends GameTypes>(
  game: Game<G>,
  puzzle: Puzzle<G>,
  { status, explanation }: Verdict<G>,
): Postscript {
  const notation = notationOf(game);
  const { kind, level, target, theme } = puzzle.goal;
  const id = notation.formatId(puzzle);
  const heading = join([
    learnText.puzzle,
    ` ${id}, `,
    learnText.level(level),
    ': ',
    notation.describeGoal(puzzle),
  ]);
  return {
    keys: { puzzle: { id, level, goal: kind, [notation.targetKey]: target, theme, status } },
    lines: [status === 'open' ? heading : join([learnText[status], explanation?.sentence ?? ''], ' ')],
  };
}

/** Goes on with a puzzle that `save FILE` wrote. */
export async function resumePuzzle<G extends GameTypes>(
  invocation: Invocation<G>,
  puzzle: Puzzle<G>,
  begun: Match<G>,
): Promise<number> {
  const seat = ['p1', 'p2'].find((flag) => invocation.args[flag]);
  if (seat) throw new UsageError(text.fixedByFile(`--${seat}`));
  const challenge = await soundChallenge(invocation.context, puzzle);
  if (challenge instanceof Refusal) throw new Refusal(text.unsoundPuzzle(invocation.args.FILE ?? ''));
  return pose(invocation, challenge, begun);
}

export const puzzleCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'puzzle',
  operands: { '[ID]': text.puzzleId },
  description: text.commands.puzzle,
  options: {
    level: { description: text.options.level, takes: { low: 1, high: PUZZLE_LEVELS } },
    theme: {
      description: t('What the puzzle teaches', 'Che cosa insegna il problema'),
      takes: { choices: Object.keys(game.puzzles?.themes ?? {}) },
    },
    ...SEED_OPTION,
    ...Object.fromEntries(Object.entries(game.options).filter(([, { shapesPuzzles }]) => shapesPuzzles)),
  },
  async run(invocation) {
    const { context, args } = invocation;
    if (args.ID === undefined) return pose(invocation, await freshChallenge(context, args));
    const fixed = Object.keys(this.options).find((flag) => args[flag]);
    if (fixed) throw new UsageError(text.fixedById(`--${fixed}`));
    return pose(invocation, usable(await namedChallenge(context, args.ID)));
  },
});
