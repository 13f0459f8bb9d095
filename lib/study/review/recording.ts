import type { Context } from '../../app';
import { groupsOf, sum } from '../../basics';
import { wasHelped, writtenMoves, type GameTypes } from '../../game';
import type { Result, Review } from '../../profile';
import { Waiting, type Shell } from '../../terminal';
import { mistakePuzzle, type PosedPuzzle } from '../puzzles/posed';
import { Analysis } from './analysis';

interface Hooks {
  /** Leaves out the moves of the other side, and asks for no frame until all are reviewed. */
  readonly ownMovesOnly?: boolean;
  /** The move that the player is looking at. */
  inView?(): number;
}

/** Fills in an analysis, one move after another, without holding up a key. Then it adds the review to the record. */
export class Analyser<G extends GameTypes> {
  private readonly waiting: Waiting;
  private isDone = false;
  /** How often it has been stopped. */
  private stops = 0;

  constructor(
    shell: Shell,
    private readonly analysis: Analysis<G>,
    private readonly hooks: Hooks,
  ) {
    this.waiting = new Waiting(shell, false);
  }

  start(): void {
    const { analysis, hooks, waiting } = this;
    if (analysis.forgetDenied()) this.isDone = false;
    if (this.isDone || waiting.active) return;
    const index =
      hooks.ownMovesOnly && analysis.ownMovesKnown ? undefined : analysis.nextUnknown(hooks.inView?.());
    if (index === undefined) {
      this.isDone = true;
      return waiting.for(recordReview(analysis), () => undefined);
    }
    waiting.for<unknown>(hooks.ownMovesOnly ? this.reviewOwnMoves() : analysis.review(index), () =>
      this.start(),
    );
  }

  stop(): void {
    if (this.waiting.active) this.isDone = false;
    this.waiting.stop();
    this.stops++;
  }

  private async reviewOwnMoves(): Promise<void> {
    const { analysis, stops } = this;
    for (const index of analysis.own.toReversed())
      if (this.stops === stops && !analysis.remarks[index]) await analysis.review(index);
  }
}

/** How many of a game's mistakes come back as puzzles. */
const MOST_PUZZLES = 3;

/** The position before one of the game's moves as a puzzle, for the player who made that move. */
export async function puzzleBefore<G extends GameTypes>(
  analysis: Analysis<G>,
  index: number,
): Promise<PosedPuzzle<G> | undefined> {
  const { context, match } = analysis;
  const moves = writtenMoves({ ...match, played: index + 1 });
  const posed = await mistakePuzzle(context, match.setup, moves.slice(0, index), moves[index]);
  return posed && { ...posed, name: match.players[analysis.moverOf(index)].name };
}

function faultsOf<G extends GameTypes>(analysis: Analysis<G>): Review['faults'] {
  const reasonOf = (index: number): string => analysis.remarks[index]?.reason ?? '';
  const faults = groupsOf(analysis.ownMistakes, reasonOf).map((moves) => {
    const cost = sum(moves.map((index) => analysis.costOf(index)));
    return [reasonOf(moves[0]), { count: moves.length, cost: Number(cost.toFixed(3)) }];
  });
  return Object.fromEntries(faults);
}

async function puzzlesOf<G extends GameTypes>(analysis: Analysis<G>): Promise<string[]> {
  const ids: string[] = [];
  for (const index of analysis.context.game.puzzles ? analysis.ownWithinReach.slice(0, MOST_PUZZLES) : []) {
    const posed = await puzzleBefore(analysis, index);
    if (posed) ids.push(posed.key);
  }
  return ids;
}

/** Adds what the coach found in the player's own moves to the record, if the game is there and its review is not. */
export async function recordReview<G extends GameTypes>(
  analysis: Analysis<G>,
  result = analysis.context.record.results.resultOf(analysis.match),
): Promise<void> {
  const { context, match, own } = analysis;
  const { reviews } = context.record;
  if (!result || own.length === 0 || reviews.has(result)) return;
  reviews.note(result, match, {
    moves: own.length,
    sound: own.length - analysis.ownMistakes.length,
    helped: wasHelped(match),
    faults: faultsOf(analysis),
    puzzles: await puzzlesOf(analysis),
  });
}

export async function reviewAndRecord<G extends GameTypes>(
  context: Context<G>,
  result: Result<G>,
): Promise<void> {
  const match = context.record.results.matchOf(result);
  if (!match) return;
  const analysis = new Analysis(context, match);
  for (const index of analysis.own.toReversed()) await analysis.review(index);
  await recordReview(analysis, result);
}
