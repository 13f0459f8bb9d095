// The versus search. Its budgets and margins were set by hand.
import { CREDIT_RULE, creditAt, type Credit } from './credit';
import { bestRated, movesLeft, UNPLAYABLE, type Duel, type Network } from './network/network';
import { ALL_PLACEMENTS, type Noise, type Placement } from './placements';

/** The expert's budget for a move. */
export const VERSUS_NODES = 1400;
/** The expert's noise: enough for seeds to give different games, and too little to cost points. */
export const VERSUS_NOISE = 0.02;
/** What having no move that fits, and so losing, counts as in points. */
export const LOSS = 200;

/** The most of its own moves that the searcher looks ahead. */
const DEPTH = 14;
/**
 * After the first move, the network rates only the moves whose filter score is within this of the highest. A narrower
 * margin costs more strength than the saved nodes win back.
 */
export const FILTER_MARGIN = 3;

export type Evaluator = Pick<Network, 'rate' | 'play'>;

interface Appraisal {
  /** The points of the moves so far, and what the network expects of the rest. */
  readonly estimate: number;
  /** The sum of the changes in `estimate`, each weighted as credit.ts says. The beam keeps the highest. */
  readonly value: number;
}

/** A position with the searcher to move, or the end of the game. */
interface Node extends Appraisal {
  readonly duel: Duel | null;
  /** The searcher's points less the opponent's, since the search began. */
  readonly lead: number;
  /** The moves of both players in turn. */
  readonly line: readonly Placement[];
}

/** A move of the searcher's, before the opponent's reply. A null placement carries on a line whose game is over. */
interface Candidate extends Appraisal {
  readonly parent: Node;
  readonly placement: Placement | null;
}

/** Inserts into a list that is sorted best first. Equal estimates mean the same position, reached in another order. */
function keep(kept: Candidate[], candidate: Candidate, width: number): void {
  const twin = kept.findIndex(({ estimate }) => estimate === candidate.estimate);
  if (twin >= 0 && kept[twin].value >= candidate.value) return;
  if (twin >= 0) kept.splice(twin, 1);
  kept.splice(kept.findLastIndex(({ value }) => value >= candidate.value) + 1, 0, candidate);
  if (kept.length > width) kept.pop();
}

/** The `width` best moves from the nodes of a beam. */
function bestCandidates(
  beam: readonly Node[],
  rate: (duel: Duel) => Float32Array,
  credit: Credit,
  width: number,
): Candidate[] {
  const kept: Candidate[] = [];
  for (const parent of beam) {
    const offer = (placement: Placement | null, estimate: number): void => {
      const value = parent.value + credit.ofMove(estimate - parent.estimate);
      if (kept.length < width || value > kept[width - 1].value)
        keep(kept, { parent, placement, estimate, value }, width);
    };
    if (parent.duel === null) {
      offer(null, parent.estimate);
      continue;
    }
    const ratings = rate(parent.duel);
    let stuck = true;
    for (let index = 0; index < ratings.length; index++) {
      if (ratings[index] === UNPLAYABLE) continue;
      stuck = false;
      offer(ALL_PLACEMENTS[index], parent.lead + ratings[index]);
    }
    if (stuck) offer(null, parent.lead - LOSS);
  }
  return kept;
}

/**
 * Makes the candidate's move, and the reply that the network rates highest. Sharing one reply among all the lines would
 * halve the cost, but the search would then mistime its attacks.
 */
function answer(network: Evaluator, candidate: Candidate, credit: Credit): Node {
  const { parent, placement, estimate, value } = candidate;
  if (parent.duel === null || placement === null) return { ...parent, duel: null, estimate, value };
  const own = network.play(parent.duel, placement.index);
  const lead = parent.lead + own.points;
  const line = [...parent.line, placement];
  if (movesLeft(own.next) === 0) return { duel: null, lead, line, estimate, value };

  const ratings = network.rate(own.next, FILTER_MARGIN);
  const reply = bestRated(ratings);
  if (ratings[reply] === UNPLAYABLE) {
    const won = lead + LOSS;
    return { duel: null, lead, line, estimate: won, value: value + credit.ofMove(won - estimate) };
  }
  const answered = lead - ratings[reply];
  const { next, points } = network.play(own.next, reply);
  line.push(ALL_PLACEMENTS[reply]);
  return {
    duel: movesLeft(next) === 0 ? null : next,
    lead: lead - points,
    line,
    estimate: answered,
    value: value + credit.ofReply(answered - estimate),
  };
}

/**
 * Beam search over the mover's moves, with one predicted reply after each. `first` has the only first moves to try,
 * and some move must fit. Returns the best line, and how many more points it gives the mover than the opponent.
 */
export function searchVersus(
  network: Evaluator,
  duel: Duel,
  nodes: number,
  noise: Noise,
  first?: readonly Placement[],
  creditRule = CREDIT_RULE,
): Pick<Node, 'line' | 'value'> {
  // Each place in the beam costs two nodes, and a small budget is shared evenly between depth and width.
  const depth = Math.min(DEPTH, Math.ceil(Math.sqrt(nodes / 2)), Math.ceil(movesLeft(duel) / 2));
  const width = Math.ceil(nodes / (2 * depth));
  const rateFirst = (): Float32Array =>
    network
      .rate(duel)
      .map((rating, index) =>
        first?.includes(ALL_PLACEMENTS[index]) === false ? UNPLAYABLE : rating + noise[index],
      );
  const rateLater = (later: Duel): Float32Array => network.rate(later, FILTER_MARGIN);

  let beam: Node[] = [{ duel, lead: 0, line: [], estimate: 0, value: 0 }];
  for (let ply = 0; ply < depth; ply++) {
    const credit = creditAt(ply, movesLeft(duel), creditRule);
    beam = bestCandidates(beam, ply === 0 ? rateFirst : rateLater, credit, width)
      .map((candidate) => answer(network, candidate, credit))
      .sort((a, b) => b.value - a.value);
  }
  return beam[0];
}
