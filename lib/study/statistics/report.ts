import { robotsText, type Context } from '../../app';
import { clamp, join, present, range, type Wording } from '../../basics';
import { robotName, sessionText, shortName, type GameTypes, type Lesson } from '../../game';
import { NEW_RATING } from '../../profile';
import { Course } from '../course/lessons';
import { dailyText } from '../daily/text';
import { puzzleText } from '../puzzles/text';
import { rushText } from '../rush/text';
import type { Totals } from './opponents';
import type { Statistics } from './statistics';
import { statisticsText as text } from './text';

const BAR_LENGTH = 12;

/** A column for each value, `height` rows high, from `low` to `high`. The top row comes first. */
function columnChart(
  values: readonly number[],
  height: number,
  ascii: boolean,
  low = Math.min(...values),
  high = Math.max(...values),
): string[] {
  const glyphs = ascii ? ' _.-=*#' : ' ▁▂▃▄▅▆▇█';
  const steps = glyphs.length - 1;
  // The lowest value keeps one step, so that it can be seen.
  const filled = values.map(
    (value) => 1 + Math.round(((value - low) / (high - low || 1)) * (height * steps - 1)),
  );
  return range(height)
    .reverse()
    .map((row) => filled.map((column) => glyphs[clamp(column - row * steps, 0, steps)]).join(''));
}

/** Wins solid, draws grey and losses faint. */
function resultBar({ won, drawn, lost }: Totals): string {
  const cells = (count: number): number => Math.round((BAR_LENGTH * count) / (won + drawn + lost));
  return '█'
    .repeat(cells(won))
    .padEnd(cells(won + drawn), '▒')
    .padEnd(BAR_LENGTH, '░');
}

const RATING_CHART = { length: 60, height: 3 };
const SMALL_CHART_LENGTH = 24;
const KINDS_SHOWN = 3;

export interface Section {
  readonly heading: Wording;
  readonly rows: readonly (readonly Wording[])[];
}

type SectionMaker = <G extends GameTypes>(
  statistics: Statistics<G>,
  context: Context<G>,
  width?: number,
) => Section[];

export const suggestedLesson = <G extends GameTypes>(
  { course }: Statistics<G>,
  context: Context<G>,
): Lesson<G> | undefined => new Course(context).lessons.find(({ id }) => id === course.suggested);

const ratingSection: SectionMaker = (
  { rating, deviation, provisional, ratingHistory },
  { locale },
  room = Infinity,
) => {
  const length = Math.min(RATING_CHART.length, room - 5);
  const heading = join(
    present(text.rating(rating, deviation, ratingHistory.length), provisional && text.provisional),
  );
  if (ratingHistory.length === 0) return [{ heading, rows: [[text.unrated]] }];
  const ratings = [NEW_RATING.rating, ...ratingHistory.map((one) => one.rating)].slice(-length);
  // A short history gets wider columns.
  const width = ratings.length > length / 2 ? 1 : 2;
  const labels = [Math.max(...ratings), '', Math.min(...ratings)];
  const chart = columnChart(
    ratings.flatMap((one) => Array(width).fill(one)),
    RATING_CHART.height,
    locale.ascii,
  );
  const left = ratingHistory.filter((one) => one.left).length;
  const rows = chart.map((row, y) => [`${String(labels[y]).padStart(4)} ${row}`]);
  return [{ heading, rows: left > 0 ? [...rows, [text.gamesLeft(left)]] : rows }];
};

const studySections: SectionMaker = (statistics, context) => {
  const { mistakes, course } = statistics;
  const [frequent] = mistakes.toSorted((a, b) => b.count - a.count);
  const rows = mistakes
    .filter((kind, rank) => rank < KINDS_SHOWN || kind === frequent)
    .map((kind) => [
      context.game.coaching.reasons[kind.reason] ?? kind.reason,
      text.times(kind.count),
      text.cost(kind.cost),
      kind === frequent ? text.mostFrequent : '',
    ]);
  const lesson = suggestedLesson(statistics, context);
  const done = text.lessonsDone(course.done, course.lessons);
  return [
    { heading: text.mistakes, rows },
    { heading: done, rows: lesson ? [[text.toStudy(lesson.title)]] : [] },
  ];
};

function totalsRow(label: Wording, totals: Totals): Wording[][] {
  const { won, drawn, lost, helped } = totals;
  if (won + drawn + lost === 0) return [];
  return [
    [label, resultBar(totals), text.results(won, drawn, lost), helped > 0 ? text.helpedGames(helped) : ''],
  ];
}

const resultSections: SectionMaker = ({ levels, rated, robots, people, nextLevel, bestScores }, { game }) => {
  const name = (typed: string): string => shortName({ name: typed }, BAR_LENGTH);
  return [
    {
      heading: nextLevel
        ? join([text.againstCpu, text.tryLevel(sessionText.kind(nextLevel))], '. ')
        : text.againstCpu,
      rows: [
        ...totalsRow(text.ratedCpus, rated),
        ...levels.flatMap((totals) => totalsRow(sessionText.kind(totals.level), totals)),
      ],
    },
    {
      heading: join(
        [
          text.againstRobots,
          robotsText.progress(robots.filter(({ beaten }) => beaten).length, robots.length),
        ],
        ': ',
      ),
      rows: robots.flatMap((totals) =>
        totalsRow(robotName(totals.robot), totals).map((row) => [
          ...row,
          totals.beaten ? robotsText.beaten : '',
        ]),
      ),
    },
    {
      heading: text.againstPeople,
      rows: people.flatMap((totals) => totalsRow(`${name(totals.player)} - ${name(totals.against)}`, totals)),
    },
    {
      heading: text.bestScores,
      rows: bestScores.map(({ setup, score, maximum, helped }) => [
        game.solo?.size(setup) ?? '',
        `${score} / ${maximum}`,
        helped ? text.helped : '',
      ]),
    },
  ];
};

const accuracySection: SectionMaker = ({ accuracy }, { locale }) => {
  const latest = accuracy.slice(-SMALL_CHART_LENGTH);
  const percents = latest.map(({ percent }) => percent);
  if (latest.length === 0) return [];
  const chart = [
    ...columnChart(percents, 1, locale.ascii, 0, 100),
    text.latestAccuracy(percents[percents.length - 1], accuracy.length),
  ];
  const marks = latest.map(({ helped }) => (helped ? '^' : ' ')).join('');
  return [{ heading: text.accuracy, rows: marks.trim() ? [chart, [marks, text.helped]] : [chart] }];
};

const puzzleSections: SectionMaker = ({ puzzles, dailyGames, bestRun }, { locale }) => {
  const chart = columnChart(puzzles.history.slice(-SMALL_CHART_LENGTH), 1, locale.ascii).filter(Boolean);
  const counts = text.puzzleCounts(puzzles.solved, puzzles.tried, puzzles.unaided);
  const games = join(
    [text.dailyGames(dailyGames.finished, dailyGames.atPar), puzzleText.streak(dailyGames.streak)],
    ' · ',
  );
  return [
    {
      heading: puzzleText.puzzles,
      rows: [
        [join([...chart, text.puzzleRating(puzzles.rating, puzzles.deviation, puzzles.level)], '  ')],
        [join([counts, puzzleText.streak(puzzles.streak)], ' · ')],
      ],
    },
    { heading: rushText.rush, rows: bestRun > 0 ? [[rushText.best(bestRun)]] : [] },
    { heading: dailyText.dailyGame, rows: dailyGames.finished > 0 ? [[games]] : [] },
  ];
};

/** The statistics in words and small charts, for the screen and for `stats` alike. */
export const sectionsOf: SectionMaker = (statistics, context, width) =>
  [ratingSection, studySections, resultSections, accuracySection, puzzleSections]
    .flatMap((make) => make(statistics, context, width))
    .filter(({ rows }) => rows.length > 0);
