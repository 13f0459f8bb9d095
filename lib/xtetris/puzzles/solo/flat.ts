// Drafts puzzles with the goal `flat`: awkward pieces, drawn at random, on a jagged field.
import { range, sum } from '../../../basics/numbers';
import { pick, type Random } from '../../../basics/random';
import { WIDTH } from '../../field';
import { PIECES } from '../../pieces';
import type { Draft } from '../difficulty';
import { rowsUnder, type Rows } from '../rows';
import { draftOf } from './compose';
import { oneOf, type SoloPosition } from './position';
import { prove } from './search';

/** The pieces that are hardest to place without a hole come up most often. */
const AWKWARD = [...'OOOSSSZZZTJL'].map((letter) => PIECES.findIndex((piece) => piece === letter));
const PIECES_BY_LEVEL = [3, 4, 4, 5, 5];
/** A larger search means many places for each piece, and so an easy puzzle. */
const NODES = 300;
const HEIGHTS = range(6);
const TALLEST_STEP = 3;

/** No two neighbouring columns are level. */
function jaggedField(random: Random): Rows {
  const heights = [pick(random, HEIGHTS)];
  const mayFollow = (height: number): boolean => {
    const step = Math.abs(height - heights[heights.length - 1]);
    return step > 0 && step <= TALLEST_STEP;
  };
  while (heights.length < WIDTH) heights.push(pick(random, HEIGHTS.filter(mayFollow)));
  return rowsUnder(heights);
}

export function* flatDrafts(level: number, random: Random): Generator<Draft | null> {
  const pieces = PIECES_BY_LEVEL[level - 1];
  for (;;) {
    const stock = sum(range(pieces).map(() => oneOf(pick(random, AWKWARD))));
    const position: SoloPosition = { goal: 'flat', rows: jaggedField(random), stock, pieces, need: 0 };
    const findings = prove(position, NODES);
    yield findings && draftOf(position, findings);
  }
}
