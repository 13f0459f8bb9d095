import { ratingToFind, SCALE, valueAtRating } from './scale';

test('a value is interpolated between steps, and stays at the ends beyond the scale', () => {
  const squares = SCALE.map((_, step) => step ** 2);
  const values = [100, 400, 650, 2000, 2500].map((rating) => valueAtRating(squares, rating));
  expect(values).toEqual([0, 0, 6.5, 256, 256]);
});

test.each([false, true])('the lowest rating to reach the threshold is found, with bisect %s', (bisect) => {
  const found = [0, 0.5, 0.51, 1, 1.1].map((least) =>
    ratingToFind((rating) => rating / 2000, least, { bisect }),
  );
  expect(found).toEqual([400, 1000, 1100, 2000, 2100]);
});

test('without bisect, a move that only weak players find gets their rating', () =>
  expect(ratingToFind((rating) => Number(rating === 500), 0.5)).toBe(500));
