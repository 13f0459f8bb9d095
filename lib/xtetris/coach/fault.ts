// Tries every reason on two lines of play. Those that concern the stack alone are here.
import { present } from '../../basics';
import { isAmong } from '../../game';
import { overflows } from '../field';
import { type Move } from '../pieces';
import { LARGEST_CLEAR, POINTS, type Drop, type State } from '../rules';
import { comingAttack, worthOfRows, type Claim, type Fault } from './claim';
import { earlyClear, lostClear, missedClear, smallClear, spentPiece, wastedI } from './clear-faults';
import { lineOf, SOON } from './line';
import { clearing } from './purpose';
import { adviceText as advice, faultText as text, purposeText } from './text';
import { earlyAttack, erasedPiece, leftPiece, missedWin, slowAttack } from './versus-faults';
import { coveredBy, coveredWell, liftsStack } from './visible';

/** The lines are compared for this many more moves than are spoken of, so that a clear put off is not called lost. */
const GRACE = 2;

const overflow: Claim = (played, better) => {
  const { first, last, stuck } = played;
  const isOut = overflows(first.cells);
  if (overflows(better.first.cells)) return null;
  if (!isOut && (stuck !== first.seat || better.stuck === stuck || last.wait >= SOON)) return null;
  return {
    reason: 'overflows',
    phrase: isOut ? text.overflows : text.tooHigh,
    advice: advice.stayLow,
    cells: [],
    until: last,
    instead: { phrase: isOut ? purposeText.fits : purposeText.leavesRoom },
    worth: Infinity,
  };
};

const coveredHoles: Claim = (played, better) => {
  const { first } = played;
  const avoids = (drop: Drop): boolean => coveredBy(first.before, drop).length === 0;
  if (avoids(first) || !avoids(better.first) || liftsStack(first.before, first)) return null;
  const well = coveredWell(first.before, first);
  if (well.length > 0) {
    const isUsed = better.first.cells.some((cell) => isAmong(well, cell));
    if (isUsed && better.first.rows === 0) return null;
    return {
      reason: 'blocks-well',
      phrase: text.blocksWell(well[0][0]),
      advice: advice.keepWell,
      cells: well,
      instead: isUsed ? clearing(better.first) : { phrase: purposeText.keepsWell },
      worth: POINTS[LARGEST_CLEAR],
      avoids,
    };
  }
  const cells = coveredBy(first.before, first);
  // Holes do no harm in rows that are about to be inverted.
  if (cells.every(([, y]) => y < (comingAttack(played)?.inverted ?? 0))) return null;
  return {
    reason: 'covers-holes',
    phrase:
      first.rows > 0
        ? text.clearsBut(first.rows, text.makesHoles(cells.length))
        : text.makesHoles(cells.length),
    advice: advice.noHoles,
    cells,
    instead: { phrase: purposeText.leavesNoHole },
    // In solo nothing but the field decides the score, and one hole can spoil a whole clear.
    worth:
      first.before.setup.mode === 'solo'
        ? Math.max(POINTS[LARGEST_CLEAR], worthOfRows(cells))
        : worthOfRows(cells),
    avoids,
  };
};

/** What can be seen at once comes first, and what takes a few moves to show comes after. */
const CLAIMS: readonly Claim[] = [
  overflow,
  missedWin,
  missedClear,
  leftPiece,
  coveredHoles,
  earlyAttack,
  earlyClear,
  wastedI,
  smallClear,
  spentPiece,
  slowAttack,
  lostClear,
  erasedPiece,
];

/** The ways in which the line `played` is worse than `better`, the plainest first. Both start from `state`. */
export function faultsOf(state: State, played: readonly Move[], better: readonly Move[]): Fault[] {
  // Both lines are cut to the same length, or the longer one would have more clears whatever its first move.
  const length = Math.min(played.length, better.length, (SOON + GRACE) * state.fields.length);
  const [worse, best] = [played, better].map((moves) => lineOf(state, moves.slice(0, length)));
  return present(...CLAIMS.map((claim) => claim(worse, best)));
}

/** The plainest of them, for a move that a full search has shown to fail. */
export const faultOf = (state: State, played: readonly Move[], better: readonly Move[]): Fault | undefined =>
  faultsOf(state, played, better).at(0);
