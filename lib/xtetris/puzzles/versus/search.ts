// Alpha-beta to the end of the stock, over every move of both players. It is exact, and so only for a few pieces.
import { range } from '../../../basics';
import { opponent } from '../../../game';
import type { Placement } from '../../cpu/placements';
import { OVERFLOW, Skyline, Stack } from '../../cpu/stack';
import type { Move } from '../../pieces';
import { ATTACK_ROWS, leadOf, mover, pieceCounts, piecesLeft, play, POINTS, type State } from '../../rules';
import type { JudgedMove } from '../difficulty';
import { PLACEMENTS_BY_PIECE } from '../position';

/** The largest stock that a versus puzzle may have. */
export const MOST_VERSUS_PIECES = 5;

/** A position without its scores, seen by the player to move. The search changes `stock` and puts it back. */
interface Node {
  readonly own: Stack;
  readonly other: Stack;
  readonly stock: number[];
  readonly left: number;
}

interface OrderedMove {
  readonly placement: Placement;
  readonly bottom: number;
  /** The sort key: large clears come first, then low drops that cover nothing. */
  readonly order: number;
}

const skyline = new Skyline();
/** For each number of pieces left, room for the two fields after a move. */
const stacksAfter = range(MOST_VERSUS_PIECES + 1).map(() => [new Stack(), new Stack()]);

/**
 * The moves that fit, the most promising first. With `oneOfEach`, only one move is kept for each piece and number of
 * completed rows, since nothing else matters about a player's last move.
 */
function orderedMoves({ own, stock, left }: Node, oneOfEach: boolean): OrderedMove[] {
  const found: OrderedMove[] = [];
  skyline.trace(own);
  for (let piece = 0; piece < stock.length; piece++) {
    if (stock[piece] === 0) continue;
    let sizesSeen = 0;
    for (const placement of PLACEMENTS_BY_PIECE[piece]) {
      const bottom = skyline.landing(placement);
      if (bottom === OVERFLOW) continue;
      const completed = bottom < own.height ? stacksAfter[left][0].copy(own).drop(placement, bottom) : 0;
      if (oneOfEach && (sizesSeen >> completed) & 1) continue;
      sizesSeen |= 1 << completed;
      const order = bottom + 2 * skyline.gapUnder(placement, bottom) - 100 * completed;
      found.push({ placement, bottom, order });
    }
  }
  return found.sort((a, b) => a.order - b.order);
}

function gainAfter(node: Node, move: OrderedMove, alpha: number, beta: number): number {
  const { own, other, stock, left } = node;
  const [ownAfter, otherAfter] = stacksAfter[left];
  const completed = ownAfter.copy(own).drop(move.placement, move.bottom);
  const points = POINTS[completed];
  if (left === 1) return points;
  otherAfter.copy(other);
  if (completed >= ATTACK_ROWS) otherAfter.invertBottom(completed);
  stock[move.placement.piece]--;
  const next = { own: otherAfter, other: ownAfter, stock, left: left - 1 };
  const lost = gain(next, points - beta, points - alpha);
  stock[move.placement.piece]++;
  return points - lost;
}

/**
 * How many more points the mover gets than the other player from here on, or -Infinity if it runs out of room.
 * It is exact between `alpha` and `beta`, and otherwise a bound.
 */
function gain(node: Node, alpha: number, beta: number): number {
  let best = -Infinity;
  for (const move of orderedMoves(node, node.left <= 2)) {
    best = Math.max(best, gainAfter(node, move, Math.max(alpha, best), beta));
    if (best >= beta) break;
  }
  return best;
}

function nodeOf(state: State): Node {
  const [own, other] = [mover(state), opponent(mover(state))].map((seat) => Stack.of(state.fields[seat]));
  return { own, other, stock: pieceCounts(state.stock), left: piecesLeft(state.stock) };
}

/** Whether the puzzle's player has made its last move. The opponent may have one to come. */
export const isPlayedOut = ({ turn, stock }: State): boolean =>
  turn === null || (turn === 1 && piecesLeft(stock) === 1);

/** Whether the puzzle's player, in seat 0, wins against the best defence. */
export function isWon(state: State): boolean {
  if (state.turn === null) return state.winner === 0;
  const lead = leadOf(state, 0);
  const node = nodeOf(state);
  return state.turn === 0 ? lead + gain(node, -lead, 1 - lead) > 0 : lead - gain(node, lead - 1, lead) > 0;
}

/** Every move that fits, and whether the mover wins with it. */
export function judgedMoves(state: State): JudgedMove[] {
  const node = nodeOf(state);
  const behind = leadOf(state, opponent(mover(state)));
  return orderedMoves(node, false).map((move) => ({
    move: move.placement.move,
    isRight: gainAfter(node, move, behind, behind + 1) > behind,
    lasts: node.left - 1,
  }));
}

/** A move that gives the mover its best result. Ties go to the first in the order of `orderedMoves`. */
export function bestMove(state: State): Move {
  const node = nodeOf(state);
  const moves = orderedMoves(node, false);
  let [best, highest] = [moves[0], -Infinity];
  for (const move of moves) {
    const value = highest === Infinity ? highest : gainAfter(node, move, highest, Infinity);
    if (value > highest) [best, highest] = [move, value];
  }
  return best.placement.move;
}

/** The best play of both sides, until `isOver`: by default, to the end of the game. */
export function bestLine(state: State, isOver = ({ turn }: State) => turn === null): Move[] {
  if (isOver(state)) return [];
  const move = bestMove(state);
  return [move, ...bestLine(play(state, move), isOver)];
}
