// One line of `solve`'s input: a game in any one-line form, perhaps with the scores of an earlier run.
import { attempt, excerpt, Refusal, t, type Text } from '../../basics';
import type { Arguments } from '../../game';
import { boardNamed, BOARDS, playDigits, type State } from '../rules';
import type { Scorer, Scores } from '../solver/scorer';
import { plainCharacters, readGame } from '../written/read';
import { splitScores } from '../written/scores';

const text = {
  alreadyWon: t('the game is already won', 'la partita è già vinta'),
  wrongScores: (digits: string, scores: string, all: string): Text =>
    t(
      `${excerpt(digits)} scores ${scores}, so what follows it is a wrong score or more moves: for moves, write ${excerpt(all)}`,
      `${excerpt(digits)} vale ${scores}, quindi segue un punteggio sbagliato o altre mosse: per le mosse scrivi ${excerpt(all)}`,
    ),
};

export interface Reading {
  readonly state: State;
  /** The scores that were asked for, if it took them to read the line. */
  readonly scores?: Scores;
}

export const formatScores = (scores: Scores): string => scores.map((score) => score ?? 'x').join(' ');

function positionIn(written: string, args: Arguments): State {
  const { moves, flags } = readGame(written, args);
  const state = playDigits(boardNamed(flags?.board), moves.join(''));
  if (state.winner !== null) throw new Refusal(text.alreadyWon);
  return state;
}

/** Reads a line whole, or rejects with a `Refusal`. */
export async function readLine(scorer: Scorer, line: string, args: Arguments): Promise<Reading> {
  const read = (written: string): Reading => ({ state: positionIn(written, args) });
  const { width } = BOARDS[boardNamed(args.board)];
  const scored = splitScores(plainCharacters(line));
  if (!scored || ![1, width].includes(scored.scores.length)) return read(line);
  if (!scored.mayBeMoves(width)) return read(scored.digits);

  // Numbers that could as well be moves count as scores only if they are the right ones.
  const byColumn = scored.scores.length > 1;
  const { state } = read(scored.digits);
  const scores = await scorer.scores(state, byColumn);
  const right = formatScores(scores);
  if (right === formatScores(scored.scores))
    return byColumn === Boolean(args.columns) ? { state, scores } : { state };
  if (!(attempt(() => readGame(line, args)) instanceof Refusal)) return read(line);
  throw new Refusal(text.wrongScores(scored.digits, right, scored.digits + scored.scores.join('')));
}
