import type { Context } from '../../app';
import { attempt, join, Refusal } from '../../basics';
import { isOver, stateOf, triedMoves, wasHelped, type GameTypes, type Match, type Session } from '../../game';
import { think } from '../../runner';
import { notationOf, puzzleMatch, seedOfDay, withId, type PosedPuzzle } from '../puzzles/posed';
import { writeOrWarn, type Recorder, type TryOutcome, type Warn } from '../puzzles/recorder';
import { recordOf, timestamp, today, type DailyGame } from '../record/record';
import { dailyProgress } from './record';
import { dailyText as text } from './text';

export type PosedDailyGame<G extends GameTypes> = PosedPuzzle<G> & { readonly day: string };

export async function dailyGame<G extends GameTypes>(
  { game, thinker }: Context<G>,
  day: string,
): Promise<PosedDailyGame<G>> {
  const puzzle = await think(thinker, { rules: game, seed: seedOfDay(day), played: 0 }, 'makeDailyGame');
  return { ...withId(game, puzzle), day };
}

/** Keeps a daily game's moves as they are played, and its first result. */
export class DailyRecorder<G extends GameTypes> implements Recorder<G> {
  streak: number;
  /** The last line that counts: the day's result, or else how far the game had come. */
  private last: DailyGame;

  /** Without `warn` the game starts afresh and nothing is written, so that a script always gets the same. */
  constructor(
    private readonly context: Context<G>,
    private readonly posed: PosedDailyGame<G>,
    private readonly warn?: Warn,
  ) {
    const { day, key } = posed;
    const { daily, dailyMoves } = recordOf(context);
    const lines = warn ? [...daily.read().entries, ...dailyMoves(day).read().entries] : [];
    const own = lines.filter((line) => line.day === day && line.key === key);
    const last = own.find(({ result }) => result) ?? own.at(-1);
    this.last = {
      at: '',
      day,
      key,
      moves: [],
      helped: false,
      ...last,
      onItsDay: day === today(context) || last?.onItsDay === true,
    };
    this.streak = dailyProgress(lines, today(context)).streak;
  }

  /** The game as it was left. */
  get begun(): Match<G> | undefined {
    const match = attempt(() => puzzleMatch(this.context, this.posed, this.last.moves));
    return match instanceof Refusal ? undefined : match;
  }

  hinted(): void {
    if (!this.last.helped) this.write({ helped: true });
  }

  revealed(): void {
    this.hinted();
  }

  changed({ match }: Session<G>): void {
    if (wasHelped(match)) this.hinted();
    const moves = this.movesOf(match);
    if (isOver(match))
      this.write({ moves, result: { score: stateOf(match).scores?.[0] ?? 0, par: this.par } });
    else if (moves.join() !== this.last.moves.join()) this.write({ moves });
  }

  outcome({ match, verdict }: Session<G>): TryOutcome {
    const {
      context,
      posed: { day },
      par,
      streak,
      last: { helped },
    } = this;
    const line =
      notationOf(context.game).describeDailyResult?.(stateOf(match), { day, par, streak, helped }) ??
      join([]);
    return { words: verdict?.status === 'solved' ? text.reached : text.missed, line };
  }

  private get par(): number {
    return this.posed.puzzle.goal.target ?? 0;
  }

  private movesOf(match: Match<G>): string[] {
    return triedMoves(match).map(this.context.game.formatMove);
  }

  /** Once the day has its result, whatever follows is practice, and is not written. */
  private write(change: Partial<DailyGame>): void {
    const { context } = this;
    const hadResult = this.last.result !== undefined;
    const line = (this.last = { ...this.last, ...change, at: timestamp(context) });
    if (hadResult) return;
    writeOrWarn(this.warn, () => {
      const { daily, dailyMoves } = recordOf(context);
      if (!line.result) return dailyMoves(line.day).append(line);
      daily.append(line);
      dailyMoves(line.day).remove();
      this.streak = dailyProgress(daily.read().entries, today(context)).streak;
    });
  }
}
