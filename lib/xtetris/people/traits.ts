import { interpolate } from '../../basics';
import { valueAtRating } from '../../game';

/** How a player judges a move. Each trait stands for one kind of mistake. */
export interface Traits {
  /** From 0, taking every row as it comes, to 1, waiting for four-row clears. */
  readonly ambition: number;
  /** From 0 to 1: how much of the lasting harm of a hole the player sees. */
  readonly care: number;
  /** From 0, never looking at the stock, to 1, keeping the stock even and the I pieces for clears. */
  readonly thrift: number;
  /** In points: how much the player gives up for an easy piece, laid flat and with no gap under it. */
  readonly comfort: number;
  /** From 0, looking at one's own field alone, to 1, judging both fields and the stock that they share. */
  readonly awareness: number;
  /** The share of moves for which the player plans ahead. It stays under 1, or every game would be the same. */
  readonly planning: number;
  /** How many positions such a plan looks at. */
  readonly foresight: number;
  /** In points: a piece that looks this much worse than another is chosen about a third as often. */
  readonly pieceDoubt: number;
  /** The same among the places for one piece. It is smaller: a wrong piece is a likelier mistake than a wrong place. */
  readonly placeDoubt: number;
}

/** Typical players, weakest first. They were set by hand and not fitted, since we have no X-Tetris games of people. */
// prettier-ignore
export const TYPICAL_PLAYERS: readonly Traits[] = [
  { ambition: 0.12, care: 0.5, thrift: 0, comfort: 2, awareness: 0.05, planning: 0, foresight: 8, pieceDoubt: 1.3, placeDoubt: 0.45 },
  { ambition: 0.22, care: 0.6, thrift: 0, comfort: 1.8, awareness: 0.22, planning: 0, foresight: 8, pieceDoubt: 1.25, placeDoubt: 0.36 },
  { ambition: 0.35, care: 0.7, thrift: 0, comfort: 1.5, awareness: 0.48, planning: 0, foresight: 8, pieceDoubt: 1.2, placeDoubt: 0.3 },
  { ambition: 0.55, care: 0.85, thrift: 0, comfort: 1.2, awareness: 0.82, planning: 0, foresight: 8, pieceDoubt: 1.05, placeDoubt: 0.22 },
  { ambition: 0.9, care: 1, thrift: 0.3, comfort: 0.5, awareness: 0.95, planning: 0, foresight: 8, pieceDoubt: 0.42, placeDoubt: 0.13 },
  { ambition: 1, care: 1, thrift: 0.7, comfort: 0.2, awareness: 1, planning: 0.25, foresight: 8, pieceDoubt: 0.18, placeDoubt: 0.1 },
  { ambition: 1, care: 1, thrift: 1, comfort: 0, awareness: 1, planning: 0.5, foresight: 12, pieceDoubt: 0.1, placeDoubt: 0.08 },
  { ambition: 1, care: 1, thrift: 1, comfort: 0, awareness: 1, planning: 0.8, foresight: 36, pieceDoubt: 0.08, placeDoubt: 0.06 },
  { ambition: 1, care: 1, thrift: 1, comfort: 0, awareness: 1, planning: 0.9, foresight: 160, pieceDoubt: 0.08, placeDoubt: 0.06 },
];

/** The skill at 400, 500 and so on. `lib/dev/xtetris/fitting/ratings.ts` fits it, and ties it to players that never change. */
const SKILLS = [
  0.1, 0.78, 1.24, 1.63, 2.1, 2.76, 3.58, 4.14, 4.46, 4.74, 5.05, 5.44, 5.9, 6.34, 6.76, 7.21, 7.67,
];

/** The traits at a skill, which is an index into TYPICAL_PLAYERS: 1.5 is halfway between the second and the third. */
export function traitsAt(skill: number): Traits {
  const traits = { ...TYPICAL_PLAYERS[0] };
  for (const name of Object.keys(traits) as (keyof Traits)[]) {
    const values = TYPICAL_PLAYERS.map((player) => player[name]);
    traits[name] = interpolate(values, skill);
  }
  return traits;
}

export const traitsOf = (rating: number): Traits => traitsAt(valueAtRating(SKILLS, rating));
