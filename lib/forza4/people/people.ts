// The model of people: how likely a player of some rating is to play each column.
import { range, sum, type Random } from '../../basics';
import { ratingToFind } from '../../game';
import type { Column, State } from '../rules';
import { preferences } from './intuition';
import { usualSight } from './scale';
import { Tactics, type Prover } from './tactics';
import { TrialGrid } from './trial-grid';

/** From move to move, sight strays less than this from the usual. So a strong player never misses a plain four. */
const SIGHT_SPREAD = 5;
/** Above a half, because a guess between two columns that look alike is right half of the time. */
const PROBABLY = 0.6;

/** The sights that a player may have on one move, with the chance of each: the usual one is the likeliest. */
function sightsAround(usual: number): { sight: number; chance: number }[] {
  return range(2 * SIGHT_SPREAD)
    .map((index) => Math.floor(usual) - SIGHT_SPREAD + 1 + index)
    .map((sight) => ({ sight, chance: (SIGHT_SPREAD - Math.abs(sight - usual)) / SIGHT_SPREAD ** 2 }));
}

/** An index, drawn by chances that add up to 1. */
export function drawIndex(random: Random, chances: readonly number[]): number {
  let left = random();
  const index = chances.findIndex((chance) => (left -= chance) < 0);
  return index >= 0 ? index : chances.findLastIndex((chance) => chance > 0);
}

/** What people make of one position that is still in play. It remembers each sight, so ratings share the work. */
export class People {
  private readonly grid: TrialGrid;
  private readonly tactics: Tactics;
  private readonly bySight = new Map<number, readonly number[]>();

  constructor(
    solver: Prover,
    private readonly state: State,
  ) {
    this.grid = new TrialGrid(state);
    this.tactics = new Tactics(solver, state, this.grid);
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

  /** A column drawn by `chances`, for a tenth of the work. */
  choose(rating: number, random: Random): Column {
    const sights = sightsAround(usualSight(this.state.board, rating));
    const { sight } =
      sights[
        drawIndex(
          random,
          sights.map(({ chance }) => chance),
        )
      ];
    return drawIndex(random, this.chancesWith(sight));
  }

  private chancesWith(sight: number): readonly number[] {
    const known = this.bySight.get(sight);
    if (known) return known;
    const columns = this.tactics.candidates(sight);
    const weights = preferences(this.grid, columns, sight);
    const chances = this.state.columns.map((_, column) => weights[columns.indexOf(column)] ?? 0);
    this.bySight.set(sight, chances);
    return chances;
  }
}
