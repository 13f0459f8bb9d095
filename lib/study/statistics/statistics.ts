import type { Context } from '../../app';
import { groupsOf, sum } from '../../basics';
import { wasHelped, type GameTypes } from '../../game';
import type { DailyProgress, OwnRating, PuzzleProgress, Review } from '../../profile';
import { Course } from '../course/lessons';
import { percent } from '../review/analysis';
import { opponentTotals, type OpponentTotals } from './opponents';

export interface MistakeKind {
  readonly reason: string;
  readonly count: number;
  /** The sum of the costs, in games. */
  readonly cost: number;
}

/** What `stats --json` prints. */
export interface Statistics<G extends GameTypes> extends OpponentTotals {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  readonly ratingHistory: OwnRating['history'];
  readonly bestScores: readonly { setup: G['setup']; score: number; maximum: number; helped: boolean }[];
  /** For each reviewed game from the oldest, the percentage of moves that got no grade. */
  readonly accuracy: readonly { at: string; percent: number; helped: boolean }[];
  /** The costliest first. */
  readonly mistakes: readonly MistakeKind[];
  /** How many finished games are not yet in `accuracy` and `mistakes`. */
  readonly unreviewed: number;
  /** `due` names the puzzles that are waiting under My mistakes. */
  readonly puzzles: PuzzleProgress & { readonly due: readonly string[] };
  /** `suggested` is the lesson on the costliest kind of mistake that has one, or else the next lesson. */
  readonly course: { readonly done: number; readonly lessons: number; readonly suggested: string | null };
  readonly dailyGames: DailyProgress;
  /** The most puzzles solved in a timed run of the usual length. */
  readonly bestRun: number;
  /** How many lines of the record could not be read. */
  readonly unread: number;
}

function bestScoresOf<G extends GameTypes>({
  game: { solo },
  record,
}: Context<G>): Statistics<G>['bestScores'] {
  if (!solo) return [];
  const scored = record.results.solo.map((game) => ({
    setup: game.setup,
    score: game.scores?.[0] ?? 0,
    helped: wasHelped(game),
  }));
  return groupsOf(scored, ({ setup }) => solo.size(setup).en)
    .map((group) => group.sort((a, b) => b.score - a.score || Number(a.helped) - Number(b.helped))[0])
    .map((best) => ({ ...best, maximum: solo.maximum(best.setup) }))
    .sort((a, b) => a.maximum - b.maximum);
}

export function mistakeKinds(reviews: readonly Review[]): MistakeKind[] {
  const faults = reviews.flatMap(({ faults = {} }) =>
    Object.entries(faults).map(([reason, fault]) => ({ reason, ...fault })),
  );
  return groupsOf(faults, ({ reason }) => reason)
    .map((group) => ({
      reason: group[0].reason,
      count: sum(group.map(({ count }) => count)),
      cost: Number(sum(group.map(({ cost }) => cost)).toFixed(2)),
    }))
    .sort((a, b) => b.cost - a.cost || b.count - a.count);
}

function courseProgress<G extends GameTypes>(
  course: Course<G>,
  mistakes: readonly MistakeKind[],
): Statistics<G>['course'] {
  const { lessons } = course;
  const needed = mistakes.flatMap(
    ({ reason }) => lessons.find(({ reasons }) => reasons.includes(reason)) ?? [],
  );
  const suggested = needed.find((lesson) => !course.isDone(lesson)) ?? course.next ?? needed[0];
  return {
    done: course.doneCount,
    lessons: lessons.length,
    suggested: suggested?.id ?? null,
  };
}

export function statisticsOf<G extends GameTypes>(context: Context<G>): Statistics<G> {
  const { record } = context;
  const { history, ...rating } = record.results.rating;
  const reviews = record.reviews.all;
  const mistakes = mistakeKinds(reviews);
  return {
    ...rating,
    ratingHistory: history,
    ...opponentTotals(context),
    bestScores: bestScoresOf(context),
    accuracy: reviews.map((review) => ({ at: review.at, percent: percent(review), helped: review.helped })),
    mistakes,
    unreviewed: record.reviews.missing.length,
    puzzles: { ...record.puzzles.progress, due: record.puzzles.retries.due.map(({ key }) => key) },
    course: courseProgress(new Course(context), mistakes),
    dailyGames: record.daily.progress,
    bestRun: record.runs.best(),
    unread: record.unread,
  };
}
