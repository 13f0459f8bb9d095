import { CLOCK_OPTION } from '../app/clock-choice';
import { SEED_OPTION, SERIES_OPTION, UsageError, type Command } from '../app/command';
import { FILE_OPERAND, gameFor, sourceOptions } from '../app/source';
import { t } from '../basics/text';
import { cliText as text } from '../cli/text';
import type { Game } from '../game/game';
import { offline, puzzleOf } from '../game/match';
import type { Options } from '../game/options';
import { HUMAN, isRating, LOWEST_RATING } from '../game/player';
import type { GameTypes } from '../game/rules';
import { playLines } from '../line-mode/line-mode';
import { loadNet, playOnline } from '../online/commands';
import { resumePuzzle } from '../study/puzzles/command';
import { MATCH, withMatchedOpponents } from '../study/record/opponent';
import { startGame } from './start';

const ratedSolo = t(
  'A CPU with a rating plays only in versus',
  'Una CPU con un punteggio gioca solo nella sfida a due',
);

export function playCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  const kinds = {
    choices: [HUMAN, ...game.levels, MATCH],
    low: LOWEST_RATING,
    high: game.ratings?.highest ?? 2000,
  };
  const options: Options = {
    p1: { description: text.options.kind(1), takes: kinds },
    p2: { description: text.options.kind(2), takes: kinds },
    name1: { description: text.options.name(1), takes: 'text' },
    name2: { description: text.options.name(2), takes: 'text' },
    ...sourceOptions(game),
    ...SEED_OPTION,
    fair: { description: text.options.fair },
    ...SERIES_OPTION,
    ...CLOCK_OPTION,
  };
  return {
    name: 'play',
    operands: FILE_OPERAND,
    description: text.commands.play,
    options,
    async run(invocation) {
      const { context, args, named, input, output, fullScreen } = invocation;
      const bare = !named && ['FILE', ...Object.keys(options)].every((name) => args[name] === undefined);
      if (fullScreen && bare) return fullScreen((app) => app.routes.menu(app));

      const game = gameFor({
        ...invocation,
        args: await withMatchedOpponents(context, args, input.autosaves),
      });
      const [first, second] = game.match.players;
      if (!second && isRating(first.kind)) throw new UsageError(ratedSolo);
      const { ticket } = game;
      if (ticket && !args.p1 && !args.p2)
        return playOnline(invocation, await (await loadNet()).resumeGame(context, game, ticket));
      // With other players it is a copy, and the online game stays as it is.
      const opened = ticket ? { match: offline(game.match) } : game;
      const puzzle = puzzleOf(opened.match);
      if (puzzle) return resumePuzzle(invocation, puzzle, opened.match);
      if (fullScreen) return fullScreen((app) => app.routes.play(app, opened));
      output.notice(opened.notice);
      await playLines(invocation, startGame(context, opened, input));
      return 0;
    },
  };
}
