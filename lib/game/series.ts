import type { Seat } from './seat';

/** The results of a run of rematches. */
export interface Series {
  readonly wins: readonly number[];
  readonly draws: number;
  /** The number of wins that ends it, if any does. */
  readonly firstTo?: number;
}

export const newSeries = (firstTo?: number): Series => ({ wins: [0, 0], draws: 0, firstTo });

export const withResult = (series: Series, winner: Seat | null): Series =>
  winner === null
    ? { ...series, draws: series.draws + 1 }
    : { ...series, wins: series.wins.with(winner, series.wins[winner] + 1) };

export const champion = ({ wins, firstTo = Infinity }: Series): Seat | undefined =>
  ([0, 1] as const).find((seat) => wins[seat] >= firstTo);
