import { sum } from '../../basics';
import { wasHelped, type GameTypes } from '../../game';
import { Course } from '../course/lessons';
import { dailyProgress, type DailyProgress } from '../daily/record';
import { progressOf, type Progress } from '../puzzles/progress';
import { retriesOf } from '../puzzles/retries';
import { NEW_RATING } from '../record/glicko';
import { groupsOf, oldestFirst } from '../record/groups';
import { ratingChanges } from '../record/rating';
import { recordOf, today, type ReviewedGame } from '../record/record';
import { soloResults, type Results } from '../record/results';
import { percent } from '../review/analysis';
import { distinctReviews, unreviewedGames } from '../review/recording';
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
  /** After each rated game, from the oldest. `left` marks one that was left in a lost position. */
  readonly ratingHistory: readonly { at: string; rating: number; left: boolean }[];
  readonly bestScores: readonly { setup: G['setup']; score: number; maximum: number; helped: boolean }[];
  /** For each reviewed game from the oldest, the percentage of moves that got no grade. */
  readonly accuracy: readonly { at: string; percent: number; helped: boolean }[];
  /** The costliest first. */
  readonly mistakes: readonly MistakeKind[];
  /** How many finished games are not yet in `accuracy` and `mistakes`. */
  readonly unreviewed: number;
  /** `due` names the puzzles that are waiting under My mistakes. */
  readonly puzzles: Progress & { readonly due: readonly string[] };
  /** `suggested` is the lesson on the costliest kind of mistake that has one, or else the next lesson. */
  readonly course: { readonly done: number; readonly lessons: number; readonly suggested: string | null };
  readonly dailyGames: DailyProgress;
  /** How many lines of the record could not be read. */
  readonly unread: number;
}

function bestScoresOf<G extends GameTypes>(results: Results<G>): Statistics<G>['bestScores'] {
  const { solo } = results.context.game;
  if (!solo) return [];
  const scored = soloResults(results).map((game) => ({
    setup: game.setup,
    score: game.scores?.[0] ?? 0,
    helped: wasHelped(game),
  }));
  return groupsOf(scored, ({ setup }) => solo.size(setup).en)
    .map((group) => group.sort((a, b) => b.score - a.score || Number(a.helped) - Number(b.helped))[0])
    .map((best) => ({ ...best, maximum: solo.maximum(best.setup) }))
    .sort((a, b) => a.maximum - b.maximum);
}

function mistakeKinds(reviews: readonly ReviewedGame[]): MistakeKind[] {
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
    done: lessons.filter((lesson) => course.isDone(lesson)).length,
    lessons: lessons.length,
    suggested: suggested?.id ?? null,
  };
}

export function statisticsOf<G extends GameTypes>(results: Results<G>): Statistics<G> {
  const { context } = results;
  const record = recordOf(context);
  const [puzzles, reviews, daily] = [record.puzzles.read(), record.reviews.read(), record.daily.read()];
  const plausible = reviews.entries.filter(({ sound, moves }) => sound <= moves);
  const reviewed = distinctReviews(plausible).sort(oldestFirst);
  const changes = ratingChanges(results);
  const { rating, deviation } = changes.at(-1)?.after ?? NEW_RATING;
  const mistakes = mistakeKinds(reviewed);
  return {
    rating: Math.round(rating),
    deviation: Math.round(deviation),
    ratingHistory: changes.map(({ game, after }) => ({
      at: game.at,
      rating: Math.round(after.rating),
      left: game.left !== undefined,
    })),
    ...opponentTotals(results),
    bestScores: bestScoresOf(results),
    accuracy: reviewed.map((review) => ({ at: review.at, percent: percent(review), helped: review.helped })),
    mistakes,
    unreviewed: unreviewedGames(results).length,
    puzzles: {
      ...progressOf(puzzles.entries, today(context)),
      due: retriesOf(context).due.map(({ key }) => key),
    },
    course: courseProgress(new Course(context), mistakes),
    dailyGames: dailyProgress(daily.entries, today(context)),
    unread:
      results.unread +
      puzzles.unread +
      daily.unread +
      reviews.unread +
      reviews.entries.length -
      plausible.length,
  };
}
