import { FILE_OPERAND, gameFor, noteAnalysed, sourceOptions, type Command } from '../../app';
import { insist, join, t, type Text, type Wording } from '../../basics';
import { isOver, sessionText, stateOf, type Prospect } from '../../game';
import { think } from '../../runner';
import { boardScene, statisticsText } from '../../study';
import { Explorer, type ExploredMove } from '../../study/review/explorer';
import { explorerText } from '../../study/review/explorer-panel';
import { colorName } from '../coach/text';
import { moverOf } from '../coach/threats';
import { explorer as exploring } from '../explorer';
import { forza4 } from '../game';
import { formatMove, type State } from '../rules';
import type { Forza4 } from '../types';

const text = {
  command: t("Each column's result, and who plays it", "L'esito di ogni colonna, e chi la gioca"),
  heading: (state: State, rating: number): Text =>
    t(
      `${colorName(moverOf(state)).en} to move, on the ${state.board} grid. The shares of people are a model's estimate, for a rating of ${rating}.`,
      `Tocca al ${colorName(moverOf(state)).it}, sulla griglia ${state.board}. Le quote di gente sono la stima di un modello, per un Elo di ${rating}.`,
    ),
  column: (column: string): Text => t(`Column ${column}: `, `Colonna ${column}: `),
  ofPeople: t(' of people', ' della gente'),
  ownGames: t('; your games: ', '; le tue partite: '),
};

/** A sentence, which a screen reader tells better than a row of a table. */
const describe = (
  { move, chance, own: { won, drawn, lost } }: ExploredMove<Forza4>,
  prospect: Prospect,
): Wording =>
  join([
    text.column(formatMove(move)),
    explorerText.prospect(prospect, ' in '),
    `; ${explorerText.share(chance)}`,
    text.ofPeople,
    ...(won + drawn + lost > 0 ? [text.ownGames, statisticsText.results(won, drawn, lost)] : []),
  ]);

export const exploreCommand: Command<Forza4> = {
  name: 'explore',
  operands: FILE_OPERAND,
  description: text.command,
  options: sourceOptions(forza4),

  async run({ context, args, output, fullScreen }) {
    const { match, notice } = gameFor(
      { context, args: args.FILE ? args : { first: '1', ...args } },
      { seed: '0' },
    );
    if (fullScreen)
      return fullScreen((app) => {
        app.push(boardScene(app, match));
        app.warn(notice);
      });
    output.notice(notice);
    insist(!isOver(match), sessionText.gameOver);
    const state = stateOf(match);
    const explorer = new Explorer(context, exploring);
    const explored = await explorer.movesIn(match);
    const advice = await think(context.thinker, match, 'advise', state);
    output.notice(noteAnalysed(context, match));
    const prospectOf = ({ move }: ExploredMove<Forza4>): Prospect => exploring.prospect(state, advice, move);
    const toJson = (one: ExploredMove<Forza4>): object => {
      const prospect = prospectOf(one);
      return {
        move: formatMove(one.move),
        score: advice.scores[one.move],
        result: prospect.result,
        in: prospect.result === 'draw' ? null : prospect.moves,
        likely: one.chance,
        rating: explorer.rating,
        ...one.own,
      };
    };
    await (output.json
      ? output.objects(explored.map(toJson))
      : output.lines([
          text.heading(state, explorer.rating),
          ...explored.map((one) => describe(one, prospectOf(one))),
        ]));
    return 0;
  },
};
