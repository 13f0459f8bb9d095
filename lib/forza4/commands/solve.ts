import { Readable } from 'node:stream';
import { noteAnalysed, UsageError, type Command } from '../../app';
import { localize, Refusal, t, type Locale, type Text } from '../../basics';
import { createMatch, HIGHEST_RATING, LOWEST_RATING, sessionText } from '../../game';
import { readLines } from '../../line-mode/line-reader';
import { leaveDeletedFolder, searchFailure } from '../../runner';
import { savesText } from '../../storage';
import { forza4 } from '../game';
import { boardNamed, formatMove, isOpen, type State } from '../rules';
import type { Scorer } from '../solver/scorer';
import type { Forza4 } from '../types';
import { formatScores, readLine, type Reading } from './solve-line';

const text = {
  description: t('Score the positions on standard input', 'Valuta le posizioni dallo standard input'),
  columns: t('Print a score for each column', 'Stampa un punteggio per ogni colonna'),
  likely: t(
    'Print the chance that a player of this rating plays each column',
    'Stampa la probabilità che un giocatore con questo Elo giochi ogni colonna',
  ),
  notBoth: t('Give --columns or --likely, not both', 'Indica --columns o --likely, non entrambi'),
  noBook: t('Search without the opening book', 'Cerca senza il libro delle aperture'),
  threads: t('How many cores to use', 'Quanti core usare'),
  invitation: (board: string): Text =>
    t(
      `Scores are for the ${board} grid. Type a game such as 4453 on each line`,
      `I punteggi valgono per la griglia ${board}. Scrivi su ogni riga una partita come 4453`,
    ),
  readOn: (board: string): Text => t(`read on the ${board} grid`, `letta sulla griglia ${board}`),
  solved: (count: number): Text => t(`Positions solved: ${count}`, `Posizioni risolte: ${count}`),
};

const MOST_THREADS = 256;
const PROGRESS_DELAY_MS = 500;
const ERASE_LINE = '\r\x1b[K';

/** A count on standard error, for a person who is kept waiting. */
class SolvedCount {
  private readonly wanted = process.stderr.isTTY && !process.stdin.isTTY && process.env.TERM !== 'dumb';
  private readonly startedAt = performance.now();
  private solved = 0;
  private visible = false;

  constructor(private readonly locale: Locale) {}

  count(): void {
    this.solved++;
    this.visible = this.wanted && performance.now() - this.startedAt > PROGRESS_DELAY_MS;
    if (this.visible) process.stderr.write(localize(text.solved(this.solved), this.locale));
  }

  erase(): void {
    if (this.visible) process.stderr.write(ERASE_LINE);
    this.visible = false;
  }
}

function asRefusal(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  throw searchFailure(error);
}

/** What is printed for a position after its moves: as keys of JSON, and as text. */
interface Answer {
  readonly state: State;
  readonly keys: object;
  readonly words: string;
}

async function scored(scorer: Scorer, { state, scores }: Reading, byColumn: boolean): Promise<Answer> {
  scores ??= await scorer.scores(state, byColumn);
  return { state, keys: byColumn ? { scores } : { score: scores[0] }, words: formatScores(scores) };
}

async function predicted({ state }: Reading, rating: number): Promise<Answer> {
  if (state.turn === null) throw new Refusal(sessionText.gameOver);
  const { likelyColumns } = await import('../cpu/brain');
  const likely = likelyColumns(state, rating);
  const words = likely.map((chance, column) => (isOpen(state, column) ? chance.toFixed(3) : 'x')).join(' ');
  return { state, keys: { likely }, words };
}

export const solveCommand: Command<Forza4> = {
  name: 'solve',
  operands: {},
  description: text.description,
  options: {
    ...forza4.options,
    columns: { description: text.columns },
    likely: { description: text.likely, takes: { low: LOWEST_RATING, high: HIGHEST_RATING } },
    'no-book': { description: text.noBook },
    threads: { description: text.threads, takes: { low: 1, high: MOST_THREADS } },
  },

  async run({ context, args, output }) {
    if (args.columns && args.likely) throw new UsageError(text.notBoth);
    const { openScorer } = await import('../solver/scorer');
    leaveDeletedFolder();
    const scorer = await openScorer({ book: !args['no-book'] }, args.likely ? 1 : Number(args.threads ?? 1));
    const usualBoard = boardNamed(args.board);
    if (process.stdin.isTTY) output.notice(text.invitation(usualBoard));
    const answerTo = (reading: Reading): Promise<Answer> =>
      args.likely ? predicted(reading, Number(args.likely)) : scored(scorer, reading, Boolean(args.columns));
    const answers: AsyncIterable<Answer | Refusal> = Readable.from(readLines(process.stdin)).map(
      (line: string | Refusal) =>
        line instanceof Refusal ? line : readLine(scorer, line, args).then(answerTo).catch(asRefusal),
      { concurrency: scorer.concurrency },
    );

    const progress = new SolvedCount(context.locale);
    let lineNumber = 0;
    let status = 0;
    const tell = (notice: Text): Promise<unknown> => {
      output.notice(savesText.atLine(lineNumber, notice));
      // Waiting keeps notices from piling up in memory while their reader is slow.
      return new Promise((resolve) => process.stderr.write('', resolve));
    };
    try {
      for await (const answer of answers) {
        lineNumber++;
        progress.erase();
        if (answer instanceof Refusal) {
          status = 1;
          await tell(answer.text);
          continue;
        }
        const { state, keys, words } = answer;
        const moves = state.moves.map(formatMove).join('');
        if (state.board !== usualBoard) await tell(text.readOn(state.board));
        const position = { setup: { board: state.board, first: 0 }, players: [], seed: 0 } as const;
        if (context.surroundings.writes)
          output.notice(noteAnalysed(context, createMatch(forza4, position, [...moves])));
        await output.report({ moves, ...keys, board: state.board }, `${moves} ${words}`);
        progress.count();
      }
    } finally {
      progress.erase();
    }
    return status;
  },
};
