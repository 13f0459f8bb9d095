// The network's inputs for the stock. Only the counts in the lists of marks have weights of their own. A count between
// two marks blends both, such as 5 from half of 4 and half of 6, so that its value changes smoothly.
import { LEFT_WORD, STOCK_WORD } from '../layout';
import { setWord, word } from './field';
import { FIELD_FEATURES } from './field-features';

export const PIECE_KINDS = 7;
const I_PIECE = 0;
const J_PIECE = 5;
const L_PIECE = 6;
const COUNT_MARKS = memory.data<u16>([0, 1, 2, 3, 4, 6, 9, 13, 19, 28, 40]);
const COUNT_MARK_COUNT = 11;
const LEFT_MARKS = memory.data<u16>([
  0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 42, 56, 80, 120, 180, 280,
]);
const LEFT_MARK_COUNT = 20;

const COUNT = FIELD_FEATURES;
const LEFT = COUNT + PIECE_KINDS * COUNT_MARK_COUNT;
/** Whose field it is, who will make the last move, and who would get the last piece of the stage. */
const TURN = LEFT + LEFT_MARK_COUNT;
export const FEATURES = TURN + 8;

export const WHOLE_SHARE = 0x7fff;
export const STOCK_LIST_LENGTH = 2 * (PIECE_KINDS + 1);
/** Pairs of words: a feature, and its share. */
export const STOCK_LIST = memory.data(4 * STOCK_LIST_LENGTH, 16);

/** The I pieces that are left or, after the last of them, the J and L pieces. */
function attackPieces(duel: usize): i32 {
  const stock = duel + 2 * STOCK_WORD;
  return word(stock, I_PIECE) > 0 ? word(stock, I_PIECE) : word(stock, J_PIECE) + word(stock, L_PIECE);
}

/** 2 while an I is left, 1 while a J or an L is, and then 0. */
export function stageOf(duel: usize): i32 {
  return word(duel, STOCK_WORD + I_PIECE) > 0 ? 2 : i32(attackPieces(duel) > 0);
}

function list(place: i32, feature: i32, share: i32): void {
  setWord(STOCK_LIST, 2 * place, feature);
  setWord(STOCK_LIST, 2 * place + 1, share);
}

function listBlend(place: i32, group: i32, marks: usize, markCount: i32, count: i32): void {
  let upper = 1;
  while (upper < markCount - 1 && word(marks, upper) < count) upper++;
  const low = word(marks, upper - 1);
  const high = word(marks, upper);
  const share = (WHOLE_SHARE * (min(count, high) - low)) / (high - low);
  list(place, group + upper - 1, WHOLE_SHARE - share);
  list(place + 1, group + upper, share);
}

export function listStockFeatures(duel: usize): void {
  for (let piece = 0; piece < PIECE_KINDS; piece++) {
    const count = word(duel, STOCK_WORD + piece);
    listBlend(2 * piece, COUNT + piece * COUNT_MARK_COUNT, COUNT_MARKS, COUNT_MARK_COUNT, count);
  }
  const left = word(duel, LEFT_WORD);
  listBlend(2 * PIECE_KINDS, LEFT, LEFT_MARKS, LEFT_MARK_COUNT, left);
}

export function turnFeature(duel: usize, forMover: bool): i32 {
  return TURN + 4 * i32(forMover) + 2 * (word(duel, LEFT_WORD) & 1) + (attackPieces(duel) & 1);
}
