import { eloLead } from '../fit-scale';
import { FORZA4_TRIALS, measure, XTETRIS_TRIALS, type Conduct, type Trial } from '../robots/trials';
import { wilsonInterval } from '../xtetris/confidence';
import type { BenchPart, Figure } from './report';

/** A rating is measured on this many times the usual number of games: 600 by default. */
const RATING_GAMES = 3;
const TARGETS = { rating: 100, odds: 3, milliseconds: 1, blind: 0.2 };

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const oddsOf = ({ rate }: Conduct): number => rate / (1 - rate);
const timeOf = ({ milliseconds, moves }: Conduct): number => milliseconds / moves;

function* figuresOf(trial: Trial, games: number): Iterable<Figure> {
  const { id, rating } = trial.robot;
  const name = `${trial.where}: ${id}`;
  const played = RATING_GAMES * games;
  const { share, own, plain } = measure(trial, played);
  const [found, low, high] = [share, ...wilsonInterval(share * played, played)].map((one) =>
    Math.round(rating + eloLead(one)),
  );
  yield {
    work: `${name}, rating`,
    measured: `${found}; with 95% confidence ${low} to ${high}`,
    target: `all within ${TARGETS.rating} of ${rating}`,
    met: low >= rating - TARGETS.rating && high <= rating + TARGETS.rating,
  };

  const habitOf = ({ rate, followed }: Conduct): string =>
    `${percent(rate)}, ${(followed / played).toFixed(1)} a game`;
  yield {
    work: `${name}, habit`,
    measured: `${habitOf(own)}; plain ${habitOf(plain)}`,
    target: `${TARGETS.odds}x the odds`,
    met: oddsOf(own) >= TARGETS.odds * oddsOf(plain),
  };

  yield {
    work: `${name}, a move`,
    measured: `${timeOf(own).toFixed(2)} ms, ${(timeOf(own) / timeOf(plain)).toFixed(1)}x the plain CPU's time`,
    target: `${TARGETS.milliseconds} ms more`,
    met: timeOf(own) <= timeOf(plain) + TARGETS.milliseconds,
  };

  const [blind, plainBlind] = trial.blindShares(games);
  yield {
    work: `${name}, the best blind line`,
    measured: `wins ${percent(blind)}; against plain ${percent(plainBlind)}`,
    target: `${percent(TARGETS.blind)} of the games more`,
    met: blind <= plainBlind + TARGETS.blind,
  };
}

/** Each robot against the plain CPU of its stated rating. */
export const robotsBench: BenchPart = function* ({ games }) {
  for (const trial of [...XTETRIS_TRIALS, ...FORZA4_TRIALS]) yield* figuresOf(trial, games);
};
