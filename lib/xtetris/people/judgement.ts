import { duelOf } from '../cpu/network/duel';
import { shippedNetwork } from '../cpu/network/network';
import { NO_NOISE } from '../cpu/noise';
import { ALL_PLACEMENTS } from '../cpu/placements';
import { Scoring, type Weights } from '../cpu/scoring';
import { OVERFLOW, Skyline } from '../cpu/skyline';
import { planForPoints } from '../cpu/solo';
import { Variation } from '../cpu/variation';
import { searchVersus } from '../cpu/versus';
import { blendedWeights, SOLO_WEIGHTS } from '../cpu/weights';
import type { Move } from '../move';
import type { State } from '../rules';
import { HIGHEST_RATING, traitsOf, type Traits } from './traits';

/** A move, and how good it looks to a player, in points. */
export interface Impression {
  readonly move: Move;
  readonly value: number;
}

const HOLE_WEIGHTS = ['floor', 'pit', 'hole', 'holedRow', 'roof', 'lid'] as const;
const STOCK_WEIGHTS = ['useI', 'useO', 'useT', 'useSZ', 'plenty', 'scarceI'] as const;

function weightsOf({ ambition, care, thrift }: Traits): Weights {
  const weights = { ...blendedWeights(ambition) };
  for (const name of HOLE_WEIGHTS) weights[name] *= care;
  for (const name of STOCK_WEIGHTS) weights[name] *= thrift;
  return weights;
}

/** A search gets stronger in jumps as its budget grows. Varying the budget from move to move evens them out. */
const EFFORTS = [0.7, 0.85, 1, 1.15, 1.3];
const SOLO_DEPTH = 4;

/** The first move of the best plan that the player finds. */
export function plannedMove(state: State, { foresight }: Traits): Move {
  const root = Variation.of(state);
  const nodes = Math.ceil(foresight * EFFORTS[root.piecesLeft % EFFORTS.length]);
  return state.setup.mode === 'solo'
    ? planForPoints(root, { nodes, depth: SOLO_DEPTH }, NO_NOISE, SOLO_WEIGHTS).placements[0].move
    : searchVersus(shippedNetwork(), duelOf(state), nodes, NO_NOISE)[0].placement.move;
}

/** Every move that fits, as it looks at a glance to a player with these traits. */
export function impressions(state: State, traits: Traits): Impression[] {
  const before = Variation.of(state);
  const after = new Variation();
  const skyline = new Skyline().trace(before.stack);
  const ownMovesLeft = Math.ceil(before.piecesLeft / state.fields.length);
  const scoring = new Scoring(weightsOf(traits), ownMovesLeft, NO_NOISE);
  const awareness = state.setup.mode === 'versus' ? traits.awareness : 0;
  const wholeGame = awareness > 0 ? shippedNetwork().rate(duelOf(state)) : NO_NOISE;

  const seen: Impression[] = [];
  for (const placement of ALL_PLACEMENTS) {
    const bottom = skyline.landing(placement);
    if (before.stock[placement.piece] === 0 || bottom === OVERFLOW) continue;
    after.follow(before, placement, bottom);
    scoring.judge(after, 0);
    const value = (1 - awareness) * after.value + awareness * wholeGame[placement.index];
    seen.push({ move: placement.move, value });
  }
  return seen;
}

/** The same for the strongest rated player. It stands in for a search of every move, which would take seconds. */
export const strongImpressions = (state: State): Impression[] => impressions(state, traitsOf(HIGHEST_RATING));
