// Each fitting program runs here from nothing, on a tiny budget. What it makes is judged on other seeds.
import { range, seededRandom, sum } from '../../../basics';
import { SCALE } from '../../../game';
import { chancesOf, optimismOf } from '../../../xtetris/coach/chances';
import { bestRated, duelOf, Network } from '../../../xtetris/cpu/network/network';
import { PLACEMENTS } from '../../../xtetris/field';
import { traitsAt } from '../../../xtetris/people/traits';
import { perPiece } from '../../../xtetris/pieces';
import { FIRST_TUNING_SEED } from '../../fit-scale';
import { rated, withTraits } from '../../xtetris-people/games';
import { bcts } from '../baselines';
import { randomWeights } from '../learning/learner';
import { trainNetwork } from '../learning/train';
import { playOut, versusStart, type Contestant } from '../match';
import { fitChances, logLoss, observeGames } from './chances';
import { fitCredit } from './credit';
import { anchorSkills, evenSkills, fitRating } from './ratings';
import { FITNESS, tuneWeights, ZERO_WEIGHTS } from './weights';

const seed = FIRST_TUNING_SEED;
const last = <T>(steps: Iterable<T>): T => [...steps].at(-1);

test('a network that starts from random weights learns to finish its games and to score', () => {
  const gamesOf = (weights: Int16Array) => {
    const network = new Network(weights);
    const player: Contestant = (state) => PLACEMENTS[bestRated(network.rate(duelOf(state)))];
    const ends = range(10).map((game) => playOut(versusStart(game, 5), [player, bcts], game));
    return {
      finished: ends.filter(({ ending }) => ending === 'stock').length,
      points: sum(ends.map(({ scores }) => scores[0])),
    };
  };
  const before = gamesOf(randomWeights(seededRandom(seed)));
  const after = gamesOf(last(trainNetwork({ rounds: 10, steps: 3, rate: 0.003, nodes: 1, seed })).weights);
  expect(before.finished).toBeLessThan(3);
  expect(after.finished).toBeGreaterThan(7);
  expect(after.points).toBeGreaterThan(3 * before.points);
});

test.each(['solo', 'flawless'] as const)(
  'the %s weights, tuned from zeros, play better than zeros',
  (set) => {
    const { weights } = last(tuneWeights(set, { generations: 3, pairs: 3, games: 1, seed }));
    const [tuned, zeros] = [weights, ZERO_WEIGHTS].map((each) =>
      sum(range(2).map((game) => FITNESS[set](each, game, game))),
    );
    expect(tuned).toBeGreaterThan(zeros + 20);
  },
);

test('a run of tuning that is resumed ends as one that was never stopped', () => {
  const budget = { generations: 2, pairs: 1, games: 1, seed };
  const [first, second] = tuneWeights('solo', budget);
  expect([...tuneWeights('solo', budget, first)]).toEqual([second]);
  expect(second.weights).not.toEqual(first.weights);
});

test.each([[[-1, 0.9]], [[0.9, -1]]])(
  'of the discounts %j, the credit fit drops the one that prefers losses',
  (discount) => {
    const { best } = last(
      fitCredit({ games: 6, pieces: 3, nodes: 18, seed }, { discount, weakReply: [1], lastMoves: [0] }),
    );
    expect(best.discount).toBe(0.9);
  },
);

describe('the fit of the chances', () => {
  test('finds the constants that its observations were made with', () => {
    const truth = { spread: 1.5, growth: 0.6, optimismPerPiece: 0.12, mostOptimism: 2.5 };
    const observations = range(10).flatMap((each) => {
      const state = { ...versusStart(0, 5), stock: perPiece(() => each + 1) };
      return [-6, 1, 9].map((value) => ({
        state,
        value,
        valueAtReply: value - 2 * optimismOf(state, truth),
        result: chancesOf(state, value, truth),
      }));
    });
    expect(fitChances(observations)).toEqual(truth);
  });

  test('predicts the results of other games better than a coin', () => {
    const fit = fitChances(observeGames({ games: 12, effort: 0.02, seed }));
    expect(logLoss(observeGames({ games: 12, effort: 0.02, seed: 0 }), fit)).toBeLessThan(0.9 * Math.LN2);
  });
});

test('steps of the scale that start far too wide are narrowed, and stay in order', () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  // With five ratings the skills start at 0, 2, 4, 6 and 8, where 100 points take about half of one.
  const skills = evenSkills({ rounds: 2, games: 40, seed }, SCALE.slice(0, 5));
  expect(skills).toEqual([...new Set(skills)].toSorted((a, b) => a - b));
  expect(skills[4]).toBeGreaterThan(1.5);
  expect(skills[4]).toBeLessThan(4);
});

test('a scale slides until an anchor is at its rating', () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  const skills = SCALE.map((_, step) => step / 2);
  // The anchor has the skill that this scale gives to 600, and is said to be rated 900.
  const anchors = { known: { player: withTraits(traitsAt(1)), rating: 900 } };
  const slid = anchorSkills(skills, { games: 80, seed }, anchors);
  expect(Math.abs(slid[SCALE.indexOf(900)] - 1)).toBeLessThan(0.6);
});

test('a rated player is placed near its own rating', () => {
  expect(Math.abs(fitRating(rated(700), 40, seed) - 700)).toBeLessThanOrEqual(150);
});
