// Fits the rating scale, which is SKILLS in lib/xtetris/people/traits.ts, and the named levels' places on it, which are
// RATINGS in lib/xtetris/cpu/levels.ts.
import { clamp, range, sum } from '../../../basics';
import { HIGHEST_RATING, LOWEST_RATING, SCALE, valueAtRating } from '../../../game';
import { traitsAt, TYPICAL_PLAYERS } from '../../../xtetris/people/traits';
import { eloLead, fitScale } from '../../fit-scale';
import { rated, resultOf, shareOf, withTraits } from '../../xtetris-people/games';
import { attacker, bcts, spoiler } from '../baselines';
import { cpu, type Contestant } from '../match';

export interface ScaleBudget {
  readonly rounds: number;
  /** For each pair of ratings, in each round. */
  readonly games: number;
  readonly seed: number;
}

export interface Anchor {
  readonly player: Contestant;
  readonly rating: number;
}

/**
 * Players that do not use the model of people, and where they stood on the scale when users' ratings were first stored.
 * Those keep their meaning only while these stay put, so never replace them with new measurements.
 */
export const ANCHORS: Record<string, Anchor> = {
  easy: { player: cpu('easy'), rating: 230 },
  bcts: { player: bcts, rating: 420 },
  attacker: { player: attacker, rating: 760 },
  spoiler: { player: spoiler(bcts), rating: 820 },
  medium: { player: cpu('medium'), rating: 1160 },
  hard: { player: cpu('hard'), rating: 1520 },
};

const playerAt = (skills: readonly number[], rating: number): Contestant =>
  withTraits(traitsAt(valueAtRating(skills, rating)));

/** The lead in rating that took this share. A clean sweep would give an infinite one, so half a game goes to the loser. */
const leadFrom = (share: number, games: number): number =>
  eloLead(clamp(share, 0.5 / games, 1 - 0.5 / games));

/** Starts with the typical players spread evenly over the ratings, and evens out the steps once in each round. */
export function evenSkills({ rounds, games, seed }: ScaleBudget, ratings = SCALE): number[] {
  const topSkill = TYPICAL_PLAYERS.length - 1;
  let skills = ratings.map((_, step) => (topSkill * step) / (ratings.length - 1));
  for (const round of range(rounds)) {
    const settingOf = (rating: number): number => valueAtRating(skills, rating);
    const contest = (stronger: number, weaker: number, firstSeed: number): number =>
      shareOf(
        [playerAt(skills, stronger), playerAt(skills, weaker)],
        games,
        seed + firstSeed + round * games,
      );
    const fitted = fitScale({ ratings, settingOf, contest });
    // Each round counts for less, so that the luck of the last one does not undo the others.
    const weight = 2 / (round + 2);
    skills = skills.map((skill, step) => Math.min(topSkill, skill + weight * (fitted[step] - skill)));
  }
  return skills;
}

/** Slides the whole scale until the anchors are, on average, at their ratings. It prints how far off each was. */
export function anchorSkills(
  skills: readonly number[],
  { games, seed }: Omit<ScaleBudget, 'rounds'>,
  anchors = ANCHORS,
): number[] {
  const excesses = Object.entries(anchors).map(([name, { player, rating }]) => {
    const nearest = clamp(rating, LOWEST_RATING, HIGHEST_RATING);
    const share = shareOf([playerAt(skills, nearest), player], games, seed);
    console.log(`${nearest} against ${name}: ${share.toFixed(3)}`);
    return leadFrom(share, games) - (nearest - rating);
  });
  const excess = sum(excesses) / excesses.length;
  return SCALE.map((rating) => Number(valueAtRating(skills, rating - excess).toFixed(2)));
}

export const fitSkills = (budget: ScaleBudget): number[] => anchorSkills(evenSkills(budget), budget);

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
  return 50 * Math.round((rating + leadFrom(share, games)) / 50);
}
