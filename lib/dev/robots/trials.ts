// The robots of both games, as the fit and the benchmark play them against the plain rated CPUs.
import { clamp, range, sum, type Random } from '../../basics';
import { prover } from '../../forza4/cpu/brain';
import { urgentColumns } from '../../forza4/cpu/lookahead';
import { HABITS as FORZA4_HABITS, withHabit } from '../../forza4/people/habits';
import { ROBOTS as FORZA4_ROBOTS } from '../../forza4/robots';
import { BOARD_NAMES, openColumns, type BoardName } from '../../forza4/rules';
import { HIGHEST_RATING, LOWEST_RATING, type Robot } from '../../game';
import { placementOf } from '../../xtetris/cpu/placements';
import { drawWithHabit, following, HABITS as XTETRIS_HABITS } from '../../xtetris/people/habits';
import { ROBOTS as XTETRIS_ROBOTS } from '../../xtetris/robots';
import { cpuMilliseconds } from '../cpu-time';
import { eloLead, FIRST_TUNING_SEED } from '../fit-scale';
import { bestBlindLine, contestWith, shareWonBlind } from '../forza4/blind-lines';
import { cpu, playGame, pointsOf, type Contestant } from '../forza4/contest';
import { bestStudiedLine, shareWonByLine } from '../xtetris-people/fixed-line';
import { rated, resultOf } from '../xtetris-people/games';
import type { Contestant as Placer } from '../xtetris/match';

/** What one side did in a contest. */
export class Conduct {
  moves = 0;
  milliseconds = 0;
  /** The moves at which it was free to follow the habit or not, and those at which it did. */
  occasions = 0;
  followed = 0;

  get rate(): number {
    return this.followed / this.occasions;
  }

  /** Wraps a player. `follows` is undefined where there was no such choice. */
  watch<State, Move>(
    player: (state: State, random: Random) => Move,
    follows: (state: State, move: Move) => boolean | undefined,
  ): typeof player {
    return (state, random) => {
      const began = cpuMilliseconds();
      const move = player(state, random);
      this.milliseconds += cpuMilliseconds() - began;
      this.moves++;
      const verdict = follows(state, move);
      if (verdict !== undefined) this.occasions++;
      if (verdict) this.followed++;
      return move;
    };
  }
}

/** One robot on one set-up. */
export interface Trial {
  readonly robot: Robot;
  /** The game, and its grid if it has several. */
  readonly where: string;
  /** As shipped. */
  readonly strength: number;
  /** What the robot takes from one game against the plain CPU of its rating. Starts alternate with the seed. */
  play(seed: number, strength: number, conducts: readonly Conduct[]): number;
  /** The share of games that the best line found wins when it is typed blind: against the robot, and against the plain CPU. */
  blindShares(games: number): number[];
}

function forza4Trial(robot: (typeof FORZA4_ROBOTS)[number], board: BoardName): Trial {
  const habit = FORZA4_HABITS[robot.id];

  return {
    robot,
    where: `forza4 ${board}`,
    strength: habit.strength[board],
    play(seed, strength, conducts) {
      const biased: Contestant = (state, random) => withHabit(prover, state, habit).choose(strength, random);
      const [own, plain] = [biased, cpu(robot.rating)].map((player, side) =>
        conducts[side].watch(player, (state, column) => {
          const verdicts = new Set(openColumns(state).map((open) => habit.follows(state, open)));
          // A four to make or to block leaves no choice.
          return verdicts.size > 1 && urgentColumns(state).length === 0
            ? habit.follows(state, column)
            : undefined;
        }),
      );
      return pointsOf(playGame(board, [own, plain], seed));
    },
    blindShares: (games) =>
      [robot.id, String(robot.rating)].map((kind) => {
        // The typist moves first, which suits a blind line best.
        const contest = contestWith(kind, board, 0);
        return shareWonBlind(contest, bestBlindLine(contest), games);
      }),
  };
}

function xtetrisTrial(robot: (typeof XTETRIS_ROBOTS)[number]): Trial {
  const habit = XTETRIS_HABITS[robot.id];
  const playersAt = (strength: number): Placer[] => [
    (state, random) => drawWithHabit(state, { ...habit, strength }, random),
    rated(robot.rating),
  ];
  return {
    robot,
    where: 'xtetris',
    strength: habit.strength,
    play(seed, strength, conducts) {
      const players = playersAt(strength).map((player, side) =>
        conducts[side].watch(player, (state, move) => {
          const verdicts = following(state, habit);
          return verdicts.includes(true) && verdicts.includes(false)
            ? verdicts[placementOf(move).index]
            : undefined;
        }),
      );
      return resultOf(players, seed);
    },
    blindShares: (games) =>
      playersAt(habit.strength).map((player) =>
        shareWonByLine(bestStudiedLine(player, games), player, games),
      ),
  };
}

export const FORZA4_TRIALS = FORZA4_ROBOTS.flatMap((robot) =>
  BOARD_NAMES.map((board) => forza4Trial(robot, board)),
);
export const XTETRIS_TRIALS = XTETRIS_ROBOTS.map(xtetrisTrial);

export interface Measured {
  /** The robot's share of the points. */
  readonly share: number;
  readonly own: Conduct;
  readonly plain: Conduct;
}

export function measure(trial: Trial, games: number, firstSeed = 0, strength = trial.strength): Measured {
  const [own, plain] = [new Conduct(), new Conduct()];
  const points = sum(range(games).map((game) => trial.play(firstSeed + game, strength, [own, plain])));
  return { share: points / games, own, plain };
}

/** Winning or losing every game shows no finite lead, so a share is kept within these. */
const SHARES = [0.05, 0.95] as const;
/** Each contest moves the strength by the lead that it showed, divided by one of these. */
const DIVISORS = [1, 1, 2, 3];

/** The strength at which the robot takes half of the points. It starts from the stated rating. */
export const fitStrength = (trial: Trial, games: number): number =>
  DIVISORS.reduce((strength, divisor, round) => {
    const { share } = measure(trial, games, FIRST_TUNING_SEED + round * games, strength);
    const lead = eloLead(clamp(share, ...SHARES));
    return clamp(Math.round(strength - lead / divisor), LOWEST_RATING, HIGHEST_RATING);
  }, trial.robot.rating);
