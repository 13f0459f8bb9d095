import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { range, seededRandom } from '../../basics';
import type { Match } from '../../game';
import { formatDocument, parseDocument, replayDocument } from '../../saves';
import { chooseMove } from '../../xtetris/cpu/brain';
import { formatMove } from '../../xtetris/move';
import { xtetrisProgram } from '../../xtetris/program';
import { play, start, type Mode } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { ANNA, BRUNO, playing, xtetrisMatch } from '../samples';
import type { BenchPart } from './report';

export const PIECES = 999;

/** `easy` is quick and hardly ever attacks, so it uses up the whole stock. */
export function wholeGame(mode: Mode, pieces: number): string[] {
  const moves: string[] = [];
  const random = seededRandom(1);
  let state = start({ mode, pieces, first: 0 });
  while (state.turn !== null) {
    const move = chooseMove(state, 'easy', random);
    moves.push(formatMove(move));
    state = play(state, move);
  }
  return moves;
}

function fastest(action: () => unknown): number {
  const times = range(9).map(() => {
    const began = performance.now();
    action();
    return performance.now() - began;
  });
  return Math.min(...times);
}

function loadTime(match: Match<XTetris>): number {
  const source = formatDocument(match);
  return fastest(() => replayDocument(match.rules, parseDocument(xtetrisProgram.game, source), 'en'));
}

export const savesBench: BenchPart = function* () {
  const moves = wholeGame('versus', PIECES);
  const [whole, tenth, short] = [moves.length, Math.floor(moves.length / 10), 10].map((length) =>
    xtetrisMatch(moves.slice(0, length), [ANNA, BRUNO], PIECES),
  );
  yield {
    work: `save of ${moves.length} moves`,
    measured: `${Math.round(formatDocument(whole).length / 1024)} KiB`,
  };
  yield {
    work: 'its load time against a tenth of it',
    measured: `${(loadTime(whole) / loadTime(tenth)).toFixed(1)}x`,
  };

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-'));
  const [late, early] = [whole, short].map((match) => {
    const simulator = playing(xtetrisProgram, { folder }, match);
    return fastest(() => simulator.press('u y')) / 2;
  });
  fs.rmSync(folder, { recursive: true });
  yield {
    work: 'a move, saved and drawn, at its end against move 10',
    measured: `${(late / early).toFixed(1)}x (${late.toFixed(1)} ms)`,
  };
};
