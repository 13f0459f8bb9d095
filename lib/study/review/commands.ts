import { FILE_OPERAND, matchToView, noteAnalysed, sourceOptions } from '../../app';
import type { Command, Invocation } from '../../app';
import { join, plural, present, range, t, type Text, type Wording } from '../../basics';
import { shortName } from '../../game';
import type { Explanation, Game, GameTypes, Match, Remark, Seat } from '../../game';
import { alignColumns } from '../../terminal';
import { lessonFor } from '../course/lessons';
import { Analysis, percent, type Accuracy } from './analysis';
import { progressNotices } from './progress-notices';
import { costPercent, nameMover } from './story';
import { reviewText } from './text';

const text = {
  command: t('Compare every move with the best one', 'Confronta ogni mossa con la migliore'),
  columns: [t('move', 'mossa'), t('player', 'giocatore'), t('played', 'giocata')],
  cost: t('cost', 'costo'),
  mistakeCount: (count: number): Text =>
    t(`Mistakes in this game: ${count}`, `Errori in questa partita: ${count}`),
  accuracy: (name: string, { grades: { blunder, mistake, slip }, ...counts }: Accuracy): Text =>
    t(
      `${name}: ${percent(counts)}% sound, ${plural(blunder, 'blunder', 'blunders')}, ${plural(mistake, 'mistake', 'mistakes')}, ${plural(slip, 'slip', 'slips')}`,
      `${name}: ${percent(counts)}% corrette, ${plural(blunder, 'errore grave', 'errori gravi')}, ${plural(mistake, 'errore', 'errori')}, ${plural(slip, 'svista', 'sviste')}`,
    ),
  move: (number: number, name: Wording, move: string): Text =>
    join([t(`Move ${number}, `, `Mossa ${number}, `), name, t(` played ${move}: `, ` ha giocato ${move}: `)]),
  playGoesOn: t('Play would go on: ', 'Il seguito sarebbe: '),
  costLegend: t(
    'The cost is the share of the point that a move gave up, between two people.',
    'Il costo è la parte di punto che una mossa ha ceduto, fra due persone.',
  ),
};

const rounded = (share: number): number => Number(share.toFixed(3));

function toJson<G extends GameTypes>(analysis: Analysis<G>, remarks: readonly Remark<G>[]): object[] {
  const { match, decisive } = analysis;
  const { game } = analysis.context;
  return remarks.map(({ best, loss, details, grade, reason, difficulty, cost, chances }, index) => ({
    number: index + 1,
    player: analysis.moverOf(index) + 1,
    move: game.formatMove(match.moves[index]),
    ...(game.coaching.estimate && { best: game.formatMove(best[0]), loss }),
    ...details,
    grade,
    reason,
    difficulty: difficulty ?? null,
    cost: rounded(cost),
    chances: rounded(chances),
    decisive: index === decisive,
  }));
}

const gradeOf = <G extends GameTypes>({ grade }: Remark<G>, isDecisive: boolean): Wording =>
  join(present(grade && reviewText.grades[grade], isDecisive && reviewText.decisive), ', ');

/** All that the review on screen says of one mistake, with each line as a list of moves. */
function explain<G extends GameTypes>(analysis: Analysis<G>, remark: Remark<G>, index: number): Wording[] {
  const { match } = analysis;
  const { game } = analysis.context;
  const told = ({ sentence, continuation }: Explanation<G>, from: G['state']): Wording[] => {
    let state = from;
    const names = continuation.map((move) => {
      const name = game.coaching.nameMove(state, move);
      state = game.play(state, move);
      return name;
    });
    return present(sentence, names.length > 1 && join([text.playGoesOn, names.join(', ')]));
  };
  const nameMove = (move: G['move']): string => game.coaching.nameMove(match.states[index], move);
  const lesson = lessonFor(game, match.setup, remark.reason);
  const lostSince = analysis.lostSince(index);
  const details = present(
    ...told(remark.explanation, match.states[index + 1]),
    reviewText.better(remark.best.map(nameMove)),
    ...(remark.missed ? told(remark.missed, match.states[index]) : []),
    lostSince !== undefined && reviewText.lostSince(lostSince),
    remark.advice,
    lesson && join([reviewText.lesson(lesson.title), ` (${game.id} learn ${lesson.id})`]),
  );
  const move = text.move(index + 1, nameMover(analysis, index), nameMove(match.moves[index]));
  return [
    join([move, gradeOf(remark, index === analysis.sureDecisive)]),
    ...details.map((line) => join(['  ', line])),
    '',
  ];
}

function toLines<G extends GameTypes>(analysis: Analysis<G>, remarks: readonly Remark<G>[]): Wording[] {
  const { sureDecisive: decisive, mistakes } = analysis;
  const { game, locale } = analysis.context;
  const { setup, players, moves } = analysis.match;
  const { coaching } = game;
  const rows = remarks.map((remark, index) => [
    String(index + 1),
    shortName(players[analysis.moverOf(index)]),
    game.formatMove(moves[index]),
    ...coaching.cells(remark, index),
    remark.grade ? (costPercent(remark) / 100).toFixed(2) : '',
    remark.grade && !mistakes.includes(index) ? reviewText.notCounted : gradeOf(remark, index === decisive),
  ]);
  const accuracies = players.flatMap((_, seat) => analysis.accuracyOf(seat as Seat) ?? []);
  return [
    game.describeSetup(setup),
    ...alignColumns([[...text.columns, ...coaching.headings, text.cost, ''], ...rows], locale),
    '',
    ...mistakes
      .toSorted((a, b) => a - b)
      .flatMap((index) => explain(analysis, analysis.remarks[index] ?? remarks[index], index)),
    ...present(coaching.howWon(analysis.match)?.explanation.sentence),
    text.mistakeCount(mistakes.length),
    ...accuracies.map((accuracy, seat) => text.accuracy(shortName(players[seat]), accuracy)),
    ...(players.length > 1 ? [text.costLegend] : []),
    ...(coaching.estimate ? [coaching.estimate.caveat] : []),
  ];
}

export const analyzeCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'analyze',
  operands: FILE_OPERAND,
  description: text.command,
  options: sourceOptions(game),
  async run(invocation) {
    const match = matchToView(invocation);
    invocation.output.notice(noteAnalysed(invocation.context, match, 0));
    await printAnalysis(invocation, match);
    return 0;
  },
});

export async function printAnalysis<G extends GameTypes>(
  invocation: Pick<Invocation<G>, 'context' | 'output'>,
  match: Match<G>,
): Promise<void> {
  const { context, output } = invocation;
  const analysis = new Analysis(context, match);
  const progressed = progressNotices(invocation, match.played);
  const remarks: Remark<G>[] = [];
  // From the last move back, which lets a solver reuse its work.
  for (const index of range(match.played).reverse()) {
    remarks[index] = await analysis.review(index);
    progressed();
  }
  // The first remarks were worked out a while ago.
  context.checkHelp(analysis.match.states);
  await (output.json ? output.objects(toJson(analysis, remarks)) : output.lines(toLines(analysis, remarks)));
}

export const showCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'show',
  operands: FILE_OPERAND,
  description: t('Print a position', 'Mostra una posizione'),
  options: sourceOptions(game),
  async run(invocation) {
    await invocation.output.state(matchToView(invocation));
    return 0;
  },
});

export const replayCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'replay',
  operands: FILE_OPERAND,
  description: t('Step through a game, with the coach', 'Rivedi una partita mossa per mossa'),
  options: sourceOptions(game),
  async run(invocation) {
    const { output, fullScreen } = invocation;
    const match = matchToView(invocation);
    if (fullScreen) return fullScreen((app) => app.routes.replay(app, match));
    for (const played of range(match.played + 1)) await output.state({ ...match, played });
    return 0;
  },
});
