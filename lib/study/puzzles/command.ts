import type { Match } from '../../game/match';
import { PUZZLE_LEVELS, type Puzzle } from '../../game/puzzle';
import { Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Game } from '../../game/game';
import { freshChallenge, namedChallenge, puzzleMatch, soundChallenge, type Challenge } from './challenges';
import { Scorekeeper } from './scorekeeper';
import { t } from '../../basics/text';
import { sitDown } from '../../app/sitting';
import { cliText as text } from '../../cli/text';
import { SEED_OPTION, usable, UsageError, type Command, type Invocation } from '../../app/command';
import { playLines } from '../../line-mode/line-mode';

function pose<G extends GameTypes>(
  invocation: Invocation<G>,
  challenge: Challenge<G>,
  begun?: Match<G>,
): Promise<number> {
  const { context, args, output, fullScreen } = invocation;
  if (fullScreen)
    return fullScreen((app) =>
      app.routes.puzzle(app, challenge, { begun, args: { ...args, seed: undefined } }),
    );
  const sitting = sitDown(context, { match: begun ?? puzzleMatch(context, challenge.puzzle) });
  const warn = process.stdin.isTTY ? (failure: Refusal) => output.notice(failure.text) : undefined;
  return playLines(invocation, sitting, new Scorekeeper(context, sitting.runner, challenge, warn));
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
