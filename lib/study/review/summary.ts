// The review's first screen: how the game was won, what decided it, what went well, and what to practise.
import type { App } from '../../app';
import { bestBy, groupsOf, join, present, sentences, sum, t, type Text, type Wording } from '../../basics';
import { isOver, shortName, stateOf, storyOf, type GameTypes, type Lesson } from '../../game';
import { PLAIN, type StyledText } from '../../terminal';
import { lessonFor } from '../course/lessons';
import type { Analysis } from './analysis';
import type { Picture } from './story';
import { GRADE_MARKS, reviewText } from './text';

const NAME_WIDTH = 10;

const text = {
  moments: t('What decided it', 'Cosa ha deciso'),
  costliest: t('The costliest moves', 'Le mosse più costose'),
  noMistakes: t('The coach found no clear mistake.', "L'allenatore non ha trovato errori evidenti."),
  wellDone: t('Well done', 'Ben fatto'),

  soundMoves: (sound: number, moves: number): Text =>
    t(`Sound moves: ${sound} of ${moves}.`, `Mosse corrette: ${sound} su ${moves}.`),
  practise: t('To practise: ', 'Da ripassare: '),
};

/** The lesson for the player's decisive or else costliest mistake that was within reach, or for the way in which they lost. */
export function lessonToPractise<G extends GameTypes>(analysis: Analysis<G>): Lesson<G> | undefined {
  const {
    context: { game },
    match,
    remarks,
    own,
  } = analysis;
  const lessonOf = (index: number): Lesson<G> | undefined =>
    lessonFor(game, match.setup, remarks[index]?.reason ?? null);
  const costliest = (mistakes: readonly number[]): Lesson<G> | undefined => {
    const groups = groupsOf(mistakes.filter(lessonOf), (index) => lessonOf(index)?.id ?? '');
    // A blunder in a lost position costs little, but is still the first thing to put right.
    const weight = (index: number): number =>
      analysis.costOf(index) + Number(remarks[index]?.grade === 'blunder');
    const [group] = bestBy(groups, (moves) => sum(moves.map(weight)));
    return group && lessonOf(group[0]);
  };
  const hasLost = own.some((index) => analysis.moverOf(index) !== stateOf(match).winner);
  const ending = hasLost ? game.coaching.howWon(match)?.reason : undefined;
  const { ownWithinReach, sureDecisive } = analysis;
  return (
    costliest(ownWithinReach.filter((index) => index === sureDecisive)) ??
    costliest(ownWithinReach.filter((index) => analysis.isWeighty(index))) ??
    lessonFor(game, match.setup, ending ?? null) ??
    costliest(analysis.ownMistakes)
  );
}

function wellDone<G extends GameTypes>(analysis: Analysis<G>): Wording {
  const { context, match, remarks, own, ownMistakes } = analysis;
  const meritOf = (index: number): number => {
    const remark = remarks[index];
    return remark && !remark.grade
      ? context.game.coaching.merit(remark, match.states[index], match.states[index + 1])
      : 0;
  };
  const [best] = bestBy(own, meritOf);
  const sentence = meritOf(best) > 0 && remarks[best]?.explanation.sentence;
  return sentence
    ? join([`${best + 1}. `, shortName(match.players[analysis.moverOf(best)], NAME_WIDTH), ': ', sentence])
    : text.soundMoves(own.length - ownMistakes.length, own.length);
}

/** Such as `13. Anna ?? Double threat`. */
function momentLine<G extends GameTypes>(analysis: Analysis<G>, index: number): Wording {
  const { context, match, remarks } = analysis;
  const { grade, reason } = remarks[index] ?? {};
  const name = match.players.length > 1 && shortName(match.players[analysis.moverOf(index)], NAME_WIDTH);
  const fault =
    grade &&
    (reason && !['deep', 'opening'].includes(reason)
      ? context.game.coaching.reasons[reason]
      : reviewText.grades[grade]);
  return join(present<Wording>(`${index + 1}.`, name, grade && GRADE_MARKS[grade], fault), ' ');
}

/** How the game was won needs no search, so it is there at once. The rest waits for the whole review. */
export function summaryOf<G extends GameTypes>({ game, look }: App<G>, analysis: Analysis<G>): Picture<G> {
  const { match, known, own } = analysis;
  const { explanation } = game.coaching.howWon(match) ?? {};
  const ending = explanation?.sentence ?? (isOver(match) && sentences(storyOf(game, match)));
  if (known < match.played)
    return { match, explanation, words: present<StyledText>(ending && [ending, PLAIN]) };
  const { moments, sureDecisive: decisive } = analysis;
  // With no mistake to name, a loss is at least dated.
  const lostSince =
    moments.length === 0 && stateOf(match).winner !== null ? analysis.lostSince(match.played - 2) : undefined;
  const lesson = lessonToPractise(analysis);
  const words = present<StyledText>(
    ending && [ending, PLAIN],
    moments.length > 0
      ? [decisive === undefined ? text.costliest : text.moments, look.accent]
      : [text.noMistakes, PLAIN],
    ...moments.map((index): StyledText => [
      momentLine(analysis, index),
      index === decisive ? look.bad : PLAIN,
    ]),
    lostSince !== undefined && [reviewText.lostSince(lostSince), look.muted],
    own.length > 0 && [text.wellDone, look.accent],
    own.length > 0 && [wellDone(analysis), PLAIN],
    lesson && [join([text.practise, lesson.title]), look.good],
  );
  return { match, explanation, words };
}
