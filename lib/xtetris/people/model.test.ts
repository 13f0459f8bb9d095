import { range, sum } from '../../basics';
import { rated, ratedGame, shareOf } from '../../dev/xtetris-people/games';
import { versusStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { HIGHEST_RATING, SCALE } from '../../game';
import { coveredCells } from '../coach/visible';
import { formatMove } from '../move';
import { perPiece } from '../pieces';
import { fittingMoves, preview, start } from '../rules';
import { likelyMoves, probabilityOf, ratingToPlay } from './model';
import { traitsOf } from './traits';

const rows = (count: number, row: string) => range(count).map(() => row);
const PLENTY = perPiece(() => 8);
const BY_RATING = [400, 1000, HIGHEST_RATING];

function expectRising(values: number[]) {
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.at(-1) - values[0]).toBeGreaterThan(0.1);
}

test('the likely moves are those that fit, and their probabilities add up to 1', () => {
  const states = ratedGame([rated(400), rated(500)], 1).filter((_, index) => index % 17 === 0);
  for (const state of [...states, position([rows(13, '####.#####')], PLENTY)]) {
    for (const rating of [400, 1234, HIGHEST_RATING]) {
      const likely = likelyMoves(state, rating);
      expect(likely.map(({ move }) => move)).toEqual(fittingMoves(state));
      expect(sum(likely.map(({ probability }) => probability))).toBeCloseTo(1, 9);
    }
  }
});

test('every step of the scale is surer of its moves or sees further', () => {
  for (const rating of SCALE.slice(1)) {
    const [weaker, stronger] = [rating - 100, rating].map(traitsOf);
    expect(stronger.pieceDoubt < weaker.pieceDoubt || stronger.foresight > weaker.foresight).toBe(true);
  }
});

describe('a weaker player more often', () => {
  const drop = (state, move) => preview(state, 0, move);

  test('takes a small clear', () => {
    const state = position([['#######...', '########..']], PLENTY);
    const waits = (move) => drop(state, move).completed.length === 0;
    expectRising(BY_RATING.map((rating) => probabilityOf(state, rating, waits)));
  });

  test('leaves the last I to an opponent who needs it', () => {
    const state = position([['####..####'], rows(4, '#########.')], { ...PLENTY, I: 1 });
    expectRising(BY_RATING.map((rating) => probabilityOf(state, rating, ({ piece }) => piece === 'I')));
  });
});

describe('a beginner', () => {
  const games = range(10).map((seed) => ratedGame([rated(400), rated(700)], seed).at(-1));
  const taken = games.flatMap((end) => end.taken);
  const shareOfAwkward = (from: number, to?: number) => {
    const pieces = taken.map((all) => all.slice(from, to)).join('');
    return pieces.replace(/[^SZ]/g, '').length / pieces.length;
  };

  test('takes the easy pieces first, and is left with the awkward ones', () => {
    expect(shareOfAwkward(0, 10)).toBeLessThan(0.1);
    expect(shareOfAwkward(-10)).toBeGreaterThan(0.5);
  });

  test('opens with a piece that lies flat and covers nothing', () => {
    const state = versusStart(0, 5);
    const isFlat = (move) => preview(state, 0, move).cells.every(([, y]) => y < 2);
    const isClean = (move) => coveredCells(state.fields[0], preview(state, 0, move)).length === 0;
    expect(probabilityOf(state, 400, (move) => isFlat(move) && isClean(move))).toBeGreaterThan(0.8);
  });

  test('avoids a hole that they can see', () => {
    const state = position([['#..##..#..', '##.###.##.']], PLENTY);
    const isClean = (move) => coveredCells(state.fields[0], preview(state, 0, move)).length === 0;
    expect(probabilityOf(state, 400, isClean)).toBeGreaterThan(0.9);
  });

  test('goes back to a piece that they have taken, but not for a fourth time in a row', () => {
    const chanceOfL = (pieces: string) =>
      probabilityOf({ ...versusStart(0, 5), taken: [pieces, ''] }, 600, ({ piece }) => piece === 'L');
    expect(chanceOfL('LO')).toBeGreaterThan(2 * chanceOfL(''));
    expect(chanceOfL('OLLL')).toBeLessThan(0.01);
  });
});

test('the moves already made in a puzzle form no habit', () => {
  const { fields, stock, setup } = versusStart(0, 5);
  const state = start({ ...setup, position: { field: fields[0], stock } });
  expect(likelyMoves({ ...state, taken: ['LO', 'T'] }, 600)).toEqual(likelyMoves(state, 600));
});

test('anyone finds four rows that are ready, and nobody a move that makes no sense', () => {
  const state = position([rows(4, '#########.'), []], PLENTY);
  const ratingFor = (wanted: string) => ratingToPlay(state, (move) => formatMove(move) === wanted);
  expect([ratingFor('I 1 10'), ratingFor('O 0 9')]).toEqual([400, HIGHEST_RATING + 100]);
});

test('400 points more win most games', () => {
  expect(shareOf([rated(1000), rated(600)], 16)).toBeGreaterThan(0.7);
});

// If these change, so have the players behind the ratings: fit the scale again.
test('a seed gives a fixed game', () => {
  const scores = [600, 1200, 1700].map((rating) => ratedGame([rated(rating), rated(400)], 1).at(-1).scores);
  expect(scores.join(' ')).toMatchInlineSnapshot(`"17,11 19,12 27,9"`);
});
