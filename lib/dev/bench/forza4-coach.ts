import { range, seededRandom, sum } from '../../basics';
import { createCoach } from '../../forza4/coach/coach';
import { removalOf, type Removal } from '../../forza4/coach/removal';
import { plainNames } from '../../forza4/coach/text';
import { moverOf } from '../../forza4/coach/threats';
import { chooseMove, solver } from '../../forza4/cpu/brain';
import {
  BOARD_NAMES,
  formatMove,
  play,
  start,
  type BoardName,
  type Cell,
  type State,
} from '../../forza4/rules';
import type { BenchPart, Figure } from './report';
import { forza4Command, timeCommand } from './solver-process';

const RATINGS = [600, 900, 1200, 1500];
const OPENING_MOVES = 8;
const MOST_DEEP = 0.15;
const TIMED_GAMES = 20;
const MOST_TIMES = 2;

interface Mistake {
  readonly reason: string;
  /** What the removal of its fours does to the win. */
  readonly removal: Removal;
}

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** Every position of a game, the last included. The seed also chooses the two ratings. */
function playGame(board: BoardName, seed: number): State[] {
  const random = seededRandom(seed);
  const ratings = [
    RATINGS[seed % RATINGS.length],
    RATINGS[Math.floor(seed / RATINGS.length) % RATINGS.length],
  ];
  const states = [start({ board, first: 0 })];
  for (let state = states[0]; state.turn !== null; states.push(state)) {
    state = play(state, chooseMove(state, ratings[state.turn], random));
  }
  return states;
}

/** The test is stricter than the coach's own: the winner may also choose another first move. */
function subtleMistakes(states: readonly State[]): Mistake[] {
  const coach = createCoach(solver);
  return states.slice(OPENING_MOVES, -1).flatMap((state, index) => {
    const next = states[OPENING_MOVES + index + 1];
    const { reason, details } = coach.review(state, next.moves[state.moves.length], seededRandom(0));
    if (reason === null || reason in plainNames) return [];
    const won = reason.startsWith('missed-') || reason === 'wasted-threat' ? state : next;
    // The words on screen may show fewer fours than the reason rests on.
    const { lines } = details as { lines: Cell[][] };
    const fours = lines.map((four) => four.map(([x, y]): Cell => [x - 1, y - 1]));
    return { reason, removal: removalOf(won, moverOf(won), solver().score(won), fours) };
  });
}

function* reasonFigures(board: BoardName, games: readonly State[][]): Iterable<Figure> {
  const mistakes = games.flatMap(subtleMistakes);
  const named = mistakes.filter(({ reason }) => reason !== 'deep');
  const deep = 1 - named.length / mistakes.length;
  yield {
    work: `${board}: deep, of ${mistakes.length} subtle mistakes after move ${OPENING_MOVES}`,
    measured: percent(deep),
    target: percent(MOST_DEEP),
    met: deep <= MOST_DEEP,
  };
  const share = (outcome: Removal): number =>
    named.filter(({ removal }) => removal === outcome).length / named.length;
  yield {
    work: `${board}: without its fours, the win is gone or slower`,
    measured: `${percent(1 - share('unchanged'))} (gone: ${percent(share('gone'))})`,
  };
}

/** Whole reviews, each in a new process. */
function timeFigure(board: BoardName, games: readonly State[][], baseline?: string): Figure {
  const work = `${board}: analyze, ${TIMED_GAMES} games`;
  const reviews = games
    .slice(0, TIMED_GAMES)
    .map(
      (states) =>
        `analyze --json --board ${board} --moves ${states[states.length - 1].moves.map(formatMove).join('')}`,
    );
  const seconds = (command: (args: string) => string): number =>
    sum(reviews.map((args) => timeCommand(command(args), '').seconds)) / reviews.length;
  const ours = seconds(forza4Command);
  if (!baseline) return { work, measured: `${ours.toFixed(2)} s a game; ratio skipped: needs --baseline` };
  const times = ours / seconds((args) => `${baseline} ${args}`);
  return {
    work,
    measured: `${ours.toFixed(2)} s a game, ${times.toFixed(2)}x the baseline`,
    target: `${MOST_TIMES}x`,
    met: times <= MOST_TIMES,
  };
}

export const forza4CoachBench: BenchPart = function* ({ games: count, baseline }) {
  for (const board of BOARD_NAMES) {
    const games = range(count).map((seed) => playGame(board, seed));
    yield* reasonFigures(board, games);
    yield timeFigure(board, games, baseline);
  }
};
