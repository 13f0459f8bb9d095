/** A player's index. People and JSON count players from 1. */
export type Seat = 0 | 1;

export const opponent = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const playerNumber = (seat: Seat | null): number | null => (seat === null ? null : seat + 1);
