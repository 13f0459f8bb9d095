import { runUnsaved, type Invocation, type Postscript } from '../../app';
import { join, present, say, t, type Text } from '../../basics';
import type { Game, GameTypes, Match, Puzzle, PuzzleStatus, Session } from '../../game';
import { playLines, type LineExtras, type LinesEnd } from '../../line-mode/line-mode';
import { think } from '../../runner';
import { notationOf, puzzleMatch, type PosedPuzzle } from './posed';
import { TryRecorder, type Recorder } from './recorder';
import { puzzleText } from './text';

const text = {
  words: t(
    'Other commands: undo, hint, why, solution, help, quit.',
    'Altri comandi: annulla, consiglio, perché, soluzione, aiuto, esci.',
  ),
  solution: (moves: string): Text => t(`Solution: ${moves}`, `Soluzione: ${moves}`),
};

export type LineInvocation<G extends GameTypes> = Pick<Invocation<G>, 'context' | 'output' | 'input'>;

interface LineOptions<G extends GameTypes> extends Pick<LineExtras<G>, 'words' | 'commands' | 'isDone'> {
  readonly begun?: Match<G>;
  readonly recorder?: Recorder<G>;
}

/** A puzzle's key of a state, and its goal in words. */
export function describePuzzle<G extends GameTypes>(
  game: Game<G>,
  puzzle: Puzzle<G>,
  status: PuzzleStatus,
  tried = 0,
): { keys: object; goal: Text } {
  const notation = notationOf(game);
  const { kind, level, target, theme } = puzzle.goal;
  const id = notation.formatId(puzzle);
  return {
    keys: { puzzle: { id, level, goal: kind, [notation.targetKey]: target, theme, status } },
    goal: join([
      puzzleText.puzzle,
      ` ${id}, `,
      puzzleText.level(level),
      ': ',
      notation.describeGoal(puzzle, tried),
    ]),
  };
}

function postscriptOf<G extends GameTypes>(
  { context }: LineInvocation<G>,
  { puzzle }: PosedPuzzle<G>,
  recorder: Recorder<G>,
  session: Session<G>,
): Postscript {
  const { status = 'open', explanation } = session.verdict ?? {};
  const { keys, goal } = describePuzzle(
    context.game,
    puzzle,
    status,
    session.match.played - puzzle.moves.length,
  );
  if (status === 'open') return { keys, lines: [goal] };
  const outcome = recorder.outcome?.(session);
  if (outcome)
    return { keys: { ...keys, result: say(outcome.line, context.locale.language) }, lines: [outcome.line] };
  const parts = present(
    puzzleText[status],
    explanation?.sentence,
    status === 'failed' && puzzleText.typeUndo,
  );
  return { keys, lines: [join(parts, ' ')] };
}

/** Poses one puzzle in line mode. */
export async function solveByLines<G extends GameTypes>(
  invocation: LineInvocation<G>,
  posed: PosedPuzzle<G>,
  options: LineOptions<G> = {},
): Promise<LinesEnd> {
  const { context, output } = invocation;
  const { begun, words = text.words, isDone } = options;
  const recorder: Recorder<G> = options.recorder ?? new TryRecorder(context, posed);
  const handle = runUnsaved(context, begun ?? puzzleMatch(context, posed));
  handle.listen((news) => news.type === 'changed' && recorder.changed(handle.session));

  async function solution(): Promise<void> {
    const moves = (
      await think(context.thinker, puzzleMatch(context, posed), 'solution', posed.puzzle, [])
    ).map(context.game.formatMove);
    recorder.revealed();
    await output.report({ solution: moves }, text.solution(moves.join('; ')));
  }

  // The line to copy is repeated under the last board, which would scroll it away.
  const atEnd = (): Text | undefined => (output.json ? undefined : recorder.outcome?.(handle.session).line);
  const postscript = (session: Session<G>): Postscript => postscriptOf(invocation, posed, recorder, session);
  const commands = { solution, ...options.commands };
  return playLines(invocation, { handle }, { words, isDone, postscript, atEnd, commands });
}
