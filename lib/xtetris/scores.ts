import { stateOf, type Match } from '../core/match';
import { soloMaximum } from './report';
import type { XTetris } from './types';

export interface Score {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly date: Date;
  readonly undo: boolean;
  readonly hint: boolean;
  readonly newest: boolean;
}

export interface ScoreTable {
  readonly pieces: number;
  readonly maximum: number;
  readonly scores: readonly Score[];
}

interface FinishedGame {
  readonly match: Match<XTetris>;
  readonly savedAt: Date;
}

const TABLE_LENGTH = 10;

/** For each stock size the best solo games by a human, and the newest game however low it ranks. */
export function scoreTables(newestFirst: readonly FinishedGame[]): ScoreTable[] {
  const games = newestFirst.filter(
    ({ match }) => match.setup.mode === 'solo' && !match.assists.includes('cpu'),
  );
  const sizes = [...new Set(games.map(({ match }) => match.setup.pieces))].sort((a, b) => a - b);
  return sizes.map((pieces) => ({
    pieces,
    maximum: soloMaximum({ mode: 'solo', pieces, first: 0 }),
    scores: games
      .filter(({ match }) => match.setup.pieces === pieces)
      .map(({ match, savedAt }) => ({
        name: match.players[0].name,
        score: stateOf(match).scores[0],
        date: savedAt,
        undo: match.assists.includes('undo'),
        hint: match.assists.includes('hint'),
        newest: match === games[0].match,
      }))
      .sort((a, b) => b.score - a.score || +a.date - +b.date)
      .map((score, index) => ({ rank: index + 1, ...score }))
      .filter(({ rank, newest }) => rank <= TABLE_LENGTH || newest),
  }));
}
