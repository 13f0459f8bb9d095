import {
  describeRated,
  FILE_OPERAND,
  gameFor,
  MATCH,
  ratingNews,
  robotNews,
  robotsText,
  sourceOptions,
  TERM_OPTIONS,
} from '../app';
import type { Command, Postscript } from '../app';
import { present, sentences, t, type Text } from '../basics';
import { HUMAN, LOWEST_RATING, offline, puzzleOf, robotAmong } from '../game';
import type { Game, GameTypes, Options, Session } from '../game';
import { playLines } from '../line-mode/line-mode';
import { loadNet, playOnline } from '../online/commands';
import { startGame } from '../play/start';
import { resumePuzzle } from '../study';

const text = {
  command: t('Play a new game, or the one in FILE', 'Gioca una nuova partita, o quella in FILE'),
  kind: (number: number): Text => t(`Player ${number}`, `Giocatore ${number}`),
  name: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
};

export function playCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  const kinds = {
    choices: [HUMAN, ...game.levels, MATCH, ...(game.robots ?? []).map(({ id }) => id)],
    low: LOWEST_RATING,
    high: game.ratings.highest,
  };
  const options: Options = {
    p1: { description: text.kind(1), takes: kinds },
    p2: { description: text.kind(2), takes: kinds },
    name1: { description: text.name(1), takes: 'text' },
    name2: { description: text.name(2), takes: 'text' },
    ...sourceOptions(game),
    ...TERM_OPTIONS,
  };
  return {
    name: 'play',
    operands: FILE_OPERAND,
    description: text.command,
    options,
    async run(invocation) {
      const { context, args, named, output, fullScreen } = invocation;
      const bare = !named && ['FILE', ...Object.keys(options)].every((name) => args[name] === undefined);
      const asksWho = args.profile === undefined && context.surroundings.profiles?.areSeveral;
      if (fullScreen && bare) return fullScreen((app) => app.routes[asksWho ? 'profiles' : 'menu'](app));

      const game = gameFor(invocation);

      const { ticket } = game;
      if (ticket && !args.p1 && !args.p2)
        return playOnline(invocation, await (await loadNet()).resumeGame(context, game, ticket));
      // With other players it is a copy, and the online game stays as it is.
      const opened = ticket ? { match: offline(game.match) } : game;
      const puzzle = puzzleOf(opened.match);
      if (puzzle) return resumePuzzle(invocation, puzzle, opened.match);
      if (fullScreen) return fullScreen((app) => app.routes.play(app, opened));
      output.notice(opened.notice);
      const { writes } = context.surroundings;
      const tellRated = ({ match }: Session<G>): Postscript | undefined => {
        const words = writes ? describeRated(context, match) : undefined;
        const robot = robotAmong(context.game, match.players);
        const isStart = match.played === (match.id === opened.match.id ? opened.match.played : 0);
        return (
          words && {
            keys: { rated: context.record.results.isRated(match) },
            lines: present(isStart && robot && robotsText.introduce(robot), isStart && words),
          }
        );
      };
      await playLines(invocation, startGame(context, opened), {
        atEnd(match) {
          const news = writes ? present(ratingNews(context, match), robotNews(context, match)) : [];
          return news.length > 0 ? sentences(...news) : undefined;
        },
        postscript: tellRated,
      });
      return 0;
    },
  };
}
