import { GRADES, type Remark } from '../../game/coach';
import { range, sum } from '../../basics/numbers';
import type { GameTypes } from '../../game/rules';
import type { Seat } from '../../game/seat';
import type { Game } from '../../game/game';
import { shortName } from '../../game/names';
import { Analysis, percent } from './analysis';
import { alignColumns } from '../../terminal/drawing/columns';
import { cliText } from '../../cli/text';
import { learnText as text } from '../text';
import type { Locale } from '../../basics/locale';
import { join, type Wording } from '../../basics/text';
import type { Command } from '../../app/command';
import { FILE_OPERAND, matchToView, sourceOptions } from '../../app/source';

const toJson = <G extends GameTypes>(
  game: Game<G>,
  analysis: Analysis<G>,
  remark: Remark<G>,
  index: number,
): object => ({
  number: index + 1,
  player: analysis.moverOf(index) + 1,
  move: game.formatMove(analysis.match.moves[index]),
  ...(game.coaching.estimate && { best: game.formatMove(remark.best[0]), loss: remark.loss }),
  ...remark.details,
  grade: remark.grade,
  reason: remark.reason,
});

function toLines<G extends GameTypes>(
  game: Game<G>,
  analysis: Analysis<G>,
  remarks: readonly Remark<G>[],
  locale: Locale,
): Wording[] {
  const { coaching } = game;
  const { players, moves } = analysis.match;
  const rows = remarks.map((remark, index) => [
    String(index + 1),
    shortName(players[analysis.moverOf(index)]),
    game.formatMove(moves[index]),
    ...coaching.cells(remark, index),
    remark.grade ? join([text.grades[remark.grade], remark.explanation.sentence], ': ') : '',
  ]);
  const cards = players.map((_, seat) => analysis.cardOf(seat as Seat));
  return [
    ...alignColumns([[...text.analysisColumns, ...coaching.headings, ''], ...rows], locale),
    '',
    text.mistakeCount(sum(cards.map(({ moves, sound }) => moves - sound))),
    ...cards.map((card, seat) =>
      text.card(
        shortName(players[seat]),
        percent(card),
        GRADES.map((grade) => card.grades[grade]),
      ),
    ),
    ...(coaching.estimate ? [coaching.estimate.caveat] : []),
  ];
}

export const analyzeCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'analyze',
  operands: FILE_OPERAND,
  description: cliText.commands.analyze,
  options: sourceOptions(game),
  async run(invocation) {
    const { context, output } = invocation;
    const analysis = new Analysis(context, matchToView(invocation));
    const remarks: Remark<G>[] = [];
    // From the last move back, which lets a solver reuse its work.
    for (const index of range(analysis.match.played).reverse()) remarks[index] = await analysis.review(index);
    if (!output.json) await output.lines(toLines(game, analysis, remarks, context.locale));
    else
      for (const [index, remark] of remarks.entries())
        await output.object(toJson(game, analysis, remark, index));
    return 0;
  },
});
