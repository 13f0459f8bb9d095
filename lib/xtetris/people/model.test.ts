import { range, sum } from '../../basics';
import { rated, ratedGame, shareOf } from '../../dev/xtetris-people/games';
import { position } from '../../dev/xtetris/position';
import { HIGHEST_RATING, SCALE } from '../../game';
import { coveredCells } from '../coach/visible';
import { formatMove } from '../move';
import { perPiece } from '../pieces';
import { fittingMoves, preview } from '../rules';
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

  test('leaves a hole', () => {
    const state = position([['#..##..#..', '##.###.##.']], PLENTY);
    const isClean = (move) => coveredCells(state.fields[0], drop(state, move)).length === 0;
    expectRising(BY_RATING.map((rating) => probabilityOf(state, rating, isClean)));
  });

  test('takes again the piece that fills their field', () => {
    const state = position([['OOOOOO....', 'OOOOOO....'], []], { ...PLENTY, O: 2 });
    expectRising(BY_RATING.map((rating) => probabilityOf(state, rating, ({ piece }) => piece !== 'O')));
  });

  test('leaves the last I to an opponent who needs it', () => {
    const state = position([['####..####'], rows(4, '#########.')], { ...PLENTY, I: 1 });
    expectRising(BY_RATING.map((rating) => probabilityOf(state, rating, ({ piece }) => piece === 'I')));
  });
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
  expect(scores.join(' ')).toMatchInlineSnapshot(`"25,7 25,8 22,8"`);
});
