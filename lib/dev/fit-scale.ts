// Evens out a scale of ratings, for either game, from games between its present ratings.
import { clamp, sum } from '../basics';

/** Fitting, tuning and training play on seeds from here up. The tests and the benchmark stay below, and so measure on other games. */
export const FIRST_TUNING_SEED = 1_000_000;

/** A short contest may be lost or swept by chance. Within these, every step has a finite length above 0. */
const SHARES = [0.55, 0.99] as const;

export interface Ladder {
  /** In steps of 100. */
  readonly ratings: readonly number[];
  /** The lead, by results, that 200 more of these ratings should have; by default 200. */
  readonly lead?: number;
  /** The number that makes the model of people play at a rating. */
  settingOf(rating: number): number;
  /** The share of the points that one rating takes from another. */
  contest(stronger: number, weaker: number, firstSeed: number): number;
}

/** The lead in rating that takes this share of the points. */
export const eloLead = (share: number): number => 400 * Math.log10(share / (1 - share));

/** How strong each rating really is, if the lowest is right. */
function trueRatings(ladder: Ladder): number[] {
  const { ratings, lead = 200 } = ladder;
  const leads = ratings.slice(2).map((rating, index) => {
    const share = ladder.contest(rating, ratings[index], FIRST_TUNING_SEED * (1 + index));
    console.log(`${rating} against ${ratings[index]}: ${share.toFixed(3)}`);
    return (eloLead(clamp(share, ...SHARES)) * 200) / lead;
  });
  // A contest spans two steps, so each step is measured by the one or two contests that cover it.
  const steps = ratings.slice(1).map((_, step) => {
    const covering = leads.slice(Math.max(0, step - 1), step + 1);
    return sum(covering) / covering.length / 2;
  });
  return ratings.map((_, index) => ratings[0] + sum(steps.slice(0, index)));
}

/** Prints each contest, and then a better setting for each rating, which it also returns. */
export function fitScale(ladder: Ladder): number[] {
  const { ratings } = ladder;
  const measured = trueRatings(ladder);
  const fitted = ratings.map((rating) => {
    const below = Math.min(
      measured.findLastIndex((value) => value <= rating),
      ratings.length - 2,
    );
    const [low, high] = [below, below + 1].map((index) => ladder.settingOf(ratings[index]));
    return low + ((high - low) * (rating - measured[below])) / (measured[below + 1] - measured[below]);
  });
  console.log(fitted.map((setting) => setting.toFixed(2)).join(', '));
  return fitted;
}
