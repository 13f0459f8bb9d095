// Hints, for games and puzzles, on the full screen and in line mode.
import { present } from '../basics';
import { puzzleOf, stateOf, triedMoves, type Explanation, type GameTypes, type Match } from '../game';
import { think } from '../runner';
import type { Context } from './context';
import { noteAnalysed } from './leaving';

/** What is shown about the present position, until it changes. */
export interface Tip<G extends GameTypes> {
  readonly explanation?: Explanation<G>;
  readonly advice?: G['advice'];
  readonly move?: G['move'];
}

/** The top level's choice, or in a puzzle the next move of a solution. */
export async function hintedMove<G extends GameTypes>(context: Context<G>, match: Match<G>): Promise<Tip<G>> {
  const { thinker } = context;
  const puzzle = puzzleOf(match);
  if (puzzle) return { move: (await think(thinker, match, 'solution', puzzle, triedMoves(match)))[0] };
  const advice = await think(thinker, match, 'advise', stateOf(match));
  // Another game may have been set up from this position only to get this answer.
  const notice = match.assists.includes('position') && noteAnalysed(context, match);
  if (notice) context.warn(notice);
  return { move: advice.move, advice };
}

/** What can be said without naming the move, ever plainer. */
async function nudgesFor<G extends GameTypes>(
  { game, thinker }: Context<G>,
  match: Match<G>,
): Promise<Explanation<G>[]> {
  const puzzle = puzzleOf(match);
  return puzzle
    ? think(thinker, match, 'nudges', puzzle, triedMoves(match))
    : present(game.coaching.threats?.(stateOf(match)));
}

/** The coach plays for a game's result and not for a puzzle's goal, so in a puzzle the reason is its first nudge. */
export const reasonFor = async <G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  move: G['move'],
): Promise<Explanation<G> | undefined> =>
  match.goal
    ? (await nudgesFor(context, match)).at(0)
    : think(context.thinker, match, 'explain', stateOf(match), move);

/** Each hint tells more than the `given` ones before it: the nudges, then the move, and in a game then its reason. */
export async function nextHint<G extends GameTypes>(
  context: Context<G>,
  match: Match<G>,
  given: number,
  { move }: Tip<G>,
): Promise<Tip<G>> {
  // A nudge may need no thinker.
  context.checkHelp([stateOf(match)]);
  if (move !== undefined)
    return { move, explanation: match.goal ? undefined : await reasonFor(context, match, move) };
  const explanation = (await nudgesFor(context, match)).at(given);
  return explanation ? { explanation } : hintedMove(context, match);
}
