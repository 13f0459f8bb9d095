import type { Command } from '../../app/command';
import { readLines } from '../../line-mode/line-reader';
import { attempt, Refusal } from '../../basics/refusal';
import { leaveDeletedFolder, searchFailure } from '../../runner/thinker';
import { localize, type Locale } from '../../basics/locale';
import { savesText } from '../../storage/text';
import { forza4 } from '../game';
import type { State } from '../rules';
import type { Forza4 } from '../types';
import { parsePositionLine } from './position-line';
import { commandsText as text } from './text';

const MOST_THREADS = 256;
const PROGRESS_DELAY_MS = 500;
const ERASE_LINE = '\r\x1b[K';

/** A count on standard error, for a person who is kept waiting. */
class Progress {
  private readonly wanted = process.stderr.isTTY && !process.stdin.isTTY && process.env.TERM !== 'dumb';
  private readonly startedAt = Date.now();
  private solved = 0;
  private visible = false;

  constructor(private readonly locale: Locale) {}

  count(): void {
    this.solved++;
    this.visible = this.wanted && Date.now() - this.startedAt > PROGRESS_DELAY_MS;
    if (this.visible) process.stderr.write(localize(text.solved(this.solved), this.locale));
  }

  erase(): void {
    if (this.visible) process.stderr.write(ERASE_LINE);
    this.visible = false;
  }
}

export const solveCommand: Command<Forza4> = {
  name: 'solve',
  operands: {},
  description: text.solve,
  options: {
    ...forza4.options,
    columns: { description: text.columns },
    'no-book': { description: text.noBook },
    threads: { description: text.threads, takes: { low: 1, high: MOST_THREADS } },
  },

  async run({ context, args, output }) {
    const { solveAll } = await import('../solver/batch');
    const board = forza4.setupOf(args, 0).board;
    const columns = args.columns !== undefined;
    const progress = new Progress(context.locale);
    const unanswered: string[] = [];
    let status = 0;

    async function* positions(): AsyncIterable<State> {
      let number = 0;
      for await (const line of readLines(process.stdin)) {
        number++;
        const position = line instanceof Refusal ? line : attempt(() => parsePositionLine(board, line));
        const notice = position instanceof Refusal ? position.text : position.notice;
        if (notice) progress.erase();
        output.notice(notice && savesText.atLine(number, notice));
        if (position instanceof Refusal) status = 1;
        else {
          unanswered.push(position.moves);
          yield position.state;
        }
      }
    }

    const options = { columns, book: !args['no-book'], threads: Number(args.threads ?? 1) };
    leaveDeletedFolder();
    try {
      for await (const scores of solveAll(positions(), options)) {
        const moves = unanswered.shift();
        progress.erase();
        const line = [moves, ...scores.map((score) => score ?? 'x')].join(' ');
        await output.report(columns ? { moves, scores } : { moves, score: scores[0] }, line);
        progress.count();
      }
    } catch (error) {
      throw searchFailure(error as Error);
    } finally {
      progress.erase();
    }
    return status;
  },
};
