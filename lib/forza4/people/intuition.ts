// How a player chooses among columns in which they see no win and no loss.
import { clamp, interpolate, normalised } from '../../basics';
import type { Column, State } from '../rules';
import { Features } from './features';
import { appealsOf, GROUPS, shippedWeights } from './network/network';
import { worthOf, type TrialGrid } from './trial-grid';

/** A sight of 0 has the intuition of regulars. This much less has that of the next group, and last comes guessing. */
const SIGHT_PER_GROUP = 5;
/** The game's first disc is placed with a sight within these: in the centre about as often as people do. */
const FIRST_DISC_SIGHTS = [-2, 0] as const;

// The games show nobody stronger than a regular, so the numbers from here on were chosen by hand.
/** Between these sights, a player comes to weigh the replies, which in the end replaces half of the intuition. */
const JUDGEMENT_STARTS = 4;
const JUDGEMENT_COMPLETE = 20;
const JUDGEMENT_DISCS = 4;
/** A column whose balance is this much better is e times as likely. A win or a loss counts as `HIGHEST_WORTH`. */
const TOLERANCE = 4;
const HIGHEST_WORTH = 60;
/** From this sight, the favourite is at most so many times as likely as the next, so no game can be learned by heart. */
const VARIED_FROM = 12;
const HIGHEST_ODDS = 2;

export class Intuition {
  private features?: Features;
  /** For each column that was asked about, its appeal to a guesser and to each group. */
  private readonly appeals: number[][] = [];
  private readonly worths: number[] = [];

  constructor(
    private readonly state: State,
    private readonly grid: TrialGrid,
  ) {}

  /** The chance of each of the columns, in their order. */
  preferences(columns: readonly Column[], drawn: number): number[] {
    if (columns.length === 1) return [1];
    const sight = this.state.moves.length === 0 ? clamp(drawn, ...FIRST_DISC_SIGHTS) : drawn;
    const odds = columns.map((column) => Math.exp(this.appealWith(sight, column)));
    const [, second] = odds.toSorted((a, b) => b - a);
    return normalised(sight < VARIED_FROM ? odds : odds.map((one) => Math.min(one, HIGHEST_ODDS * second)));
  }

  private appealWith(sight: number, column: Column): number {
    this.features ??= new Features(this.state, this.grid);
    this.appeals[column] ??= [0, ...appealsOf(shippedWeights(), this.features.of(column))];
    const appeal = interpolate(this.appeals[column], GROUPS + sight / SIGHT_PER_GROUP);
    if (sight <= JUDGEMENT_STARTS) return appeal;

    const judgement = Math.min(1, (sight - JUDGEMENT_STARTS) / (JUDGEMENT_COMPLETE - JUDGEMENT_STARTS));
    this.worths[column] ??= clamp(worthOf(this.grid, column, JUDGEMENT_DISCS), -HIGHEST_WORTH, HIGHEST_WORTH);
    return (1 - judgement / 2) * appeal + (judgement * this.worths[column]) / TOLERANCE;
  }
}
