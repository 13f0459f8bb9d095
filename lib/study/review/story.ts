// What the review shows of one move: the coach's remark, and then each line that it speaks of, a step at a time.
import type { App } from '../../app';
import { join, present, t, type Text, type Wording } from '../../basics';
import { shortName, withMove } from '../../game';
import type { Explanation, GameTypes, Match, Remark, LineStep } from '../../game';
import { BOLD, PLAIN, type StyledText } from '../../terminal';
import type { Analysis } from './analysis';
import { GRADE_MARKS, reviewText } from './text';

const NAME_WIDTH = 14;
const MOST_BETTER = 3;

const text = {
  atStart: t('The starting position', 'La posizione iniziale'),
  cost: (percent: number): Text => t(`cost ${percent}%`, `costo ${percent}%`),

  notCounted: t('Not counted: too small, or too hard to see', 'Non conta: pesa poco, o era troppo difficile'),
  missedWin: t('The missed win', 'La vittoria mancata'),
  betterMove: t('The better move', 'La mossa migliore'),
  follows: t('What can follow', 'Cosa può seguire'),
  step: (number: number, count: number): Text => t(`, ${number} of ${count}`, `, ${number} di ${count}`),
};

/** A position with its marks, and the words beside it. */
export interface Picture<G extends GameTypes> {
  readonly match: Match<G>;
  readonly explanation?: Explanation<G>;
  /** See `BoardView.review`. */
  readonly better?: readonly G['move'][];
  readonly words: readonly StyledText[];
  /** Whether it belongs to the line of the better move. */
  readonly isBetter?: boolean;
}

/** The review plays a line on the board itself, so no ghosts are drawn. */
const marksOf = <G extends GameTypes>(shown: Explanation<G>): Explanation<G> => ({
  ...shown,
  continuation: [],
});

export function describeMove<G extends GameTypes>(
  { context, match }: Analysis<G>,
  index: number,
  move = match.moves[index],
): Wording {
  const { coaching } = context.game;
  return coaching.describeMove?.(move) ?? coaching.nameMove(match.states[index], move);
}

/** Such as `Anna (green)`. */
export function nameMover<G extends GameTypes>(analysis: Analysis<G>, index: number): Wording {
  const { match, context } = analysis;
  const side = context.game.coaching.nameMover?.(match.states[index]);
  return join([
    shortName(match.players[analysis.moverOf(index)], NAME_WIDTH),
    side ? join([' (', side, ')']) : '',
  ]);
}

/** Rounded down, so that a slip never shows a mistake's cost. */
export const costPercent = ({ cost }: { readonly cost: number }): number =>
  Math.floor(Math.round(1000 * cost) / 10);

/** Such as `? mistake, cost 20%`. */
function gradeLine<G extends GameTypes>(
  analysis: Analysis<G>,
  { grade, loss, cost }: Remark<G>,
  index: number,
): Wording {
  const { context, match, mistakes } = analysis;
  if (!grade || !mistakes.includes(index)) return text.notCounted;

  const price =
    match.players.length === 1
      ? context.game.coaching.estimate?.loss(loss)
      : cost >= 0.01 && text.cost(costPercent({ cost }));
  return join(
    present(
      join([GRADE_MARKS[grade], reviewText.grades[grade]], ' '),

      price,
    ),
    ', ',
  );
}

/** The position after a move, with the coach's remark. */
function remarkPicture<G extends GameTypes>(
  { look }: App<G>,
  analysis: Analysis<G>,
  index: number,
): Picture<G> {
  const match = { ...analysis.match, played: index + 1 };
  if (index < 0) return { match, words: [[text.atStart, look.muted]] };
  const remark = analysis.remarks[index];
  const heading: StyledText = [
    join([`${index + 1}. `, nameMover(analysis, index), ': ', describeMove(analysis, index)]),
    BOLD,
  ];
  if (!remark) return { match, words: [heading] };
  const { grade, explanation, advice } = remark;
  const best = remark.best.slice(0, MOST_BETTER);
  const since = analysis.lostSince(index);
  const lost: StyledText | false = since !== undefined && [reviewText.lostSince(since), look.muted];
  if (!grade) {
    const words = present<StyledText>(heading, [explanation.sentence, PLAIN], remark.cost > 0 && lost);
    return { match, explanation: marksOf(explanation), words };
  }

  const words = present<StyledText>(
    heading,
    [gradeLine(analysis, remark, index), analysis.mistakes.includes(index) ? look.bad : look.muted],
    [explanation.sentence, PLAIN],
    [reviewText.better(best.map((move) => describeMove(analysis, index, move))), look.good],
    lost,
    advice && [advice, look.muted],
  );
  return { match, explanation: marksOf(explanation), better: best, words };
}

function linePictures<G extends GameTypes>(
  from: Match<G>,
  steps: readonly LineStep<G>[],
  [title, style]: StyledText,
): Picture<G>[] {
  let match = from;
  return steps.map(({ moves, explanation }, at) => ({
    match: (match = moves.reduce<Match<G>>(withMove, match)),
    explanation: marksOf(explanation),
    better: [],
    words: [
      [steps.length > 1 ? join([title, text.step(at + 1, steps.length)]) : title, style],
      [explanation.sentence, PLAIN],
    ],
  }));
}

/** A missed win comes before what the move allows, and any other better move after it. */
function linesOf<G extends GameTypes>(
  { game, look }: App<G>,
  analysis: Analysis<G>,
  index: number,
): Picture<G>[] {
  const { grade, explanation, missed, isMissedWin } = analysis.remarks[index] ?? {};
  if (!grade || !explanation || !missed) return [];
  const [before, after] = [index, index + 1].map((played) => ({ ...analysis.match, played, end: undefined }));
  const steps = game.coaching.narrate(before, missed.continuation);
  // The coach's own sentence says more than the first step's.
  steps[0] = { ...steps[0], explanation: missed };
  const better = linePictures(before, steps, [isMissedWin ? text.missedWin : text.betterMove, look.good]).map(
    (picture) => ({ ...picture, isBetter: true }),
  );
  const allowed = linePictures(after, game.coaching.narrate(after, explanation.continuation), [
    text.follows,
    look.bad,
  ]);
  return isMissedWin ? [...better, ...allowed] : [...allowed, ...better];
}

/** The story of the move `index`. Its first picture is the game's own position after that move. */
export const storyOfMove = <G extends GameTypes>(
  app: App<G>,
  analysis: Analysis<G>,
  index: number,
): Picture<G>[] => [remarkPicture(app, analysis, index), ...linesOf(app, analysis, index)];
