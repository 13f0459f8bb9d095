import { range } from '../../basics';
import { duelOf, shippedNetwork } from '../../xtetris/cpu/network/network';
import { ALL_PLACEMENTS } from '../../xtetris/cpu/placements';
import { appraise } from '../../xtetris/cpu/scoring';
import { OVERFLOW, Skyline, Stack } from '../../xtetris/cpu/stack';
import { FILTER_MARGIN } from '../../xtetris/cpu/versus';
import { SOLO_WEIGHTS } from '../../xtetris/cpu/weights';
import type { Field } from '../../xtetris/field';
import { cpuMilliseconds } from '../cpu-time';
import { attacker } from '../xtetris/baselines';
import { appraiseGrid, dropOnGrid, toGrid, type Grid } from '../xtetris/grid';
import { cpu, playOut, versusStart } from '../xtetris/match';
import type { Figure } from './report';

const FIELDS = 100;
const ROUNDS = 5;
const ROUND_MILLISECONDS = 300;
const TARGET_ROWS = 4;
const SPEED_UP = 5;
const FILTER_SPEED_UP = 3;

const skyline = new Skyline();
const scratch = new Stack();

function bestOnStack(stack: Stack): number {
  let best = -Infinity;
  skyline.trace(stack);
  for (const placement of ALL_PLACEMENTS) {
    const bottom = skyline.landing(placement);
    if (bottom === OVERFLOW) continue;
    scratch.copy(stack).drop(placement, bottom);
    best = Math.max(best, appraise(scratch, TARGET_ROWS, SOLO_WEIGHTS));
  }
  return best;
}

function bestOnGrid(grid: Grid): number {
  let best = -Infinity;
  for (const { move } of ALL_PLACEMENTS) {
    const dropped = dropOnGrid(grid, move);
    if (dropped) best = Math.max(best, appraiseGrid(dropped, TARGET_ROWS, SOLO_WEIGHTS));
  }
  return best;
}

/** Placements a second, in the fastest of a few rounds. */
function rate<Input>(inputs: readonly Input[], tryAll: (input: Input) => number): number {
  const round = (): number => {
    const began = cpuMilliseconds();
    let placements = 0;
    while (cpuMilliseconds() - began < ROUND_MILLISECONDS) {
      placements += inputs.map(tryAll).length * ALL_PLACEMENTS.length;
    }
    return (1000 * placements) / (cpuMilliseconds() - began);
  };
  return Math.max(...range(ROUNDS).map(round));
}

/** Both versions drop and appraise every placement on the same fields, taken from all stages of versus games. */
export function placementSpeed(): Figure {
  const fields: Field[] = range(FIELDS).map(
    (seed) => playOut(versusStart(seed), [attacker, attacker], seed, 2 * seed).fields[0],
  );
  const masks = rate(fields.map(Stack.of), bestOnStack);
  const arrays = rate(fields.map(toGrid), bestOnGrid);
  const millions = (count: number): string => `${(count / 1e6).toFixed(2)} M`;
  return {
    work: 'placements dropped and appraised a second',
    measured: `${millions(masks)}, ${(masks / arrays).toFixed(1)}x the ${millions(arrays)} on arrays`,
    target: `${SPEED_UP}x`,
    met: masks >= SPEED_UP * arrays,
  };
}

/** On positions from all stages of versus games. */
export function filterSpeed(): Figure {
  const network = shippedNetwork();
  const duels = range(FIELDS).map((seed) =>
    duelOf(playOut(versusStart(seed), [cpu('hard'), cpu('hard')], seed, 2 * seed)),
  );
  const [filtered, full] = [FILTER_MARGIN, Infinity].map((margin) =>
    rate(duels, (duel) => network.rate(duel, margin)[0]),
  );
  const microseconds = (1e6 * ALL_PLACEMENTS.length) / filtered;
  return {
    work: 'a versus node, with the move filter',
    measured: `${microseconds.toFixed(1)} µs, ${(filtered / full).toFixed(1)}x as fast as without`,
    target: `${FILTER_SPEED_UP}x`,
    met: filtered >= FILTER_SPEED_UP * full,
  };
}
