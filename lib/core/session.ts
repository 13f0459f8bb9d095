import { sessionText as text } from '../text/session';
import { isOver, levelToMove, stateOf, withAssist, withoutUndone, type Match } from './match';
import { isHuman } from './player';
import { Refusal } from './refusal';
import type { GameTypes } from './rules';

export type Action<G extends GameTypes> =
  { readonly type: 'move'; readonly move: G['move'] } | { readonly type: 'undo' | 'redo' | 'hint' };

/** The one way that a match changes, for keys, typed lines and CPUs alike. Throws a `Refusal`. */
export function update<G extends GameTypes>(match: Match<G>, action: Action<G>): Match<G> {
  switch (action.type) {
    case 'move':
      return play(match, action.move);
    case 'undo':
      return undo(match);
    case 'redo':
      return redo(match);
    case 'hint':
      if (isOver(match)) throw new Refusal(text.gameOver);
      return withAssist(match, 'hint');
  }
}

function play<G extends GameTypes>(match: Match<G>, move: G['move']): Match<G> {
  const state = match.rules.play(stateOf(match), move);
  const { moves, states, played } = withoutUndone(match);
  const next = { ...match, moves: [...moves, move], states: [...states, state], played: played + 1 };
  return levelToMove(match) ? withAssist(next, 'cpu') : next;
}

/** Undo and redo pass over a CPU's turns, unless only CPUs play. */
const stopsAt = <G extends GameTypes>(match: Match<G>, played: number): boolean =>
  levelToMove({ ...match, played }) === null || !match.players.some(isHuman);

function undoTarget<G extends GameTypes>(match: Match<G>): number {
  let played = match.played - 1;
  while (played >= 0 && !stopsAt(match, played)) played--;
  return played;
}

export const canUndo = <G extends GameTypes>(match: Match<G>): boolean => undoTarget(match) >= 0;

export const canRedo = <G extends GameTypes>(match: Match<G>): boolean => match.played < match.moves.length;

function undo<G extends GameTypes>(match: Match<G>): Match<G> {
  if (!canUndo(match)) throw new Refusal(text.nothingToUndo);
  return withAssist({ ...match, played: undoTarget(match) }, 'undo');
}

function redo<G extends GameTypes>(match: Match<G>): Match<G> {
  if (!canRedo(match)) throw new Refusal(text.nothingToRedo);
  let played = match.played + 1;
  while (played < match.moves.length && !stopsAt(match, played)) played++;
  return { ...match, played };
}
