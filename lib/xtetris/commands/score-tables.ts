import type { Result } from '../../profile';
import { soloMaximum } from '../report';
import type { XTetris } from '../types';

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

const TABLE_LENGTH = 10;

/** For each stock size the best of `games`, and the newest, which comes first, however low it ranks. */
export function scoreTables(games: readonly Result<XTetris>[]): ScoreTable[] {
  const sizes = [...new Set(games.map(({ setup }) => setup.pieces))].sort((a, b) => a - b);
  return sizes.map((pieces) => ({
    pieces,
    maximum: soloMaximum({ mode: 'solo', pieces, first: 0 }),
    scores: games
      .filter(({ setup }) => setup.pieces === pieces)
      .map((game) => ({
        name: game.players[0].name,
        score: game.scores?.[0] ?? 0,
        date: new Date(game.at),
        // A start from given moves is shown as an undo: both get round a move of one's own.
        undo: game.assists.includes('undo') || game.assists.includes('position'),
        hint: game.assists.includes('hint'),
        newest: game === games[0],
      }))
      .sort((a, b) => b.score - a.score || +a.date - +b.date)
      .map((score, index) => ({ rank: index + 1, ...score }))
      .filter(({ rank, newest }) => rank <= TABLE_LENGTH || newest),
  }));
}
