// One line of a person's results, and the rating that follows from all of them.
import { groupsOf, oldestFirst } from '../basics';
import { isCpu, isHuman, robotIdOf, wasHelped } from '../game';
import type { Game, GameTypes, Match, Seat } from '../game';
import type { StoredGame } from '../saves';
import { NEW_RATING, outcomeFor, ratingsAfter, SCORES, SETTLED_AFTER } from './rating';
import type { RatedGame, RatingStep } from './rating';

/** How a rated game stops short: by a hint or an undo, by being dropped, or by being saved for later. */
export type Leaving = 'help' | 'dropped' | 'unfinished';

/** How a game ended, or how it stood when it was left. */
export interface Result<G extends GameTypes> extends Pick<
  StoredGame<G>,
  'id' | 'setup' | 'players' | 'assists' | 'played' | 'winner' | 'scores'
> {
  readonly at: string;
  readonly seed?: number;
  readonly moves?: string;
  readonly left?: Leaving | 'analysed';
  readonly lost?: boolean;
  /** Missing in a line from before version 2.0.0. */
  readonly rated?: boolean;
}

export interface OwnRating {
  readonly rating: number;
  readonly deviation: number;
  /** Whether it rests on few games. */
  readonly provisional: boolean;
  /** After each rated game, from the oldest. `left` marks one that was left in a lost position. */
  readonly history: readonly { at: string; rating: number; left: boolean }[];
}

export const isAgainstCpu = ({ players }: Pick<Match<GameTypes>, 'players'>): boolean =>
  players.some(isHuman) && players.some(isCpu);
export const ownSeat = ({ players }: Pick<Match<GameTypes>, 'players'>): Seat =>
  players.findIndex(isHuman) as Seat;
export const isFinal = ({ left, lost }: Result<GameTypes>): boolean =>
  !left || (lost === true && left !== 'unfinished');

/** Before version 2.0.0 a game was noted when it was left, and a copy of the line later gave the coach's judgement. */
function countedByOldRules<G extends GameTypes>(
  lines: readonly Result<G>[],
): (Result<G> & { isUnlimited: true })[] {
  const judged = [...new Map(lines.map((line) => [`${line.at} ${line.played} ${line.left}`, line])).values()];
  const line = judged.find(isFinal) ?? judged.at(-1);
  return line
    ? [
        {
          ...line,
          isUnlimited: true,
          rated: isAgainstCpu(line) && !wasHelped(line) && (!line.left || line.lost),
        },
      ]
    : [];
}

type CountedGame = RatedGame & Pick<Result<GameTypes>, 'at' | 'left'>;

/** The games that count, each by the line from which it first did. An unfinished loss gives way to a rated ending. */
function countedGames<G extends GameTypes>(
  { ratings }: Game<G>,
  results: readonly Result<G>[],
): CountedGame[] {
  const isOld = ({ rated }: Result<G>): boolean => rated === undefined;
  const old = groupsOf(results.filter(isOld), ({ id }) => id).flatMap(countedByOldRules);
  const settled = new Set<string>();
  const counted = new Map<string, CountedGame>();
  // New lines count in the order in which they were written, so that a wrong date cannot change an earlier step.
  for (const line of [...old.sort(oldestFirst), ...results.filter((line) => !isOld(line))]) {
    const cpu = line.players.find(isCpu);
    const opponent = cpu?.kind === 'level' ? ratings.levels[cpu.level] : cpu?.kind === 'rating' && cpu.rating;
    if (line.rated && !settled.has(line.id) && typeof opponent === 'number') {
      const score = line.left ? SCORES.lost : SCORES[outcomeFor(line, ownSeat(line))];
      const first = counted.get(line.id) ?? { at: line.at, opponent, isUnlimited: 'isUnlimited' in line };
      counted.set(line.id, {
        at: first.at,
        opponent: first.opponent,
        isUnlimited: first.isUnlimited,
        score,
        left: line.left,
      });
    }
    if (isFinal(line)) settled.add(line.id);
  }
  return [...counted.values()];
}

/** The steps of each record's rating, by the record's first result. */
const knownSteps = new WeakMap<object, RatingStep[]>();

export function ratingFrom<G extends GameTypes>(game: Game<G>, results: readonly Result<G>[]): OwnRating {
  const games = countedGames(game, results);
  const [first = {}] = results;
  if (!knownSteps.has(first)) knownSteps.set(first, []);
  const steps = ratingsAfter(games, knownSteps.get(first));
  const { rating, deviation } = steps.at(-1) ?? NEW_RATING;
  const history = games.map(({ at, left }, index) => ({
    at,
    rating: Math.round(steps[index].rating),
    left: left !== undefined,
  }));
  return {
    rating: Math.round(rating),
    deviation: Math.round(deviation),
    provisional: games.length < SETTLED_AFTER,
    history,
  };
}

/** The ID of the robot that was beaten in this game. Only a rated win counts, since any other may have had help. */
export const robotBeatenIn = (result: Result<GameTypes>): string | undefined =>
  result.rated && outcomeFor(result, ownSeat(result)) === 'won'
    ? result.players.map(robotIdOf).find(Boolean)
    : undefined;
