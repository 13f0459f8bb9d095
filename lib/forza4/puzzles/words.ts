// What a puzzle says: why a try fails or works, and the hints. A defence is told from the defender's side.
import { present, sentences, type Text } from '../../basics';
import { explanation, isAmong, type Explanation } from '../../game';
import { distantAdvice } from '../coach/advice';
import { bestColumn, bestLine } from '../coach/best-line';
import { explain, plainFault, showWin, temptingFirst, wastedThreat } from '../coach/explain';
import { waysThrough } from '../coach/fours';
import { prospect } from '../coach/judge';
import { describeMove } from '../coach/narration';
import { coachText, colorName } from '../coach/text';
import { above, landing, moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { winOf } from '../coach/win';
import { winText } from '../coach/win-text';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { dangerIn, isAttack, isPlayOut, lastsToTheEnd, rightColumns, type Danger, type Task } from './goals';
import { puzzleText as text } from './text';

type Words = Explanation<Forza4>;

/** How many discs are shown of a line that does not end in a four. */
const PREVIEW_LENGTH = 3;
/** After a missed win, the opponent's win is shown only if it takes at most this many moves more. */
const FARTHEST_LOSS_SHOWN = 3;

/** The end of a quiet position is too far off to show, so a move is told by its ways to make four. */
function quietMove(solver: Solver, state: State, column: Column, isRight: boolean): Words {
  const [cell, lines] = [landing(state, column), waysThrough(state, column)];
  const hasMost = openColumns(state).every((other) => waysThrough(state, other).length <= lines.length);
  const keeps = solver.score(state) > 0 ? coachText.withBestPlay.win : coachText.withBestPlay.draw;
  const throws = solver.score(state) > 0 ? text.throwsWin : text.throwsDraw;
  const sentence = isRight
    ? sentences(text.ways(cell, lines.length), hasMost && text.mostWays, keeps)
    : sentences(throws, text.ways(cell, lines.length), !hasMost && text.moreWays);
  return { ...explanation(sentence, [cell]), lines };
}

function faultOf(solver: Solver, state: State, column: Column, task: Task): Words {
  const next = play(state, column);
  const plain = plainFault(state, column);
  if (plain) {
    const replies = openThreats(next, moverOf(next)).map(([reply]) => reply);
    return explanation(plain.sentence, plain.cells, replies.slice(0, 1));
  }
  if (task.theme === 'quiet-move') return quietMove(solver, state, column, false);
  const own = isAttack(task) ? winOf(solver, state) : null;
  const rival = solver.score(next) > 0 ? winOf(solver, next) : null;
  const wasted = own && wastedThreat(state, column, own);
  if (wasted)
    return { sentence: wasted.sentence, cells: wasted.cells, lines: wasted.lines, continuation: [column] };
  if (rival && (!own || rival.length <= own.length + FARTHEST_LOSS_SHOWN)) {
    return showWin(rival, winText.allowed(rival));
  }
  const continuation = bestLine(solver, next, { length: PREVIEW_LENGTH });
  const reply = landing(next, continuation[0]);
  const answer = (rival ? text.winIsGone : text.onlyDraws)(moverOf(next), reply);
  return explanation(own ? sentences(answer, text.missed(own)) : answer, [], continuation);
}

/** Why a try fails. The player will try again, so no better move is named, unless it makes four. */
export function whyItFails(solver: Solver, state: State, column: Column, task: Task): Words {
  const fault = faultOf(solver, state, column, task);
  if (!isPlayOut(task)) return fault;
  return { ...fault, sentence: sentences(isAttack(task) ? text.throwsWin : text.throwsDraw, fault.sentence) };
}

/** What a defending move does to the opponent's win, as far as the board shows it. */
function effectOn({ wrong, win }: Danger, state: State, column: Column): Text | undefined {
  const cell = landing(state, column);
  const spoilt = win.fours.find((four) => isAmong(four, cell));
  if (isAmong([win.first], cell)) return coachText.takesFirst(cell, win.winner);
  if (spoilt) return coachText.spoils(cell, win.winner, spoilt);
  const made = describeMove(state, column)?.sentence;
  const isOpenedByWrong = wrong !== column && isAmong([win.first], above(landing(state, wrong)));
  return made ?? (isOpenedByWrong ? text.keepsClosed(win.first, win.winner) : undefined);
}

/** A `stop` may be met in a game that is lost in the end, and then the player is told so. */
function whyItDefends(solver: Solver, state: State, column: Column, danger: Danger): Words {
  const { wrong, win } = danger;
  const outlook = prospect(-solver.score(play(state, column)), state.moves.length);
  const sentence = sentences(
    effectOn(danger, state, column),
    winText.avoided(landing(state, wrong), win),
    outlook.result === 'loss' && text.stillLost(win.winner, outlook.moves),
  );
  return { ...showWin(win, sentence), continuation: [] };
}

/** The idea of the puzzle that starts at `state`, and that was solved with `column` first. */
export function whyItWorks(solver: Solver, state: State, column: Column, task: Task): Words {
  if (task.kind === 'play-draw') return explanation(text.playedDraw(waiterOf(state)));
  if (lastsToTheEnd(task) && openThreats(state, moverOf(state)).length === 0)
    return explanation(sentences(isPlayOut(task) && text.playedWin, text.won(winOf(solver, state))));
  if (task.theme === 'quiet-move') return quietMove(solver, state, column, true);
  if (task.kind === 'safe' && openThreats(state, waiterOf(state)).length === 0) {
    const threats = nextThreats(state, waiterOf(state));
    return explanation(text.keptOut(waiterOf(state), threats), threats);
  }
  const danger = !isAttack(task) && dangerIn(solver, state, task);
  if (danger && (danger.win.idea !== 'deep' || task.kind === 'stop'))
    return whyItDefends(solver, state, column, danger);
  const isBest = solver.achieves(state, column, solver.score(state));
  if (isBest) return { ...explain(solver, state, column), continuation: [] };
  return explanation(isAttack(task) ? text.slowerWin : text.stopped);
}

/** A hint that leaves two columns: the best one, and the most tempting of those that fail. */
function shortlist(solver: Solver, state: State, wrong: readonly Column[]): Words[] {
  if (openColumns(state).length <= 2) return [];
  const byLiking = temptingFirst(solver, state, wrong);
  const decoy = byLiking.find((column) => !plainFault(state, column)) ?? byLiking[0];
  const columns = [bestColumn(solver, state, solver.score(state)), decoy].sort((a, b) => a - b);
  const cells = columns.map((column) => landing(state, column));
  return [explanation(text.oneOf(columns), cells)];
}

function ideaNudges(solver: Solver, state: State, task: Task): Words[] {
  const [mover, waiter] = [moverOf(state), waiterOf(state)];
  if (openThreats(state, mover).length > 0) return [explanation(text.winInOne(colorName(mover)))];
  if (task.theme === 'quiet-move') return [explanation(distantAdvice.room)];
  if (isAttack(task) && openThreats(state, waiter).length === 0) {
    const win = winOf(solver, state);
    const look = win.cells.length > 0 && explanation<Forza4>(text.lookAt(win.cells), win.cells);
    return present(explanation(text.canWin(win)), look);
  }
  const win = isAttack(task) ? undefined : dangerIn(solver, state, task)?.win;
  if (!win) return [explanation(text.lookAtThreats(colorName(waiter)))];
  const look = win.fours.length > 0 && {
    ...explanation<Forza4>(text.needs(waiter, win.fours)),
    lines: win.fours,
  };
  return present(explanation(sentences(text.danger(win), text.theirWish(colorName(waiter)))), look);
}

export function nudgesAt(solver: Solver, state: State, task: Task): Words[] {
  const right = rightColumns(solver, state, task);
  const wrong = openColumns(state).filter((column) => !right.includes(column));
  if (wrong.length > 0) return [...ideaNudges(solver, state, task), ...shortlist(solver, state, wrong)];
  return isAttack(task) ? ideaNudges(solver, state, task) : [explanation(text.anyColumn)];
}
