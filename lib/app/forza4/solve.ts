import { createInterface } from 'node:readline';
import { attempt, Refusal } from '../../core/refusal';
import { playDigits, type BoardName, type State } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import { cliText as text } from '../../text/cli';
import { localize, type Locale } from '../../text/locale';
import { savesText } from '../../text/saves';
import type { Command } from '../cli/command';
import { BOARD_OPTION, boardOf } from './board-option';

const MOST_THREADS = 256;
const PROGRESS_DELAY_MS = 500;
const ERASE_LINE = '\r\x1b[K';

function parsePosition(board: BoardName, moves: string): State {
  const state = playDigits(board, moves);
  if (state.winner !== null) throw new Refusal(text.alreadyWon);
  return state;
}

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
  files: [],
  description: text.commands.solve,
  options: {
    ...BOARD_OPTION,
    columns: { description: text.options.columns },
    'no-book': { description: text.options.noBook },
    threads: { description: text.options.threads, takes: { low: 1, high: MOST_THREADS } },
  },

  async run({ context, args, output }) {
    const { solveAll } = await import('../../forza4/solver/batch');
    const board = boardOf(args);
    const columns = args.columns !== undefined;
    const progress = new Progress(context.locale);
    const unanswered: string[] = [];
    let status = 0;

    async function* positions(): AsyncIterable<State> {
      let number = 0;
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        number++;
        const [moves] = line.replace(/^\ufeff/, '').split(/\s/);
        const state = attempt(() => parsePosition(board, moves));
        if (state instanceof Refusal) {
          progress.erase();
          output.notice(savesText.atLine(number, state.text));
          status = 1;
        } else {
          unanswered.push(moves);
          yield state;
        }
      }
    }

    const options = { columns, book: !args['no-book'], threads: Number(args.threads ?? 1) };
    for await (const scores of solveAll(positions(), options)) {
      const moves = unanswered.shift();
      progress.erase();
      const line = [moves, ...scores.map((score) => score ?? 'x')].join(' ');
      await output.report(columns ? { moves, scores } : { moves, score: scores[0] }, line);
      progress.count();
    }
    progress.erase();
    return status;
  },
};
