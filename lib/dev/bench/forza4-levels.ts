import { range, sum } from '../../basics';
import { solver } from '../../forza4/cpu/brain';
import { RATINGS } from '../../forza4/cpu/levels';
import { expectedShare } from '../../forza4/people/share';
import { BOARD_NAMES, formatMove, play, start, type BoardName } from '../../forza4/rules';
import { HIGHEST_RATING, SCALE } from '../../game';
import { bestBlindLine, contestWith, shareWonBlind } from '../forza4/blind-lines';
import {
  cpu,
  evenRating,
  MIDDLING_RATING,
  playGame,
  pointsOf,
  ratingOfPerfect,
  shareOfPoints,
} from '../forza4/contest';
import type { Contestant } from '../forza4/contest';
import { blocker, fillsFromTheLeft, sampler } from '../forza4/outsiders';
import { runNode } from './first-puzzle';
import { entry } from './processes';
import type { BenchPart, Figure } from './report';

/** The ladder plays this many times the usual number of games. */
const LADDER_FACTOR = 5;
const TARGETS = { step: [0.7, 0.8], even: [0.42, 0.58], stacked: 0.25, blind: 0.3, shareError: 0.06 };
const OUTSIDERS: Record<string, Contestant> = {
  easy: cpu('easy'),
  medium: cpu('medium'),
  hard: cpu('hard'),
  blocker,
  sampler: sampler(4),
};
const BLIND_OPPONENTS = [...SCALE.filter((rating) => rating >= 1000).map(String), 'medium', 'hard'];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const within = (share: number, [least, most]: readonly number[]): Pick<Figure, 'target' | 'met'> => ({
  target: `${percent(least)} to ${percent(most)}`,
  met: share >= least && share <= most,
});

function* ladder(board: BoardName, games: number): Iterable<Figure> {
  for (const rating of SCALE.slice(2)) {
    const share = shareOfPoints(board, [cpu(rating), cpu(rating - 200)], games);
    const work = `${board}: ${rating} against ${rating - 200}, ${games} games`;
    yield { work, measured: percent(share), ...within(share, TARGETS.step) };
  }
}

/** Once a player has found its rating, a contest on other seeds must be even. */
function* outsiders(board: BoardName, games: number): Iterable<Figure> {
  for (const [name, player] of Object.entries(OUTSIDERS)) {
    const rating = evenRating(board, player, games);
    const share = shareOfPoints(board, [player, cpu(rating)], games);
    const measured = `finds ${rating}, and takes ${percent(share)}`;
    yield { work: `${board}: ${name}`, measured, ...within(share, TARGETS.even) };
  }
  const measured = `${ratingOfPerfect(board, games)}; shown as ${RATINGS.levels.perfect}`;
  yield { work: `${board}: perfect, by its lead over ${HIGHEST_RATING}`, measured };
}

function* fixedLines(board: BoardName, games: number): Iterable<Figure> {
  const stacked = shareOfPoints(board, [fillsFromTheLeft, cpu(600)], games);
  const work = `${board}: filling from the left against 600`;
  yield { work, measured: percent(stacked), ...within(stacked, [0, TARGETS.stacked]) };
  for (const level of BLIND_OPPONENTS) {
    for (const first of [0, 1] as const) {
      const contest = contestWith(level, board, first);
      const line = bestBlindLine(contest);
      const share = shareWonBlind(contest, line, games);
      yield {
        work: `${board}: best blind line against ${level}, moving ${first === 0 ? 'first' : 'second'}`,
        measured: `"${line.map(formatMove).join('')}" wins ${percent(share)}`,
        ...within(share, [0, TARGETS.blind]),
      };
    }
  }
}

/** One position from each game, grouped into fifths by `expectedShare`, against what the side to move went on to take. */
function forecasts(board: BoardName, games: number): Figure {
  const samples = range(games).map((seed) => {
    const end = playGame(board, [cpu(MIDDLING_RATING), cpu(MIDDLING_RATING)], seed);
    const state = end.moves.slice(0, (seed >> 1) % end.moves.length).reduce(play, start(end));
    const taken = state.turn === 0 ? pointsOf(end) : 1 - pointsOf(end);
    return { expected: expectedShare(state, solver().score(state)), taken };
  });
  const sorted = samples.toSorted((a, b) => a.expected - b.expected);
  const fifths = range(5).map((fifth) => {
    const part = sorted.slice((fifth * games) / 5, ((fifth + 1) * games) / 5);
    return (['expected', 'taken'] as const).map((key) => sum(part.map((one) => one[key])) / part.length);
  });
  return {
    work: `${board}: expected share, and share taken, at ${MIDDLING_RATING}`,
    measured: fifths.map((pair) => pair.map((share) => share.toFixed(2)).join(' ')).join(', '),
    target: `within ${TARGETS.shareError}`,
    met: fifths.every(([expected, taken]) => Math.abs(expected - taken) <= TARGETS.shareError),
  };
}

/** Each game is a new process, so that a rating pays for loading the solver and starts with an empty table. */
function speed(board: BoardName, games: number): Figure {
  const command = [entry('forza4'), 'play', '--json', '--board', board];
  const runs = range(games).map((seed) =>
    ['hard', `${HIGHEST_RATING}`].map((level) =>
      runNode([...command, '--p1', level, '--p2', level, '--seed', `${seed}`]),
    ),
  );
  const [hard, rated] = [0, 1].map(
    (index) =>
      sum(runs.map((pair) => pair[index].time)) /
      sum(runs.map((pair) => pair[index].output.split('\n').length)),
  );
  const measured = `${(rated / hard).toFixed(2)}x hard's`;
  return { work: `${board}: a move of ${HIGHEST_RATING}`, measured, target: '1x', met: rated <= hard };
}

export const forza4LevelsBench: BenchPart = function* ({ games }) {
  for (const board of BOARD_NAMES) {
    yield* ladder(board, LADDER_FACTOR * games);
    yield* outsiders(board, games);
    yield* fixedLines(board, games);
    yield forecasts(board, 2 * LADDER_FACTOR * games);
    yield speed(board, games / 10);
  }
};
