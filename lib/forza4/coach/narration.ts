// Tells a line of play, and the end of a game, from what stands on the board. It needs no solver.
import { present, sentences, type Text } from '../../basics';
import { explanation, isAmong, type Coaching, type Explanation, type LineStep } from '../../game';
import { openColumns, play, winningCells, type Cell, type Color, type Column, type State } from '../rules';
import type { Forza4 } from '../types';
import { emptyCells, foursCompletedAt, type Four } from './fours';
import { narrationText as text } from './narration-text';
import { above, allThreats, fourAt, landing, moverOf, nextThreats, openThreats, waiterOf } from './threats';

/** Marks threats of one colour, and a four for each. */
export const showThreats = (
  state: State,
  color: Color,
  cells: readonly Cell[],
  sentence: Text,
): Explanation<Forza4> => ({
  ...explanation(sentence, cells),
  lines: cells.map((cell) => foursCompletedAt(state, cell, color)[0]),
});

const hasSafeCell = (state: State): boolean =>
  openColumns(state).some((column) => !fourAt(state, above(landing(state, column)), waiterOf(state)));

/** What a move leaves to the other side, if that is a four at once. */
function losing(state: State, column: Column): Explanation<Forza4> | null {
  const [mover, waiter, cell] = [moverOf(state), waiterOf(state), landing(state, column)];
  const next = play(state, column);
  const [win] = openThreats(next, waiter);
  if (!win) return null;
  const blocks = fourAt(state, cell, waiter);
  if (!blocks && win[0] === column && !hasSafeCell(state))
    return showThreats(next, waiter, nextThreats(state, waiter), text.noSafeCell(mover, cell, win));
  const sentence = !blocks ? text.allows : win[0] === column ? text.blockOpens : text.blocksOnlyOne;
  return showThreats(next, waiter, [win], sentence(mover, cell, win));
}

/** What a move does that anyone can see, or null if it is quiet. */
export function describeMove(state: State, column: Column): Explanation<Forza4> | null {
  const [mover, cell, next] = [moverOf(state), landing(state, column), play(state, column)];
  if (next.winner !== null) return explanation(text.makesFour(mover, cell));
  const lost = losing(state, column);
  if (lost) return lost;
  const blocks = fourAt(state, cell, waiterOf(state)) !== undefined;
  const does = (effect: Text, cells: readonly Cell[]): Explanation<Forza4> =>
    showThreats(next, mover, cells, text.move(mover, cell, blocks, effect));

  const open = openThreats(next, mover);
  if (open.length > 1) return does(text.twoThreats(open), open);
  const [threat] = open;
  if (threat && fourAt(next, above(threat), mover))
    return does(text.stacked(threat, above(threat)), [threat, above(threat)]);
  const made = allThreats(next, mover).filter(
    (other) => !fourAt(state, other, mover) && !isAmong(open, other),
  );
  if (threat && made.length > 0) return does(text.nowAndLater(threat, made), [threat, ...made]);
  if (threat) return does(text.oneThreat(threat), open);
  if (made.length > 0) return does(text.laterThreat(made), made);
  return blocks ? explanation(text.mustBlock(mover, cell), [cell]) : null;
}

/** A move of a line, with the positions around it. */
interface Turn {
  readonly column: Column;
  readonly before: State;
  readonly after: State;
}

function turnsOf(state: State, moves: readonly Column[]): Turn[] {
  let after = state;
  return moves.map((column) => ({ column, before: after, after: (after = play(after, column)) }));
}

/** A line of up to this many moves is told move by move. */
const LONGEST_TOLD = 7;

/** The moves of a long win that matter: the first, the one that makes the winning threat, and the forced end. */
function keyTurns(turns: readonly Turn[], { winner, cell }: Pick<Finish, 'winner' | 'cell'>): Turn[] {
  const isFree = ({ before }: Turn): boolean =>
    moverOf(before) !== winner && openThreats(before, winner).length === 0 && hasSafeCell(before);
  const free = turns.findLastIndex(isFree);
  const end = turns.slice(free + 1).slice(-LONGEST_TOLD);
  // The winner's move before a loser with no safe cell only waits.
  const isWaiting = end.length === 3 && openThreats(end[0].after, winner).length === 0;
  return present(
    turns[0],
    turns.find(({ after }) => fourAt(after, cell, winner)),
    ...end.slice(Number(isWaiting)),
  );
}

/** How a line ends in a four. */
interface Finish {
  readonly winner: Color;
  readonly cell: Cell;
  readonly four: Four;
}

function finishOf({ before, column }: Turn): Finish | undefined {
  const [winner, cell] = [moverOf(before), landing(before, column)];
  const [four] = foursCompletedAt(before, cell, winner);
  return four && { winner, cell, four };
}

/** A quiet move, with what it has to do with the winning four. In a long line, to be part of it may be chance. */
function describeQuiet(
  { before, after, column }: Turn,
  finish: Finish | undefined,
  isLong: boolean,
): Explanation<Forza4> {
  const [mover, cell] = [moverOf(before), landing(before, column)];
  if (!finish) return explanation(text.plays(mover, cell));
  const { winner, four } = finish;
  if (mover !== winner) return explanation(text.noDefence(mover, cell));
  if (fourAt(before, finish.cell, winner))
    return showThreats(after, winner, [finish.cell], text.waits(mover, cell, finish.cell));
  return isAmong(four, cell) && !isLong
    ? { ...explanation(text.builds(mover, cell, four), emptyCells(after, four)), lines: [four] }
    : explanation(text.plays(mover, cell));
}

export function narrate(state: State, moves: readonly Column[]): LineStep<Forza4>[] {
  const turns = turnsOf(state, moves);
  const last = turns.at(-1);
  const finish = last && finishOf(last);
  const isLong = turns.length > LONGEST_TOLD;
  const told = finish && isLong ? keyTurns(turns, finish) : turns;
  let passed: Column[] = [];
  return turns.flatMap((turn) => {
    passed.push(turn.column);
    if (!told.includes(turn)) return [];
    const shown = describeMove(turn.before, turn.column) ?? describeQuiet(turn, finish, isLong);
    const sentence = sentences(passed.length > 1 && text.later(passed.length - 1), shown.sentence);
    const step = { moves: passed, explanation: { ...shown, sentence } };
    passed = [];
    return step;
  });
}

export const howWon: Coaching<Forza4>['howWon'] = ({ states, played }) => {
  const end = states[played];
  if (winningCells(end).length === 0) return null;
  const [last, winning] = [states[played - 2], states[played - 1]];
  const [winner, cell] = [moverOf(winning), landing(winning, end.moves[played - 1])];
  const [open, under] = [openThreats(last, winner), landing(last, cell[0])];
  const since = states.findIndex((state) => fourAt(state, cell, winner));
  const [reason, sentence, cells] = ((): [string, Text, Cell[]] => {
    if (open.length > 1 && isAmong(open, cell)) return ['double-threat', text.wonByTwo(winner, open), open];
    if (isAmong(open, cell) && fourAt(last, above(cell), winner))
      return ['stacked-threats', text.wonUnderAnother(winner, cell, above(cell)), [cell, above(cell)]];
    if (isAmong(open, cell)) return ['missed-block', text.wonUnblocked(winner, cell), open];
    if (isAmong(open, under)) return ['stacked-threats', text.wonByStack(winner, under, cell), [under, cell]];
    if (hasSafeCell(last)) return ['under-threat', text.wonOnTop(winner, cell), [cell]];
    return ['no-safe-move', text.wonByWaiting(winner, cell, since), nextThreats(last, winner)];
  })();
  return { reason, explanation: explanation(sentence, cells) };
};
