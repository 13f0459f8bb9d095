import glicko2 from 'glicko2-lite';

/** A Glicko-2 rating. The true strength is most likely within two deviations of `rating`. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** The wide deviation lets the first few games move a newcomer to either end of the scale. */
export const NEW_RATING: Rating = { rating: 1000, deviation: 400, volatility: 0.06 };

/** One Glicko-2 step. `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function ratingAfter(
  own: Rating,
  opponent: Pick<Rating, 'rating' | 'deviation'>,
  score: number,
): Rating {
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [
    [opponent.rating, opponent.deviation, score],
  ]);
  return { rating, deviation: rd, volatility: vol };
}
