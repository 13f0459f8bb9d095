import { STRIDE } from './grid';
import { Node } from './node';

export function rankOf(child: Node, move: u64): i32 {
  const column = i32(u32(ctz(move)) / u32(STRIDE));
  const made = child.sameMover ? child.ownThreats : child.otherThreats;
  return i32(popcnt(made)) * 16 - abs(2 * column - WIDTH + 1);
}
