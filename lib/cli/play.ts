import { puzzleOf } from '../core/match';
import { HUMAN } from '../core/player';
import type { GameTypes } from '../core/rules';
import type { Game } from '../game/game';
import type { Options } from '../game/options';
import { sitDown } from '../play/sitting';
import { cliText as text } from '../text/cli';
import { SEED_OPTION, type Command } from './command';
import { playLines } from './line-mode';
import { resumePuzzle } from './puzzle';
import { FILE_OPERAND, gameFor, sourceOptions } from './source';

const LONGEST_SERIES = 99;

export const SERIES_OPTION: Options = {
  'first-to': { description: text.options.firstTo, takes: { low: 1, high: LONGEST_SERIES } },
};

export function playCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  const kinds = { choices: [HUMAN, ...game.levels] };
  const options: Options = {
    p1: { description: text.options.kind(1), takes: kinds },
    p2: { description: text.options.kind(2), takes: kinds },
    name1: { description: text.options.name(1), takes: 'text' },
    name2: { description: text.options.name(2), takes: 'text' },
    ...sourceOptions(game),
    ...SEED_OPTION,
    fair: { description: text.options.fair },
    ...SERIES_OPTION,
  };
  return {
    name: 'play',
    operands: FILE_OPERAND,
    description: text.commands.play,
    options,
    async run(invocation) {
      const { context, args, named, output, fullScreen } = invocation;
      const bare = !named && ['FILE', ...Object.keys(options)].every((name) => args[name] === undefined);
      if (fullScreen && bare) return fullScreen((app) => app.routes.menu(app));

      const opened = gameFor(invocation);
      const puzzle = puzzleOf(opened.match);
      if (puzzle) return resumePuzzle(invocation, puzzle, opened.match);
      if (fullScreen) return fullScreen((app) => app.routes.play(app, opened));
      output.notice(opened.notice);
      // A script leaves nothing on disk unless it asks.
      return playLines(invocation, sitDown(context, opened, { automatic: process.stdin.isTTY === true }));
    },
  };
}
