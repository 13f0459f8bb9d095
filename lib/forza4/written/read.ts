// The one reader of games as people write them: for --moves, the position box, a text file and `solve`.
import { Refusal } from '../../basics';
import type { Arguments, WrittenGame } from '../../game';
import { boardNamed, BOARDS, formatMove, type BoardName, type Column } from '../rules';
import { readDrawnGrid } from './drawn-grid';
import { readMoveList } from './move-list';
import { splitOutput } from './scores';
import { writtenText as text } from './text';

/** The grid of the sites whose links hold `?pos=`. */
const LINK_BOARD = '7x6';
const LINK_MOVES = /[?&]pos=([^&#)\]>"']*)/;
const WIDEST = BOARDS['7x6'].width;

/** Without what keyboards, chats and web pages add: invisible characters, key caps, wide digits and minus signs. */
export const plainCharacters = (written: string): string =>
  written
    .replace(/\p{Cf}|\p{Variation_Selector}|\p{Me}/gu, '')
    .replace(/[\uff01-\uff5e\u00a0]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\r\n?/g, '\n')
    .replaceAll('−', '-');

/** The moves of the link in a text, if it has one. */
function movesInLink(written: string): string | undefined {
  const words = written.split(/\s+/);
  const link = words.findIndex((word) => LINK_MOVES.test(word));
  if (link < 0) return undefined;
  const stray = words.find((word, index) => index !== link && /\p{Nd}/u.test(word));
  if (stray) throw new Refusal(text.besideLink(stray));
  return LINK_MOVES.exec(words[link])?.[1];
}

/** Scores that cannot be taken for moves are left out, so that a line of `solve`'s output is a game too. */
function withoutScores(written: string): string {
  const scored = splitOutput(written);
  return scored?.digits && !scored.mayBeMoves(WIDEST) ? scored.digits : written;
}

function onBoard(board: BoardName, moves: readonly Column[]): WrittenGame {
  if (board === '6x7' && Math.max(...new Set(moves)) === WIDEST - 1) throw new Refusal(text.needsWiderBoard);
  return { moves: moves.map(formatMove), flags: { board } };
}

/** Takes time in proportion to the length of the text. */
export function readGame(written: string, flags: Arguments, defaults: Arguments = {}): WrittenGame {
  const plain = plainCharacters(written);
  const grid = readDrawnGrid(plain);
  if (grid) {
    if (flags.board && flags.board !== grid.board)
      throw new Refusal(text.otherBoard(grid.board, flags.board));
    const notice = grid.moves.length > 1 ? text.orderMadeUp : undefined;
    return { ...onBoard(grid.board, grid.moves), notice };
  }
  const linked = movesInLink(plain);
  const board = boardNamed(flags.board ?? (linked === undefined ? defaults.board : LINK_BOARD));
  return onBoard(board, readMoveList(linked ?? withoutScores(plain)));
}
