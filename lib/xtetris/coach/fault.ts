import { overflows } from '../field';
import type { Drop, State } from '../rules';
import { visibleFaults, type Fault } from './spoils';
import { coachText as text } from './text';

function missedClear(played: Drop, best: Drop): Fault | null {
  const rows = best.completed.length;
  if (rows <= played.completed.length) return null;
  return best.inverted > 0 && played.inverted === 0
    ? { reason: 'missed-attack', phrase: text.missesAttack(rows), cells: best.cells }
    : { reason: 'missed-clear', phrase: text.missesClear(rows), cells: best.cells };
}

function earlyClear({ completed, cells }: Drop, best: Drop): Fault | null {
  if (completed.length === 0 || best.completed.length > 0) return null;
  return { reason: 'early-clear', phrase: text.clearsEarly(completed.length), cells };
}

/** The plainest way in which `played` differs from `best`. A fault that they share explains nothing. */
export function faultOf(state: State, played: Drop, best: Drop): Fault {
  if (overflows(played.cells)) return { reason: 'overflows', phrase: text.overflows, cells: [] };
  const shared = visibleFaults(state, best);
  const visible = visibleFaults(state, played).find(
    ({ reason, cells }) =>
      !shared.some((other) => other.reason === reason && other.cells.length >= cells.length),
  );
  const lastResort = { reason: 'deep', phrase: text.deep, cells: [] };
  return visible ?? missedClear(played, best) ?? earlyClear(played, best) ?? lastResort;
}
