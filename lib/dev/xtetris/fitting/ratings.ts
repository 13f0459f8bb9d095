// Fits the rating scale, which is SKILLS in lib/xtetris/people/traits.ts, and the named levels' places on it, which are
// RATINGS in lib/xtetris/cpu/levels.ts.
import { clamp, range } from '../../../basics';
import { HIGHEST_RATING, LOWEST_RATING, SCALE, valueAtRating } from '../../../game';
import { traitsAt, TYPICAL_PLAYERS } from '../../../xtetris/people/traits';
import { eloLead, fitScale } from '../../fit-scale';
import { rated, resultOf, shareOf, withTraits } from '../../xtetris-people/games';
import type { Contestant } from '../match';

export interface ScaleBudget {
  readonly rounds: number;
  /** For each pair of ratings, in each round. */
  readonly games: number;
  readonly seed: number;
}

/** Starts with the typical players spread evenly over the ratings, and evens out the steps once in each round. */
export function fitSkills({ rounds, games, seed }: ScaleBudget, ratings = SCALE): number[] {
  const topSkill = TYPICAL_PLAYERS.length - 1;
  let skills = ratings.map((_, step) => (topSkill * step) / (ratings.length - 1));
  for (const round of range(rounds)) {
    const settingOf = (rating: number): number => valueAtRating(skills, rating);
    const playerAt = (rating: number): Contestant => withTraits(traitsAt(settingOf(rating)));
    const contest = (stronger: number, weaker: number, firstSeed: number): number =>
      shareOf([playerAt(stronger), playerAt(weaker)], games, seed + firstSeed + round * games);
    skills = fitScale({ ratings, settingOf, contest }).map((skill) => Math.min(skill, topSkill));
  }
  return skills.map((skill) => Number(skill.toFixed(2)));
}

/** How far the rating moves for a whole point won or lost, at the first game. Too far is safer than too little. */
const FIRST_STEP = 400;
/** The step has halved after this many games. */
const HALVING_GAMES = 10;

/**
 * The rating at which `player` scores evenly, and the share that it then takes there in `games` new games.
 * The search moves the opponent's rating after each game, by ever shorter steps (Robbins-Monro).
 */
export function placeOnScale(player: Contestant, games: number, seed = 0): { rating: number; share: number } {
  let found = (LOWEST_RATING + HIGHEST_RATING) / 2;
  for (const game of range(games)) {
    const surplus = resultOf([rated(found), player], seed + games + game) - 0.5;
    found -= (FIRST_STEP * HALVING_GAMES * surplus) / (game + HALVING_GAMES);
  }
  const rating = clamp(Math.round(found / 10) * 10, LOWEST_RATING, HIGHEST_RATING);
  return { rating, share: shareOf([player, rated(rating)], games, seed) };
}

/** A player's rating to the nearest 50. Elo's formula carries it past the ends of the scale. */
export function fitRating(player: Contestant, games: number, seed: number): number {
  const { rating, share } = placeOnScale(player, games, seed);
  // A clean sweep would give an infinite lead, so half a game goes to the loser.
  const lead = eloLead(clamp(share, 0.5 / games, 1 - 0.5 / games));
  return 50 * Math.round((rating + lead) / 50);
}
