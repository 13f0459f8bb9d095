/** A player's index. People and JSON count players from 1. */
export type Seat = 0 | 1;

export const opponent = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** How people and JSON count players. */
export type PlayerNumber = 1 | 2;

export const numberOf = (seat: Seat): PlayerNumber => (seat === 0 ? 1 : 2);

export const seatOf = (number: PlayerNumber): Seat => (number === 1 ? 0 : 1);

export const playerNumber = (seat: Seat | null): number | null => (seat === null ? null : seat + 1);
