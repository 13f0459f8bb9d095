import type { Grade } from '../../game/coach';
import type { GameTypes } from '../../game/rules';
import type { Game } from '../../game/game';
import { shortName } from '../../game/names';
import { learnText as text } from '../text';
import { sessionText } from '../../game/text';
import { join, type Wording } from '../../basics/text';
import type { Results, Statistics } from './statistics';

/** One character each, to fit a column of the graph. */
export const GRADE_MARKS: Record<Grade, string> = { blunder: '!', mistake: '?', slip: '~' };

const CHART_LENGTH = 24;
const BAR_LENGTH = 12;

export interface Section {
  readonly heading: Wording;
  readonly rows: readonly (readonly Wording[])[];
}

/** The latest values as one row of bars, from `low` to `high`. */
function sparkline(values: readonly number[], low: number, high: number, ascii: boolean): string {
  const steps = ascii ? '_.-=*#' : '▁▂▃▄▅▆▇█';
  const step = (value: number): number =>
    Math.round(((value - low) / (high - low || 1)) * (steps.length - 1));
  return values
    .slice(-CHART_LENGTH)
    .map((value) => steps[step(value)])
    .join('');
}

/** Wins solid, draws grey and losses faint. */
function resultCells(results: Results): Wording[] {
  const { won, drawn, lost, helped } = results;
  const cells = (count: number): number => Math.round((BAR_LENGTH * count) / (won + drawn + lost || 1));
  const bar = '█'
    .repeat(cells(won))
    .padEnd(cells(won + drawn), '▒')
    .padEnd(cells(won + drawn + lost), '░');
  return [bar, text.results(won, drawn, lost), helped > 0 ? text.helpedGames(helped) : ''];
}

/** The statistics in words and small charts, for the screen and for `stats` alike. */
export function sectionsOf<G extends GameTypes>(
  game: Game<G>,
  statistics: Statistics<G>,
  ascii: boolean,
): Section[] {
  const { levels, people, bestScores, accuracy, puzzles, nextLevel } = statistics;
  const name = (typed: string): string => shortName({ name: typed }, BAR_LENGTH);
  const percents = accuracy.map(({ percent }) => percent);
  const latest = accuracy.slice(-CHART_LENGTH);
  const ratings = puzzles.history.slice(-CHART_LENGTH);
  const sections: Section[] = [
    {
      heading: nextLevel
        ? join([text.againstCpu, text.tryLevel(sessionText.kind(nextLevel))], '. ')
        : text.againstCpu,
      rows: levels.map((results) => [sessionText.kind(results.level), ...resultCells(results)]),
    },
    {
      heading: text.againstPeople,
      rows: people.map((results) => [
        `${name(results.player)} - ${name(results.against)}`,
        ...resultCells(results),
      ]),
    },
    {
      heading: text.bestScores,
      rows: bestScores.map(({ setup, score, maximum, helped }) => [
        game.solo?.size(setup) ?? '',
        `${score} / ${maximum}`,
        helped ? text.helped : '',
      ]),
    },
    {
      heading: text.accuracy,
      rows: latest
        .slice(-1)
        .flatMap(({ percent }) => [
          [sparkline(percents, 0, 100, ascii), text.latestAccuracy(percent, accuracy.length)],
          ...(latest.some(({ helped }) => helped)
            ? [[latest.map(({ helped }) => (helped ? '^' : ' ')).join(''), text.helped]]
            : []),
        ]),
    },
    {
      heading: text.puzzles,
      rows: [
        [
          join(
            [
              sparkline(ratings, Math.min(...ratings), Math.max(...ratings), ascii),
              text.rating(puzzles.rating, puzzles.level),
            ].filter(Boolean),
            '  ',
          ),
        ],
        [
          join(
            [text.puzzleCounts(puzzles.solved, puzzles.tried, puzzles.unaided), text.streak(puzzles.streak)],
            ' · ',
          ),
        ],
      ],
    },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}
