// What people write around the moves of a game, and how a game is told from other text that has digits in it.
import { Refusal } from '../../basics';
import { writtenText as text } from './text';

const COMMENT = /\([^\p{Nd}()]*\)|\{[^\p{Nd}{}]*\}/gu;
const RESULT = /[\s,;([](1[-–]0|0[-–]1|1\/2[-–]1\/2|0\.5[-–]0\.5)$/;
const EMPTY_GAME = /^(\[\s*\]|""|'')?$/;
const WORD = /[\p{L}\p{So}]/u;
const GAME_LABEL = /\b(moves?|game|position|opening|moss[ae]|partita|posizione|apertura)\W*$/i;
const NUMBER_LABEL =
  /\b(tel|\w*phone|telefono|mobile|fax|call|pin|id|zip|cap|code|codice|number|numero|totale?|price|prezzo|year|anno)\W*$/i;
const UNIT = /^\s*[\p{Sc}%°]/u;
/** Beside words, a shorter list of columns is more likely a quantity, as in `12 eggs`. */
const FEWEST_COLUMNS_BESIDE_WORDS = 4;

export interface Annotated {
  /** The text before the first move. */
  readonly title: string;
  /** From the first move to the last, without comments or a result. */
  readonly list: string;
  /** The text after the last digit. */
  readonly closing: string;
}

/** Letters on their own may be columns, or cells that lost their rows. */
const isColumnLetters = (words: string): boolean =>
  /^[a-g]+$/i.test(words.replace(/\P{L}/gu, '')) && !/\p{L}{2}/u.test(words);

/** A remark is set apart from the last move, so that a typo such as `445e` is not taken for one. */
export const isClosingRemark = (closing: string): boolean =>
  !/^\p{L}|\p{Nd}/u.test(closing) && !isColumnLetters(closing);

/** A list may be in one pair of brackets. More brackets, or braces, belong to data such as JSON. */
function hasStrayBrackets(written: string): boolean {
  const bare = written.replace(COMMENT, '');
  return /\(\s*[([]/.test(bare) || !/^(\[\])*$/.test(bare.replace(/[^[\]{}]/g, ''));
}

/** Throws a `Refusal` unless a title ends in a colon or a line end, and a closing remark is set apart. */
export function splitRemarks(written: string): Annotated {
  const first = written.search(/[a-g]?\p{Nd}/iu);
  if (first < 0) {
    if (!EMPTY_GAME.test(written.trim())) throw new Refusal(text.notAMove(written.trim()));
    return { title: '', list: '', closing: '' };
  }
  const moves = /^[^]*\p{Nd}/u.exec(written.slice(first))?.[0] ?? '';
  const [title, closing] = [written.slice(0, first), written.slice(first + moves.length)];
  const afterTitle = title.slice(Math.max(title.lastIndexOf(':'), title.lastIndexOf('\n')) + 1);
  if (/[^\s,;[(>*"'`-]|-$/.test(afterTitle)) throw new Refusal(text.notAMove(afterTitle.trim()));
  if (!isClosingRemark(closing)) throw new Refusal(text.notAMove(closing.trim()));
  if (hasStrayBrackets(written)) throw new Refusal(text.strayBrackets(written.trim()));
  return { title, list: moves.replace(RESULT, '').replace(COMMENT, ' ').trimEnd(), closing };
}

/** Whether the title's last line has a heading for each number of the first row, as in a CSV file. */
function isTable({ title, list }: Annotated): boolean {
  const fieldsIn = (line = ''): number => line.split(/[,;\t]/).length;
  const headings = fieldsIn(title.split('\n').at(-2));
  return headings > 1 && headings === fieldsIn(list.split('\n')[0]);
}

/**
 * Whether the words around `count` moves show them to be something else, as in `Shopping: 3 apples`.
 * Cells and move numbers seldom fit together by chance, so two moves in such a `notation` are enough.
 */
export function isOtherText(annotated: Annotated, count: number, notation: boolean): boolean {
  const [title, closing] = [annotated.title, annotated.closing].map((part) => part.replace(COMMENT, ''));
  if (notation && count > 1) return false;
  // Only the end of the title can be a label, and a long title must not slow the search for one.
  const label = title.trimEnd().slice(-40);
  if (NUMBER_LABEL.test(label) || UNIT.test(closing) || isTable(annotated)) return true;
  if (!WORD.test(title + closing) || (GAME_LABEL.test(label) && !WORD.test(closing))) return false;
  const isInSentence = [title.split('\n').at(-1), closing.split('\n')[0]].every((part = '') =>
    WORD.test(part),
  );
  return count < FEWEST_COLUMNS_BESIDE_WORDS || (isInSentence && !GAME_LABEL.test(label));
}
