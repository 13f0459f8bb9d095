import { interpolate } from '../../basics';
import { valueAtRating } from '../../game';

/** How a player judges a move. Each trait stands for one kind of mistake. */
export interface Traits {
  /** From 0, taking every row as it comes, to 1, waiting for four-row clears. */
  readonly ambition: number;
  /** From 0 to 1: how much of the harm of a hole the player sees. */
  readonly care: number;
  /** From 0, spending the handiest pieces first, to 1, keeping the stock even and the I pieces for clears. */
  readonly thrift: number;
  /** The share of unplanned moves at which the player takes their usual piece again, whatever the stock. */
  readonly habit: number;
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

/** Typical players, weakest first. They were set by hand and not fitted, since we have no games of people. */
// prettier-ignore
export const TYPICAL_PLAYERS: readonly Traits[] = [
  { ambition: 0.46, care: 0.26, thrift: 0, habit: 0.7, awareness: 0.135, planning: 0, foresight: 8, pieceDoubt: 1.47, placeDoubt: 0.55 },
  { ambition: 0.5, care: 0.3, thrift: 0, habit: 0.7, awareness: 0.2, planning: 0, foresight: 8, pieceDoubt: 1.3, placeDoubt: 0.5 },
  { ambition: 0.6, care: 0.45, thrift: 0.1, habit: 0.7, awareness: 0.32, planning: 0, foresight: 8, pieceDoubt: 0.9, placeDoubt: 0.34 },
  { ambition: 0.75, care: 0.6, thrift: 0.2, habit: 0.7, awareness: 0.55, planning: 0, foresight: 8, pieceDoubt: 0.4, placeDoubt: 0.2 },
  { ambition: 0.85, care: 0.85, thrift: 0.5, habit: 0.7, awareness: 0.85, planning: 0, foresight: 8, pieceDoubt: 0.18, placeDoubt: 0.12 },
  { ambition: 0.9, care: 1, thrift: 0.6, habit: 0.6, awareness: 0.9, planning: 0.15, foresight: 8, pieceDoubt: 0.15, placeDoubt: 0.1 },
  { ambition: 1, care: 1, thrift: 1, habit: 0.5, awareness: 1, planning: 0.5, foresight: 12, pieceDoubt: 0.1, placeDoubt: 0.08 },
  { ambition: 1, care: 1, thrift: 1, habit: 0.3, awareness: 1, planning: 0.8, foresight: 36, pieceDoubt: 0.08, placeDoubt: 0.06 },
  { ambition: 1, care: 1, thrift: 1, habit: 0, awareness: 1, planning: 0.9, foresight: 160, pieceDoubt: 0.08, placeDoubt: 0.06 },
];

/** The skill at 400, 500 and so on. `lib/dev/xtetris/fitting/ratings.ts` fits it, starting from even steps. */
const SKILLS = [0, 1, 1.55, 2.08, 2.58, 3.18, 3.66, 4.45, 5.02, 5.35, 5.66, 6, 6.29, 6.6, 6.9, 7.3, 8];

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
