// Looks for a list of columns that beats a level when typed blind, whatever the seed.
import { drawIndex, range, seededRandom, sum, type Random } from '../../basics';
import { solver } from '../../forza4/cpu/brain';
import { isLookaheadLevel, LOOKAHEADS, promisingColumns } from '../../forza4/cpu/lookahead';
import { HABITS, isRobotId, withHabit } from '../../forza4/people/habits';
import { People } from '../../forza4/people/people';
import { isOpen, play, start, type BoardName, type Column, type State } from '../../forza4/rules';
import type { Seat } from '../../game';
import { digitsOf } from '../book/games';
import { FIRST_TUNING_SEED } from '../fit-scale';

const TYPIST: Seat = 0;
const CELLS = 42;
/** Of the games that are less likely than this, a sample stands for all. */
const LEAST_CHANCE = 0.015;
/** The fewer games each line leads to, the more lines are followed. */
const GAMES_KEPT = 600;
/** With each disc to the end of a game, its exact score says this much less about blind play. */
const FADING = 0.97;
/** The hope left in a game that is not won for the typist, against 1 for one that is. */
const HOPE_OF_MISTAKE = 0.2;

export interface Contest {
  readonly board: BoardName;
  readonly first: Seat;
  /** The chance that the CPU plays each column. */
  readonly replies: (state: State) => readonly number[];
}

/** A game that some columns may lead to, and the chance that they do. */
interface Outcome {
  readonly state: State;
  readonly chance: number;
}

interface Trial {
  readonly line: readonly Column[];
  readonly outcomes: readonly Outcome[];
}

function onceForEachGame<T>(compute: (state: State) => T): (state: State) => T {
  const known = new Map<string, T>();
  return (state) => {
    const digits = digitsOf(state);
    if (!known.has(digits)) known.set(digits, compute(state));
    return known.get(digits) as T;
  };
}

/** Against a rating, a robot, or a level other than `perfect`. */
export function contestWith(level: string, board: BoardName, first: Seat): Contest {
  function replies(state: State): number[] {
    if (isRobotId(level))
      return withHabit(solver(), state, HABITS[level]).chances(HABITS[level].strength[board]);
    if (!isLookaheadLevel(level)) return new People(solver(), state).chances(Number(level));
    const columns = promisingColumns(state, LOOKAHEADS[level]);
    return state.columns.map((_, column) => Number(columns.includes(column)) / columns.length);
  }
  return { board, first, replies: onceForEachGame(replies) };
}

const waitsForCpu = ({ turn }: State): boolean => turn !== null && turn !== TYPIST;

/** A full column is refused, and the next one typed takes its turn. */
const takes = (state: State, column: Column): boolean => state.turn !== null && isOpen(state, column);
const typed = (state: State, column: Column): State => (takes(state, column) ? play(state, column) : state);

function afterReplies({ replies }: Contest, { state, chance }: Outcome, random: Random): Outcome[] {
  if (!waitsForCpu(state)) return [{ state, chance }];
  if (chance < 2 * LEAST_CHANCE) return [{ state: play(state, drawIndex(random, replies(state))), chance }];
  return replies(state).flatMap((ofReply, column) =>
    chance * ofReply > LEAST_CHANCE * random()
      ? [{ state: play(state, column), chance: Math.max(LEAST_CHANCE, chance * ofReply) }]
      : [],
  );
}

const chanceToWin = ({ outcomes }: Trial): number =>
  sum(outcomes.map(({ state, chance }) => (state.winner === TYPIST ? chance : 0)));

/** A beam search over all the likely games at once, which the solver steers towards quick wins. */
export function bestBlindLine(contest: Contest): readonly Column[] {
  const scoresOf = onceForEachGame((state) => solver().columnScores(state));
  const hopeOf = ({ state, chance }: Outcome, column: Column): number => {
    if (!takes(state, column)) return state.winner === TYPIST ? chance : 0;
    const score = scoresOf(state)[column] ?? 0;
    const certainty = FADING ** (CELLS - state.moves.length - 2 * Math.abs(score));
    const hope = score > 0 ? certainty : HOPE_OF_MISTAKE * (1 - certainty ** 4);
    // One list of columns is more likely to suit one likely game than several unlikely ones.
    return chance ** 1.3 * hope;
  };
  const random = seededRandom(FIRST_TUNING_SEED);
  const empty = start(contest);
  let best: Trial = { line: [], outcomes: afterReplies(contest, { state: empty, chance: 1 }, random) };
  for (let beam = [best]; beam.length > 0;) {
    let room = GAMES_KEPT;
    beam = beam
      .flatMap((trial) =>
        range(empty.columns.length)
          .filter((column) => trial.outcomes.some(({ state }) => takes(state, column)))
          .map((column) => ({
            ...trial,
            column,
            hope: sum(trial.outcomes.map((outcome) => hopeOf(outcome, column))),
          })),
      )
      .sort((a, b) => b.hope - a.hope)
      .filter(({ outcomes }) => (room -= outcomes.length) >= 0)
      .map(({ line, outcomes, column }) => ({
        line: [...line, column],
        outcomes: outcomes.flatMap(({ state, chance }) =>
          afterReplies(contest, { state: typed(state, column), chance }, random),
        ),
      }));
    for (const trial of beam) if (chanceToWin(trial) > chanceToWin(best)) best = trial;
  }
  return best.line;
}

/** The share of games that a line wins, when they are played out. */
export function shareWonBlind(contest: Contest, line: readonly Column[], games: number): number {
  const won = range(games).filter((seed) => {
    const random = seededRandom(seed);
    const answered = (state: State): State =>
      waitsForCpu(state) ? play(state, drawIndex(random, contest.replies(state))) : state;
    const end = line.reduce((state, column) => answered(typed(state, column)), answered(start(contest)));
    return end.winner === TYPIST;
  });
  return won.length / games;
}
