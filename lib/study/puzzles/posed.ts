import { nobodyYet, type Context } from '../../app';
import { attempt, isDay, Refusal, type Text } from '../../basics';
import { createMatch, numberIn, person, sessionText, unknownPuzzle } from '../../game';
import type { Arguments, Game, GameTypes, Match, Puzzle, PuzzleNotation } from '../../game';
import type { PuzzleTry } from '../../profile';
import { think } from '../../runner';
import { puzzleText as text } from './text';

const DAILY_LEVEL = 3;

/** A puzzle as it is put to the player. */
export interface PosedPuzzle<G extends GameTypes> {
  readonly puzzle: Puzzle<G>;
  /** Its name in the record, which is nearly always its ID. */
  readonly key: string;
  /** The day whose puzzle it is. */
  readonly day?: string;
  readonly source?: PuzzleTry['source'];
  /** The player's name in the game that it comes from. */
  readonly name?: string;
}

export function notationOf<G extends GameTypes>({ puzzles }: Game<G>): PuzzleNotation<G> {
  if (!puzzles) throw new Refusal(sessionText.notHere);
  return puzzles;
}

/** What is asked of a new puzzle. `setup` gives the grid, and the level is by default the one that suits the player. */
export interface PuzzleRequest<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly level?: number;
  readonly theme?: string;
  readonly seed?: number;
}

export const parseRequest = <G extends GameTypes>(game: Game<G>, flags: Arguments): PuzzleRequest<G> => ({
  setup: game.setupOf(flags),
  level: numberIn(flags.level),
  theme: flags.theme,
  seed: numberIn(flags.seed),
});

/**
 * The player has the side to move, and the top level defends. `tried` are moves after the puzzle's start.
 * A goal such as "win in 3" is the engine's opinion, so a club may refuse it.
 */
export function puzzleMatch<G extends GameTypes>(
  context: Context<G>,
  { puzzle: { setup, moves, goal }, name = context.playerName }: Pick<PosedPuzzle<G>, 'puzzle' | 'name'>,
  tried: readonly string[] = [],
): Match<G> {
  const { game } = context;
  const lineup = { setup, players: nobodyYet(game.seatCount(setup)), seed: 0 };
  const match = createMatch(game, { ...lineup, goal: { ...goal, from: moves.length } }, [...moves, ...tried]);
  const start = match.states[moves.length];
  context.checkHelp([start]);
  const defence = { name: '', kind: 'level', level: game.levels[game.levels.length - 1] } as const;
  return {
    ...match,
    players: context.named(match.players.map((_, seat) => (seat === start.turn ? person(name) : defence))),
  };
}

export const withId = <G extends GameTypes>(game: Game<G>, puzzle: Puzzle<G>): PosedPuzzle<G> => ({
  puzzle,
  key: notationOf(game).formatId(puzzle),
});

export async function freshPuzzle<G extends GameTypes>(
  context: Pick<Context<G>, 'game' | 'thinker' | 'record' | 'surroundings'>,
  {
    setup,
    theme,
    level = context.record.puzzles.progress.level,
    seed = context.surroundings.freshSeed(),
  }: PuzzleRequest<G>,
): Promise<PosedPuzzle<G>> {
  const { game, thinker } = context;
  const source = { rules: game, seed, played: level };
  const puzzle = await (theme
    ? think(thinker, source, 'makeThemedPuzzle', theme, level, setup)
    : think(thinker, source, 'makePuzzle', level, setup));
  return withId(game, puzzle);
}

/** Why a puzzle cannot have the level that is asked for, if it cannot. */
export function whyOtherLevel<G extends GameTypes>(
  game: Game<G>,
  { theme, level }: PuzzleRequest<G>,
): Text | undefined {
  if (!theme || !level) return undefined;
  const [lowest, highest] = notationOf(game).levelsOf(theme);
  if (level > highest) return text.neverAsHard(level, highest);
  return level < lowest ? text.neverAsEasy(level, lowest) : undefined;
}

/** An ID or a file may come from anywhere, so the brain checks that the goal is true of the position. */
export async function soundPuzzle<G extends GameTypes>(
  { game, thinker }: Context<G>,
  puzzle: Puzzle<G>,
): Promise<PosedPuzzle<G> | Refusal> {
  const sound = await think(thinker, { rules: game, seed: 0, played: 0 }, 'isSound', puzzle);
  return sound ? withId(game, puzzle) : unknownPuzzle();
}

/** The position after `moves`, in which the player went wrong; undefined if it makes no puzzle. */
export async function mistakePuzzle<G extends GameTypes>(
  { game, thinker }: Context<G>,
  setup: G['setup'],
  moves: readonly string[],
  mistake: string | null = null,
): Promise<PosedPuzzle<G> | undefined> {
  const puzzle = await think(
    thinker,
    { rules: game, seed: 0, played: 0 },
    'puzzleFromMistake',
    setup,
    moves,
    mistake,
  );
  return puzzle ? { ...withId(game, puzzle), source: 'mistake' } : undefined;
}

/** The seed of all that is the same for everyone on one day. */
export const seedOfDay = (day: string): number => Number(day.replaceAll('-', ''));

export const namesDay = (name: string): boolean => /^(daily|\d+[-/.]\d+[-/.]\d+)$/i.test(name);

/** The puzzle with an ID, a date or the word `daily`; a `Refusal` in its place if there is none. */
export async function namedPuzzle<G extends GameTypes>(
  context: Context<G>,
  typed: string,
  setup: G['setup'],
): Promise<PosedPuzzle<G> | Refusal> {
  // What a friend sends is often the whole command line.
  const name = typed.trim().replace(/^\w+\s+puzzle\s+/i, '');
  const day = name.toLowerCase() === 'daily' ? context.today : name;
  if (namesDay(day)) {
    if (!isDay(day)) return new Refusal(text.badDay);
    return {
      ...(await freshPuzzle(context, { setup, level: DAILY_LEVEL, seed: seedOfDay(day) })),
      day,
    };
  }
  const puzzle = attempt(() => notationOf(context.game).parseId(name));
  return puzzle instanceof Refusal ? puzzle : soundPuzzle(context, puzzle);
}
