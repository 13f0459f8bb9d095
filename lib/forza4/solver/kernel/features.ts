// What the move ordering sees of a move: a short list of numbers, each naming one fact.

import { BOTTOM_ROW, withoutLowest } from './grid';
import { Node } from './node';

/** Each kind of fact has this many numbers to itself. */
const KIND_SIZE: i32 = 64;
const FARTHEST_DEADLINE: i32 = 15;
const MOST_FORCED_MOVES: i32 = 7;

enum Kind {
  GreenThreat,
  YellowThreat,
  ColumnTop,
  Move,
  GreenLiveDiscs,
  YellowLiveDiscs,
  Replies,
  GreenTarget,
  YellowTarget,
  Count,
}

export const FEATURE_COUNT: i32 = Kind.Count * KIND_SIZE;
/** The list, of 32-bit numbers. */
export const FEATURES: usize = memory.data(FEATURE_COUNT * 4, 16);

function add(end: usize, kind: Kind, value: i32): usize {
  store<i32>(end, kind * KIND_SIZE + value);
  return end + 4;
}

function addCells(end: usize, kind: Kind, cells: u64): usize {
  for (; cells !== 0; cells = withoutLowest(cells)) end = add(end, kind, i32(ctz(cells)));
  return end;
}

/** Whether the player must win or only hold, and how much sooner than the last disc that is decided. */
function targetKind(target: i32): i32 {
  return 2 * min(target > 0 ? target - 1 : -target, FARTHEST_DEADLINE) + i32(target > 0);
}

/** Lists the move that led to `child`, made with `discs` in the grid. Returns the end of the list. */
export function listFeatures(child: Node, discs: i32, target: i32): usize {
  const childDiscs = i32(popcnt(child.filled));
  const greenToMove = childDiscs % 2 === 0;
  const forcedMoves = min(childDiscs - discs - 1, MOST_FORCED_MOVES);
  let end = FEATURES;
  end = addCells(end, greenToMove ? Kind.GreenThreat : Kind.YellowThreat, child.ownThreats);
  end = addCells(end, greenToMove ? Kind.YellowThreat : Kind.GreenThreat, child.otherThreats);
  end = addCells(end, Kind.ColumnTop, child.filled + BOTTOM_ROW);
  end = add(end, Kind.Move, i32(ctz(child.move)));
  end = add(end, greenToMove ? Kind.GreenLiveDiscs : Kind.YellowLiveDiscs, i32(popcnt(child.own)));
  end = add(end, greenToMove ? Kind.YellowLiveDiscs : Kind.GreenLiveDiscs, i32(popcnt(child.other)));
  end = add(end, Kind.Replies, 8 * forcedMoves + i32(popcnt(child.moves)));
  return add(
    end,
    discs % 2 === 0 ? Kind.GreenTarget : Kind.YellowTarget,
    2 * targetKind(target) + i32(child.sameMover),
  );
}
