// What people like and dislike in a move, whatever it leads to. It is our judgement of beginners, and was not fitted.
import type { Placement } from '../cpu/placements';
import type { Piece } from '../pieces';

/** How awkward each piece is to a beginner. An S or a Z cannot lie on flat ground. */
const AWKWARDNESS: Record<Piece, number> = { I: 0, O: 0, J: 0.3, L: 0.3, T: 0.45, S: 1, Z: 1 };
/** On the same scale: each row of the piece's height after the first, and leaving a gap right under it. */
const [UPRIGHT, GAP] = [0.1, 1];

/** How much a beginner dislikes a drop at first sight: 0 for a flat I that covers no empty cell. */
export const awkwardnessOf = ({ move, masks }: Placement, coveredCells: number): number =>
  AWKWARDNESS[move.piece] + UPRIGHT * (masks.length - 1) + (coveredCells > 0 ? GAP : 0);

/** After this many moves a player settles on new favourites, or a long game would be mostly two pieces. */
const HABIT_MOVES = 24;

/**
 * The two pieces that the player has taken most, and any that tie with them. Favourites run out early, and differ from
 * game to game, which defeats a list of moves that is typed without looking.
 */
export function favouritesAmong(pieces: readonly Piece[], taken: string): Piece[] {
  const lately = taken.slice(taken.length - (taken.length % HABIT_MOVES));
  const countOf = (piece: Piece): number => lately.split(piece).length - 1;
  const [, second = 0] = pieces.map(countOf).sort((a, b) => b - a);
  return pieces.filter((piece) => countOf(piece) >= Math.max(1, second));
}

/** These two are added to the logarithm of a piece's odds. This one is for a favourite. */
export const HABIT = 5;
/** This one is by how many times in a row the piece was just taken. It outweighs habit before a fourth time. */
const REPETITION = [0, -0.85, -3.4, -7.5];

export const repetitionOf = (piece: Piece, taken: string): number =>
  REPETITION[REPETITION.findLastIndex((_, times) => taken.endsWith(piece.repeat(times)))];
