// The model of how people play, for the rated opponents, the coach and the puzzles. Its constants were set by hand.
import { drawIndex, groupsOf, normalised, sum, type Random } from '../../basics';
import { HIGHEST_RATING, ratingToFind } from '../../game';
import { Variation } from '../cpu/beam';
import { duelOf, shippedNetwork } from '../cpu/network/network';
import { ALL_PLACEMENTS, NO_NOISE, type Noise } from '../cpu/placements';
import { Scoring } from '../cpu/scoring';
import { planForPoints } from '../cpu/solo';
import { OVERFLOW, Skyline } from '../cpu/stack';
import { searchVersus } from '../cpu/versus';
import { blendedWeights, SOLO_WEIGHTS, type Weights } from '../cpu/weights';
import type { Move, Piece } from '../pieces';
import { mover, type State } from '../rules';
import { awkwardnessOf, favouritesAmong, HABIT, repetitionOf } from './taste';
import { traitsOf, type Traits } from './traits';

/** A move, and how good it looks to a player, in points. */
interface Impression {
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

/**
 * Multiples of the planning budget, used in turn. A search's strength rises in jumps with its budget, and varying the
 * budget from move to move smooths the rating scale.
 */
const EFFORTS = [0.7, 0.85, 1, 1.15, 1.3];
const SOLO_DEPTH = 4;

/** The first move of the best plan that the player finds. */
function plannedMove(state: State, { foresight }: Traits, bias = NO_NOISE): Move {
  const root = Variation.of(state);
  const nodes = Math.ceil(foresight * EFFORTS[root.piecesLeft % EFFORTS.length]);
  return state.setup.mode === 'solo'
    ? planForPoints(root, { nodes, depth: SOLO_DEPTH }, NO_NOISE, SOLO_WEIGHTS).placements[0].move
    : searchVersus(shippedNetwork(), duelOf(state), nodes, bias).line[0].move;
}

/** Every move that fits, with the value that a player with these traits gives it without looking ahead. */
function impressions(state: State, traits: Traits, bias = NO_NOISE): Impression[] {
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
    const dislike = traits.comfort * awkwardnessOf(placement, skyline.gapUnder(placement, bottom));
    seen.push({ move: placement.move, value: value - dislike + bias[placement.index] });
  }
  return seen;
}

/** The same for the strongest rated player. It stands in for a search of every move, which would take seconds. */
export const strongImpressions = (state: State): Impression[] => impressions(state, traitsOf(HIGHEST_RATING));

export interface LikelyMove {
  readonly move: Move;
  readonly probability: number;
}

/** Probabilities that fall off exponentially as a value lies below the highest. */
function softmax(values: readonly number[], doubt: number): number[] {
  const highest = Math.max(...values);
  return normalised(values.map((value) => Math.exp((value - highest) / doubt)));
}

/** In points. Habit does not lead a player to a piece that looks this much worse than another. */
const HABIT_LIMIT = 2.5;

/** The probability of each piece, from the value of its best place and from the pieces that the player took before. */
function pieceProbabilities(state: State, values: ReadonlyMap<Piece, number>, doubt: number): number[] {
  // The few moves of a puzzle form no habit.
  const taken = state.setup.position ? '' : state.taken[mover(state)];
  const favourites = favouritesAmong([...values.keys()], taken);
  const least = Math.max(...values.values()) - HABIT_LIMIT;
  const appeals = [...values].map(([piece, value]) => {
    const habit = favourites.includes(piece) && value >= least ? HABIT : 0;
    return value / doubt + habit + repetitionOf(piece, taken);
  });
  return softmax(appeals, 1);
}

/** The probability of each move when the player does not plan: they first choose a piece, and then a place for it. */
function glance(state: State, traits: Traits, bias?: Noise): LikelyMove[] {
  const byPiece = groupsOf(impressions(state, traits, bias), ({ move }) => move.piece);
  const values = byPiece.map((places) => places.map(({ value }) => value));
  const bestValues = new Map(byPiece.map(([{ move }], piece) => [move.piece, Math.max(...values[piece])]));
  return pieceProbabilities(state, bestValues, traits.pieceDoubt).flatMap((ofPiece, piece) =>
    softmax(values[piece], traits.placeDoubt).map((ofPlace, place) => ({
      move: byPiece[piece][place].move,
      probability: ofPiece * ofPlace,
    })),
  );
}

/** Every move that fits, with the probability that a player of this rating makes it. They add up to 1. */
export function likelyMoves(state: State, rating: number): LikelyMove[] {
  const traits = traitsOf(rating);
  const { planning } = traits;
  const planned = planning > 0 ? plannedMove(state, traits) : null;
  return glance(state, traits).map(({ move, probability }) => ({
    move,
    probability: (1 - planning) * probability + (move === planned ? planning : 0),
  }));
}

/**
 * Draws a move with the probabilities of `likelyMoves`. It is faster, since it searches only when the player plans.
 * A robot's `bias` is added to the points that each placement seems to be worth.
 */
export function drawMove(state: State, traits: Traits, random: Random, bias?: Noise): Move {
  if (random() < traits.planning) return plannedMove(state, traits, bias);
  const moves = glance(state, traits, bias);
  const chances = moves.map(({ probability }) => probability);
  return moves[drawIndex(random, chances)].move;
}

/** The probability that a player of this rating makes one of the moves that `counts`. */
export const probabilityOf = (state: State, rating: number, counts: (move: Move) => boolean): number =>
  sum(likelyMoves(state, rating).map(({ move, probability }) => (counts(move) ? probability : 0)));

/** The lowest rating that makes such a move half of the time. Bisecting saves most of the high ratings' searches. */
export const ratingToPlay = (state: State, counts: (move: Move) => boolean): number =>
  ratingToFind((rating) => probabilityOf(state, rating, counts), 0.5, { bisect: true });
