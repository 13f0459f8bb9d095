// The versus search predicts each reply at a glance, but a real opponent searches too, and avoids much of what the
// predicted one walks into. Believed in full, the best line would be the one in which the opponent plays worst.

/** How much of a change in the network's estimate the search believes. Both are in points, for the searcher. */
export interface Credit {
  ofMove(change: number): number;
  ofReply(change: number): number;
}

/** A change counts for this much less with each pair of moves that comes before it. */
const DISCOUNT = 0.9;
/** Of a gain that comes from the opponent finding no good reply. */
const SHARE_OF_WEAK_REPLY = 0.5;
/** With this few moves left in the game, the predicted replies are reliable. */
const LAST_MOVES = 6;

const IN_FULL: Credit = { ofMove: (change) => change, ofReply: (change) => change };

/** For the searcher's move number `ply`, from 0, in a search that began with `movesLeft` in the game. */
export function creditAt(ply: number, movesLeft: number): Credit {
  if (movesLeft <= LAST_MOVES) return IN_FULL;
  let weight = 1;
  // Not with **, whose last digit may differ between versions of Node.
  for (let earlier = 0; earlier < ply; earlier++) weight *= DISCOUNT;
  return {
    ofMove: (change) => weight * change,
    ofReply: (change) => weight * change * (change > 0 ? SHARE_OF_WEAK_REPLY : 1),
  };
}
