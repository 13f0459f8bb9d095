import { range } from '../../basics';
import { HIGHEST_RATING, RATING_STEP, SCALE } from '../../game';
import { LEVELS } from '../../xtetris/cpu/levels';
import { FIRST_TUNING_SEED } from '../fit-scale';
import { shareWonByLine, studyLine } from '../xtetris-people/fixed-line';
import { rated, ratedGame, shareOf } from '../xtetris-people/games';
import { attacker, bcts, spoiler } from '../xtetris/baselines';
import { placeOnScale } from '../xtetris/fitting/ratings';
import { careless, cpu, type Contestant } from '../xtetris/match';
import { Stopwatch } from '../xtetris/stopwatch';
import type { BenchPart, Figure } from './report';

/** A step is measured on this many times the games of other contests: 1,000 by default. */
const STEP_GAMES = 5;
const STUDIED_LINES = 4;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const lapsing =
  (player: Contestant, share: number): Contestant =>
  (state, random) =>
    (random() < share ? careless : player)(state, random);

/** Players that share no code with the model of people. */
const OUTSIDERS: Record<string, Contestant> = {
  'bcts, 1 move in 10 at random': lapsing(bcts, 0.1),
  bcts,
  spoiler: spoiler(bcts),
  'attacker, 1 move in 10 at random': lapsing(attacker, 0.1),
  attacker,
};

function stepFigure(weaker: number, games: number): Figure {
  const stronger = weaker + 2 * RATING_STEP;
  const share = shareOf([rated(stronger), rated(weaker)], games);
  const met = share >= 0.72 && share <= 0.8;
  return { work: `${stronger} against ${weaker}`, measured: percent(share), target: '72% to 80%', met };
}

function placeFigure(name: string, player: Contestant, games: number): Figure {
  const { rating, share } = placeOnScale(player, games);
  return {
    work: `the rating of ${name}`,
    measured: `${rating}, where it takes ${percent(share)}`,
    target: '40% to 60%',
    met: Math.abs(share - 0.5) <= 0.1,
  };
}

/** The best of several lines, which is then tried on games that had no part in choosing it. */
function fixedLineFigure(rating: number, games: number): Figure {
  const opponent = rated(rating);
  const [{ line }] = range(STUDIED_LINES)
    .map((attempt) => studyLine(opponent, FIRST_TUNING_SEED + 100 * attempt))
    .map((line) => ({ line, won: shareWonByLine(line, opponent, games / STUDIED_LINES, games) }))
    .sort((a, b) => b.won - a.won);
  const share = shareWonByLine(line, opponent, games);
  return {
    work: `a fixed line against ${rating}`,
    measured: percent(share),
    target: '15%',
    met: share <= 0.15,
  };
}

function speedFigure(): Figure {
  const [top, expert] = [new Stopwatch(), new Stopwatch()];
  for (const seed of range(4))
    ratedGame([top.timing(rated(HIGHEST_RATING)), expert.timing(cpu('expert'))], seed);
  return {
    work: `a move of ${HIGHEST_RATING}`,
    measured: `${top.mean.toFixed(1)} ms, ${(top.mean / expert.mean).toFixed(2)}x the expert's time`,
    target: '1x',
    met: top.mean <= expert.mean,
  };
}

export const xtetrisPeopleBench: BenchPart = function* ({ games }) {
  for (const [name, player] of Object.entries(OUTSIDERS)) yield placeFigure(name, player, games);
  for (const level of LEVELS.filter((name) => name !== 'expert')) yield placeFigure(level, cpu(level), games);
  for (const rating of [1000, 1100, 1200, 1300, 1400, 1700, 2000]) yield fixedLineFigure(rating, games);
  yield speedFigure();
  for (const rating of SCALE.slice(0, -2)) yield stepFigure(rating, STEP_GAMES * games);
  const share = shareOf([cpu('expert'), rated(HIGHEST_RATING)], games);
  yield { work: `expert against ${HIGHEST_RATING}`, measured: percent(share) };
};
