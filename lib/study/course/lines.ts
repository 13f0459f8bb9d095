import { join, say, t, type Text, type Wording } from '../../basics';
import type { Cell, GameTypes, Lesson, Slide } from '../../game';
import { splitLine } from '../../line-mode/line-mode';
import { solveByLines, type LineInvocation } from '../puzzles/lines';
import type { PosedPuzzle } from '../puzzles/posed';
import { exerciseOf, slideMatch } from './lessons';
import { courseText } from './text';

const text = {
  played: (moves: string): Text => t(`After the moves ${moves}:`, `Dopo le mosse ${moves}:`),
  marked: t(
    'Marked cells, as column and row from the bottom: ',
    'Caselle segnate, come colonna e riga dal basso: ',
  ),
  line: t('A marked line: ', 'Una linea segnata: '),
  goOn: t('Press Enter to go on', 'Premi Invio per continuare'),
  words: t(
    'Other commands: undo, hint, why, solution, next, help, quit.',
    'Altri comandi: annulla, consiglio, perché, soluzione, avanti, aiuto, esci.',
  ),
};

const fromOne = (cells: readonly Cell[]): number[][] => cells.map(([column, row]) => [column + 1, row + 1]);

function describeCells(label: Text, cells: readonly Cell[]): Wording[] {
  const written = fromOne(cells).map((cell) => `(${cell.join(', ')})`);
  return cells.length > 0 ? [join([label, written.join(' ')])] : [];
}

/** The words come before the board, so that a screen reader says them first. */
function printSlide<G extends GameTypes>(
  { context, output }: LineInvocation<G>,
  slide: Slide<G>,
  heading: Wording,
): Promise<void> {
  const { game, locale } = context;
  const { play, cells, lines = [] } = slide;
  const match = slideMatch(context, slide);
  if (output.json)
    return output.object({
      text: say(slide.text, locale.language),
      play,
      cells: fromOne(cells),
      lines: lines.map(fromOne),
      ...game.toJson(match),
    });
  return output.lines([
    heading,
    slide.text,
    ...(play.length > 0
      ? [
          ...game.toLines({ ...match, played: slide.moves.length }),
          text.played(play.join(`${game.moveSeparator} `)),
        ]
      : []),
    ...describeCells(text.marked, cells),
    ...lines.flatMap((line) => describeCells(text.line, line)),
    ...game.toLines(match),
    '',
  ]);
}

/** Poses exercises one after another. Resolves to how many were skipped, unless the player quits. */
export async function solveInTurn<G extends GameTypes>(
  invocation: LineInvocation<G>,
  exercises: readonly PosedPuzzle<G>[],
): Promise<number | 'quit'> {
  let skipped = 0;
  const next = async (): Promise<'done'> => (skipped++, 'done');
  for (const [index, posed] of exercises.entries()) {
    await invocation.output.report(
      { exercise: index + 1, of: exercises.length },
      courseText.exercise(index + 1, exercises.length),
    );
    const end = await solveByLines(invocation, posed, {
      words: text.words,
      commands: { next, avanti: next },
      isDone: ({ verdict }) => verdict?.status === 'solved',
    });
    if (end === 'quit') return end;
  }
  return skipped;
}

/** Prints a lesson's slides, and then poses its exercises one after another. */
export async function teachByLines<G extends GameTypes>(
  invocation: LineInvocation<G>,
  { title, slides, exercises }: Lesson<G>,
): Promise<void> {
  const { context, input, output } = invocation;
  for (const [index, slide] of slides.entries()) {
    await printSlide(invocation, slide, join([title, courseText.page(index + 1, slides.length)], '. '));
    if (!input.isTerminal || output.json) continue;
    await output.lines([text.goOn]);
    if (splitLine((await input.take()) ?? 'quit')[0] === 'quit') return;
  }
  const skipped = await solveInTurn(
    invocation,
    exercises.map((id) => exerciseOf(context.game, id)),
  );
  if (skipped === 'quit') return;
  await output.report(
    { done: skipped === 0 },
    skipped > 0 ? courseText.stillOpen(skipped) : courseText.lessonDone,
  );
}
