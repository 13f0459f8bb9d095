import glicko2 from 'glicko2-lite';
import type { Seat } from '../game';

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

/** A CPU's rating is fitted over thousands of games, so it is nearly certain. */
const CPU_DEVIATION = 30;

/** The most that one game can move a rating. */
export const LARGEST_STEP = 120;
/** A rating that rests on fewer games than this is provisional. */
export const SETTLED_AFTER = 10;

export const SCORES = { won: 1, drawn: 0.5, lost: 0 };
export type Outcome = keyof typeof SCORES;

/** `winner` is a player's number, or null for a draw. */
export const outcomeFor = ({ winner }: { readonly winner: number | null }, seat: Seat): Outcome =>
  winner === null ? 'drawn' : winner === seat + 1 ? 'won' : 'lost';

export interface RatedGame {
  /** The CPU's rating. */
  readonly opponent: number;
  readonly score: number;
  /** Set for a game from before version 2.0.0, whose step stays as it was earned. */
  readonly isUnlimited?: boolean;
}

/** A step that is cut short uses only that share of what the game has shown, so the deviation shrinks by that share. */
function limited(before: Rating, after: Rating): Rating {
  const share = Math.min(1, LARGEST_STEP / Math.abs(after.rating - before.rating));
  const partWay = (from: number, to: number): number => from + share * (to - from);
  return {
    ...after,
    rating: partWay(before.rating, after.rating),
    deviation: partWay(before.deviation, after.deviation),
  };
}

export interface RatingStep {
  readonly before: Rating;
  readonly game: RatedGame;
  readonly after: Rating;
}

const isSameGame = (a: RatedGame, b: RatedGame): boolean =>
  a.opponent === b.opponent && a.score === b.score && a.isUnlimited === b.isUnlimited;

/** The player's rating after each of their games. A step is slow to work out, so `steps` keeps them for the next call. */
export function ratingsAfter(games: readonly RatedGame[], steps: RatingStep[] = []): Rating[] {
  let rating = NEW_RATING;
  let isOneSided = true;
  return games.map((game, index) => {
    const { opponent, score, isUnlimited } = game;
    const before = rating;
    // Nothing but wins, or losses, shows no limit to a newcomer's strength, so the steps stay large until the run ends.
    isOneSided &&= score === games[0].score && score !== SCORES.drawn;
    const known = steps.at(index);
    if (known?.before === before && isSameGame(known.game, game)) return (rating = known.after);
    const after = ratingAfter(before, { rating: opponent, deviation: CPU_DEVIATION }, score);
    rating = isUnlimited ? after : limited(before, after);
    if (isOneSided) rating = { ...rating, deviation: NEW_RATING.deviation };
    steps[index] = { before, game, after: rating };
    return rating;
  });
}
