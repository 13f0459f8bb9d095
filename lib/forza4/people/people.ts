// The model of people: how likely a player of some rating is to play each column. A rating stands for a
// sight. Below 0 it says how practised the player's intuition is (intuition.ts), and from 0 up which wins and
// losses the player is also sure to notice (tactics.ts).
import { drawIndex, normalised, range, sum, type Random } from '../../basics';
import { ratingToFind, valueAtRating } from '../../game';
import type { BoardName, Column, State } from '../rules';
import { Intuition } from './intuition';
import { Tactics, type Prover } from './tactics';
import { TrialGrid } from './trial-grid';

/** The usual sight of each rating in `SCALE`. lib/dev/forza4/fit-scale.ts fits all but the first, which is chosen by hand. */
const USUAL_SIGHTS: Record<BoardName, readonly number[]> = {
  '6x7': [
    -15.1, -13.6, -12.1, -10.4, -8.1, -5.3, -2.6, -0.3, 1.7, 3.8, 7.4, 14.8, 21.7, 25.8, 28.8, 31.6, 34.4,
  ],
  '7x6': [
    -15.1, -13.7, -12.2, -10.6, -8.3, -5.5, -2.7, -0.3, 1.7, 3.5, 5.8, 10.7, 18.5, 24.2, 28, 30.9, 33.5,
  ],
};

export const usualSight = (board: BoardName, rating: number): number =>
  valueAtRating(USUAL_SIGHTS[board], rating);

/** On each move the sight is drawn within this of the usual, so a weak player is uneven. Chosen by hand. */
const SIGHT_SPREAD = 5;
/** Above a half, because a guess between two columns that look alike is right half of the time. */
const PROBABLY = 0.6;

/** The sights that a player may have on one move, with the chance of each: the usual one is the likeliest. */
function sightsAround(usual: number): { sight: number; chance: number }[] {
  return range(2 * SIGHT_SPREAD)
    .map((index) => Math.floor(usual) - SIGHT_SPREAD + 1 + index)
    .map((sight) => ({ sight, chance: (SIGHT_SPREAD - Math.abs(sight - usual)) / SIGHT_SPREAD ** 2 }));
}

/** The model, applied to one unfinished position. Results are cached by sight, so ratings share the work. */
export class People {
  private readonly intuition: Intuition;
  private readonly tactics: Tactics;
  private readonly bySight = new Map<number, readonly number[]>();

  /** A robot has a `bias`: for each column, a factor on its odds. It never brings back a column that tactics rule out. */
  constructor(
    solver: Prover,
    private readonly state: State,
    private readonly bias?: readonly number[],
  ) {
    const grid = new TrialGrid(state);
    this.intuition = new Intuition(state, grid);
    this.tactics = new Tactics(solver, state, grid);
  }

  /** The chance that a player of this rating plays each column; 0 for a full one. */
  chances(rating: number): number[] {
    const sights = sightsAround(usualSight(this.state.board, rating));
    return this.state.columns.map((_, column) =>
      sum(sights.map(({ sight, chance }) => chance * this.chancesWith(sight)[column])),
    );
  }

  /** The chance that a player of this rating plays one of the columns. */
  chanceOf(columns: readonly Column[], rating: number): number {
    const chances = this.chances(rating);
    return sum(columns.map((column) => chances[column]));
  }

  /** The lowest rating that probably plays one of the columns; above the scale if none does. */
  ratingToFind(columns: readonly Column[]): number {
    return ratingToFind((rating) => this.chanceOf(columns, rating), PROBABLY);
  }

  /** Draws a column by `chances`, but works out only one sight. The fitter of the scale tries other `usual` sights. */
  choose(rating: number, random: Random, usual = usualSight(this.state.board, rating)): Column {
    const sights = sightsAround(usual);
    const chances = sights.map(({ chance }) => chance);
    return drawIndex(random, this.chancesWith(sights[drawIndex(random, chances)].sight));
  }

  private chancesWith(sight: number): readonly number[] {
    const known = this.bySight.get(sight);
    if (known) return known;
    const columns = this.tactics.candidates(sight);
    const weights = this.intuition.preferences(columns, sight);
    const plain = this.state.columns.map((_, column) => weights[columns.indexOf(column)] ?? 0);
    const chances = this.bias ? normalised(this.bias.map((factor, column) => factor * plain[column])) : plain;
    this.bySight.set(sight, chances);
    return chances;
  }
}
