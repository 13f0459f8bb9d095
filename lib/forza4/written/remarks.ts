// What people write round the moves of a game. None of it holds a digit, but for the result.
import { Refusal } from '../../basics/refusal';
import { writtenText as text } from './text';

const COMMENT = /\([^\p{Nd}()]*\)|\{[^\p{Nd}{}]*\}/gu;
const RESULT = /[\s,;([](1[-–]0|0[-–]1|1\/2[-–]1\/2|0\.5[-–]0\.5)$/;
/** Letters on their own may be columns, or cells that lost their rows. */
const isColumnLetters = (words: string): boolean =>
  /^[a-g]+$/i.test(words.replace(/\P{L}/gu, '')) && !/\p{L}{2}/u.test(words);

/** A title ends in a colon or a line end. */
function checkOpening(opening: string): void {
  const sameLine = opening.slice(Math.max(opening.lastIndexOf(':'), opening.lastIndexOf('\n')) + 1);
  if (/[^\s,;[(>*"'`-]|-$/.test(sameLine)) throw new Refusal(text.notAMove(sameLine.trim()));
}

/** A remark is set apart from the last move, so that a slip such as `445e` is not taken for one. */
function checkClosing(closing: string): void {
  if (/^\p{L}/u.test(closing) || isColumnLetters(closing)) throw new Refusal(text.notAMove(closing.trim()));
}

/** The text from its first move to its last, without a title, comments, a result or a closing remark. */
export function withoutRemarks(written: string): string {
  const first = written.search(/[a-g]?\p{Nd}/iu);
  if (first < 0) {
    if (/[^\s,;[\]"']/.test(written)) throw new Refusal(text.notAMove(written.trim()));
    return '';
  }
  const moves = /^[^]*\p{Nd}/u.exec(written.slice(first))?.[0] ?? '';
  checkOpening(written.slice(0, first));
  checkClosing(written.slice(first + moves.length));
  return moves.replace(RESULT, '').replace(COMMENT, ' ').trimEnd();
}
