import { wasHelped } from '../../game/match';
import { isCpu, isHuman, type Player } from '../../game/player';
import type { GameTypes } from '../../game/rules';
import type { Seat } from '../../game/seat';
import type { Game } from '../../game/game';
import { onlyHumanSeat } from '../../game/story';
import type { Context } from '../../app/context';
import type { StoredGame } from '../../saves/stored-game';
import { learnText } from '../text';
import type { Text } from '../../basics/text';
import { percent } from '../review/analysis';
import { today } from '../puzzles/challenges';
import { progressOf, type Progress } from './progress';
import { recordOf } from './record';

/** So many unaided wins among the last few games against a level suggest the next one. */
const READY = { wins: 3, of: 5 };

export type Outcome = 'won' | 'drawn' | 'lost';

export interface Results extends Record<Outcome, number> {
  /** How many of these games had hints or undo. */
  helped: number;
}

export interface Statistics<G extends GameTypes> {
  readonly levels: readonly (Results & { readonly level: string })[];
  /** From the side of `player`. */
  readonly people: readonly (Results & { readonly player: string; readonly against: string })[];
  readonly bestScores: readonly { setup: G['setup']; score: number; maximum: number; helped: boolean }[];
  /** For each reviewed game from the oldest, the percentage of moves that got no grade. */
  readonly accuracy: readonly { at: string; percent: number; helped: boolean }[];
  readonly puzzles: Progress;
  readonly nextLevel: string | null;
}

export const outcomeFor = ({ winner }: Pick<StoredGame<GameTypes>, 'winner'>, seat: Seat): Outcome =>
  winner === null ? 'drawn' : winner === seat + 1 ? 'won' : 'lost';

const isFinishedGame = ({ over, isPuzzle }: StoredGame<GameTypes>): boolean => over && !isPuzzle;

/** Finished solo games in which no CPU moved. */
export const soloGames = <G extends GameTypes>(games: readonly StoredGame<G>[]): StoredGame<G>[] =>
  games.filter((game) => isFinishedGame(game) && game.players.length === 1 && !game.assists.includes('cpu'));

interface Duel {
  readonly player: Player;
  readonly against: Player;
  readonly outcome: Outcome;
  readonly helped: boolean;
}

/** Two people at one keyboard are taken in the order of their names, whoever had which seat. */
const duelsIn = (games: readonly StoredGame<GameTypes>[]): Duel[] =>
  games
    .filter((game) => isFinishedGame(game) && game.players.length === 2 && game.players.some(isHuman))
    .map((game) => {
      const { players } = game;
      const seat =
        onlyHumanSeat(game) ?? (players[0].name.toLowerCase() <= players[1].name.toLowerCase() ? 0 : 1);
      return {
        player: players[seat],
        against: players[1 - seat],
        outcome: outcomeFor(game, seat),
        helped: wasHelped(game),
      };
    });

function resultsOf(duels: readonly Duel[]): Results {
  const results = { won: 0, drawn: 0, lost: 0, helped: duels.filter(({ helped }) => helped).length };
  for (const { outcome } of duels) results[outcome]++;
  return results;
}

function groupsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item)).toLowerCase();
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The level after the highest one that is being beaten, until the player has tried it. */
export function nextLevel(
  { levels }: Pick<Game<GameTypes>, 'levels'>,
  newestFirst: readonly StoredGame<GameTypes>[],
): string | null {
  const duels = duelsIn(newestFirst);
  const against = (level: string): Duel[] => duels.filter((duel) => duel.against.kind === level);
  const isBeaten = (level: string): boolean =>
    against(level)
      .slice(0, READY.of)
      .filter(({ outcome, helped }) => outcome === 'won' && !helped).length >= READY.wins;
  const next = levels[levels.findLastIndex(isBeaten) + 1];
  return levels.some(isBeaten) && next && against(next).length === 0 ? next : null;
}

function bestScoresOf<G extends GameTypes>(
  { solo }: Game<G>,
  games: readonly StoredGame<G>[],
): Statistics<G>['bestScores'] {
  if (!solo) return [];
  const scored = soloGames(games).map((game) => ({
    setup: game.setup,
    score: game.scores?.[0] ?? 0,
    helped: wasHelped(game),
  }));
  return groupsOf(scored, ({ setup }) => solo.size(setup))
    .map((group) => group.sort((a, b) => b.score - a.score || Number(a.helped) - Number(b.helped))[0])
    .map((best) => ({ ...best, maximum: solo.maximum(best.setup) }))
    .sort((a, b) => a.maximum - b.maximum);
}

/** Results come from the saved games, and the rest from the record. `notice` tells what could not be read. */
export function statisticsOf<G extends GameTypes>(context: Context<G>): Statistics<G> & { notice?: Text } {
  const { game, library } = context;
  const { games, damaged } = library.list();
  const record = recordOf(context);
  const [puzzles, reviews] = [record.puzzles.read(), record.reviews.read()];
  const duels = duelsIn(games);
  const reviewed = reviews.entries.filter(({ sound, moves }) => sound <= moves);
  const unread = puzzles.unread + reviews.unread + reviews.entries.length - reviewed.length;
  return {
    levels: game.levels.map((level) => ({
      level,
      ...resultsOf(duels.filter(({ against }) => against.kind === level)),
    })),
    people: groupsOf(
      duels.filter(({ against }) => !isCpu(against)),
      ({ player, against }) => [player.name, against.name],
    ).map((group) => ({ player: group[0].player.name, against: group[0].against.name, ...resultsOf(group) })),
    bestScores: bestScoresOf(game, games),
    accuracy: reviewed
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .map((review) => ({
        at: review.at,
        percent: percent(review),
        helped: review.helped,
      })),
    puzzles: progressOf(puzzles.entries, today(context)),
    nextLevel: nextLevel(game, games),
    notice: damaged[0]?.cause ?? (unread > 0 ? learnText.unreadLines(unread) : undefined),
  };
}
