import { attempt, Refusal } from '../../basics/refusal';
import { excerpt } from '../../basics/printable';
import { join, type Text } from '../../basics/text';
import { BOARDS, playDigits, type BoardName, type State } from '../rules';
import { commandsText as text } from './text';

export interface PositionLine {
  /** The columns, without commas. */
  readonly moves: string;
  readonly state: State;
  /** Set if the part that was ignored looks like more moves. */
  readonly notice?: Text;
}

/** After moves, one number or one for each column are scores, as `solve` prints them. No score is above 21. */
function looksLikeMoves(board: BoardName, moves: string, ignored: string): boolean {
  if (!/^[1-7][1-7\s,]*$/.test(ignored)) return false;
  const words = ignored.split(/\s+/);
  const couldBeScores =
    [1, BOARDS[board].width].includes(words.length) && words.every((word) => Number(word) <= 21);
  return !couldBeScores || moves.endsWith(',') || (moves.length === 1 && words.length > 1);
}

/** Reads one line of `solve`'s input, or throws a `Refusal`. */
export function parsePositionLine(board: BoardName, line: string): PositionLine {
  const [written] = line.split(/\s/, 1);
  const ignored = line.slice(written.length).trim();
  if (/[^\d,]/.test(written)) throw new Refusal(text.notDigits(excerpt(written)));
  const moves = written.replaceAll(',', '');
  const state = attempt(() => playDigits(board, moves));
  if (state instanceof Refusal) {
    const wider = board === '6x7' && moves.includes('7');
    throw new Refusal(join([state.text, wider ? text.widerBoard : '']));
  }
  if (state.winner !== null) throw new Refusal(text.alreadyWon);
  const meant = excerpt(line.replace(/[\s,]/g, ''));
  return {
    moves,
    state,
    notice: looksLikeMoves(board, written, ignored) ? text.readAs(moves, meant) : undefined,
  };
}
