import { range } from '../../basics';
import { HIGHEST_RATING, LOWEST_RATING, RATING_STEP, SCALE } from '../../game';
import { eloLead } from '../fit-scale';
import { bestStudiedLine, shareWonByLine } from '../xtetris-people/fixed-line';
import { rated, ratedGame, shareOf } from '../xtetris-people/games';
import { attacker, bcts } from '../xtetris/baselines';
import { ANCHORS, placeOnScale, type Anchor } from '../xtetris/fitting/ratings';
import { careless, cpu, type Contestant } from '../xtetris/match';
import { Stopwatch } from '../xtetris/stopwatch';
import type { BenchPart, Figure } from './report';

/** A step or an anchor is measured on this many times the games of other contests: 1,000 by default. */
const STEP_GAMES = 5;
/** Both count one player's moves. After the second, few kinds are left, and anyone has to repeat a piece. */
const [OPENING_MOVES, MOVES_WITH_CHOICE] = [6, 20];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const lapsing =
  (player: Contestant, share: number): Contestant =>
  (state, random) =>
    (random() < share ? careless : player)(state, random);

/** Players that share no code with the model of people, and had no part in fitting its scale. */
const OUTSIDERS: Record<string, Contestant> = {
  'bcts, 1 move in 10 at random': lapsing(bcts, 0.1),
  'attacker, 1 move in 10 at random': lapsing(attacker, 0.1),
};

function stepFigure(weaker: number, games: number): Figure {
  const stronger = weaker + 2 * RATING_STEP;
  const share = shareOf([rated(stronger), rated(weaker)], games);
  const met = share >= 0.72 && share <= 0.8;
  return { work: `${stronger} against ${weaker}`, measured: percent(share), target: '72% to 80%', met };
}

/** Whether the scale is still where stored ratings were earned. */
function anchorFigure(name: string, { player, rating }: Anchor, games: number): Figure {
  const nearest = Math.max(rating, LOWEST_RATING);
  const found = Math.round(nearest + eloLead(shareOf([player, rated(nearest)], games)));
  return {
    work: `the rating of ${name}`,
    measured: `${found}`,
    target: `within ${RATING_STEP} of ${rating}`,
    met: Math.abs(found - rating) <= RATING_STEP,
  };
}

/** Which pieces a rating takes, against its equal. */
function piecesFigure(rating: number, games: number): Figure {
  const players = [rated(rating), rated(rating)];
  const taken = range(games).flatMap((seed) => ratedGame(players, seed).slice(-1)[0].taken);
  const openings = taken.map((pieces) => pieces.slice(0, OPENING_MOVES)).join('');
  const awkward = openings.replace(/[^SZ]/g, '').length / openings.length;
  const runs = taken.filter((pieces) => /(.)\1{4}/.test(pieces.slice(0, MOVES_WITH_CHOICE))).length;
  return {
    work: `the pieces of ${rating}`,
    measured: `S or Z in ${percent(awkward)} of the opening; five in a row in ${percent(runs / taken.length)} of games`,
    target: 'S or Z in 20%',
    met: awkward <= 0.2,
  };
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

function fixedLineFigure(rating: number, games: number): Figure {
  const opponent = rated(rating);
  const share = shareWonByLine(bestStudiedLine(opponent, games), opponent, games);
  return {
    work: `a fixed line against ${rating}`,
    measured: percent(share),
    target: '30%',
    met: share <= 0.3,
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
  for (const [name, anchor] of Object.entries(ANCHORS)) yield anchorFigure(name, anchor, STEP_GAMES * games);
  for (const rating of [400, 600, 1000]) yield piecesFigure(rating, games);
  for (const rating of [400, 600, 800, 1000, 1100, 1200, 1400, 1700, 2000])
    yield fixedLineFigure(rating, games);
  yield speedFigure();
  for (const rating of SCALE.slice(0, -2)) yield stepFigure(rating, STEP_GAMES * games);
  const share = shareOf([cpu('expert'), rated(HIGHEST_RATING)], games);
  yield { work: `expert against ${HIGHEST_RATING}`, measured: percent(share) };
};
