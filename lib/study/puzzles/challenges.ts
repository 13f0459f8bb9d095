import { createMatch, isOver, stateOf, type Match } from '../../game/match';
import { HUMAN } from '../../game/player';
import type { Puzzle, PuzzleNotation } from '../../game/puzzle';
import { unknownPuzzle } from '../../game/puzzle-id';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Game } from '../../game/game';
import type { Arguments } from '../../game/options';
import type { Context } from '../../app/context';
import { nobodyYet } from '../../app/lineup';
import { think } from '../../runner/thinker';
import { setupOf } from '../../saves/document';
import { formatDay, isDay } from '../../basics/dates';
import { learnText as text } from '../text';
import { sessionText } from '../../game/text';
import { isClean, isOwnMistake, progressOf, type Progress } from '../record/progress';
import { recordOf, type ReviewedGame } from '../record/record';

const DAILY_LEVEL = 3;
const MOST_DUE = 50;
/** The goal of a mistake that is tried again. It has no ID. */
const KEEP = 'keep';

/** A puzzle as it is put to the player. */
export interface Challenge<G extends GameTypes> {
  readonly puzzle: Puzzle<G>;
  /** Its ID, or for a mistake of one's own `GAME:MOVE`. */
  readonly key: string;
  /** The day whose puzzle it is. */
  readonly day?: string;
}

export function notationOf<G extends GameTypes>({ puzzles }: Game<G>): PuzzleNotation<G> {
  if (!puzzles) throw new Refusal(sessionText.notHere);
  return puzzles;
}

export const today = <G extends GameTypes>({ surroundings }: Context<G>): string =>
  formatDay(surroundings.now());

export const currentProgress = <G extends GameTypes>(context: Context<G>): Progress =>
  progressOf(recordOf(context).puzzles.read().entries, today(context));

/** The player has the side to move, and the top level defends. */
export function puzzleMatch<G extends GameTypes>(
  context: Context<G>,
  { setup, moves, goal }: Puzzle<G>,
): Match<G> {
  const { game } = context;
  const lineup = { setup, players: nobodyYet(game.seatCount(setup)), seed: 0 };
  const match = createMatch(game, { ...lineup, goal: { ...goal, from: moves.length } }, moves);
  const you = {
    name: context.settings.current.names[0] || sessionText.defaultName(1)[context.locale.language],
    kind: HUMAN,
  };
  const defence = { name: '', kind: game.levels[game.levels.length - 1] };
  return {
    ...match,
    players: context.named(match.players.map((_, seat) => (seat === stateOf(match).turn ? you : defence))),
  };
}

/** `args` may hold a `level`, a `seed` and the game's own flags. */
export async function freshChallenge<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
): Promise<Challenge<G>> {
  const { game, thinker, surroundings } = context;
  const level = args.level ? Number(args.level) : currentProgress(context).level;
  const seed = args.seed ? Number(args.seed) : surroundings.freshSeed();
  const [source, setup] = [{ rules: game, seed, played: level }, game.setupOf(args, 0)];
  const puzzle = await (args.theme
    ? think(thinker, source, 'makeThemedPuzzle', args.theme, level, setup)
    : think(thinker, source, 'makePuzzle', level, setup));
  return { puzzle, key: notationOf(game).formatId(puzzle) };
}

/** An ID or a file may come from anywhere, so the brain checks that the goal is true of the position. */
export async function soundChallenge<G extends GameTypes>(
  { game, thinker }: Context<G>,
  puzzle: Puzzle<G>,
): Promise<Challenge<G> | Refusal> {
  const sound =
    puzzle.goal.kind !== KEEP &&
    (await think(thinker, { rules: game, seed: 0, played: 0 }, 'isSound', puzzle));
  return sound ? { puzzle, key: notationOf(game).formatId(puzzle) } : unknownPuzzle();
}

/** The puzzle with an ID, a date or the word `daily`; a `Refusal` in its place if there is none. */
export async function namedChallenge<G extends GameTypes>(
  context: Context<G>,
  typed: string,
): Promise<Challenge<G> | Refusal> {
  // What a friend sends is often the whole command line.
  const name = typed.trim().replace(/^\w+\s+puzzle\s+/i, '');
  const day = name.toLowerCase() === 'daily' ? today(context) : name;
  if (/^\d+[-/.]\d+[-/.]\d+$/.test(day)) {
    if (!isDay(day)) return new Refusal(text.badDay);
    const args = { level: String(DAILY_LEVEL), seed: day.replaceAll('-', '') };
    return { ...(await freshChallenge(context, args)), day };
  }
  const puzzle = attempt(() => notationOf(context.game).parseId(name));
  return puzzle instanceof Refusal ? puzzle : soundChallenge(context, puzzle);
}

/** The position before a move, in which any move that keeps the result is right. */
export const mistakeChallenge = <G extends GameTypes>(
  game: number,
  setup: G['setup'],
  moves: readonly string[],
): Challenge<G> => ({
  puzzle: { setup, moves, goal: { kind: KEEP, level: 1 } },
  key: `${game}:${moves.length}`,
});

function mistakesIn<G extends GameTypes>(
  { setupSchema }: Game<G>,
  { game, mistakes }: ReviewedGame,
): Challenge<G>[] {
  if (!mistakes || !setupSchema(mistakes.setup)) return [];
  return mistakes.at.map((played) =>
    mistakeChallenge(game, setupOf<G>(mistakes), mistakes.moves.slice(0, played)),
  );
}

/** Failed puzzles and mistakes from the player's games, until each is solved unaided. What was tried last comes last. */
export function dueChallenges<G extends GameTypes>(context: Context<G>): Challenge<G>[] {
  const { game } = context;
  const { puzzles, reviews } = recordOf(context);
  const mistakes = reviews
    .read()
    .entries.toReversed()
    .flatMap((review) => mistakesIn(game, review));
  const known = new Map(mistakes.map((challenge) => [challenge.key, challenge]));
  const due = new Set(known.keys());
  for (const one of puzzles.read().entries) {
    const failed = due.delete(one.key) || !one.solved;
    if (failed && !isClean(one)) due.add(one.key);
  }
  const open = (key: string): Challenge<G> | undefined => {
    const challenge = isOwnMistake(key) ? known.get(key) : { puzzle: notationOf(game).parseId(key), key };
    return challenge && !isOver(puzzleMatch(context, challenge.puzzle)) ? challenge : undefined;
  };
  // A line that was edited by hand must not stand in the way of the others.
  const opened = [...due].slice(0, MOST_DUE).map((key) => attempt(() => open(key)));
  return opened.filter((one): one is Challenge<G> => one !== undefined && !(one instanceof Refusal));
}
