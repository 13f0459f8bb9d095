import { movesLeft, type Duel } from './network/duel';
import { UNPLAYABLE, type Network } from './network/network';
import type { Noise } from './noise';
import { ALL_PLACEMENTS, type Placement } from './placements';

/** The expert's budget for a move. */
export const VERSUS_NODES = 500;
/** What it costs to lose on the spot, in points. */
export const LOSS = 200;
const DEPTH = 10;

/** A first move, and how the search expects the game to go on. */
export interface Forecast {
  readonly placement: Placement;
  /** How many more points the mover gets than the opponent, from this move to the end. */
  readonly value: number;
  /** The moves of both players in turn, starting with `placement`. */
  readonly line: readonly Placement[];
}

interface Node {
  readonly duel: Duel;
  readonly lead: number;
  readonly value: number;
  readonly line: readonly Placement[];
  readonly over: boolean;
}

interface Candidate {
  readonly parent: Node;
  readonly placement?: Placement;
  readonly value: number;
}

function follow(network: Network, { parent, placement }: Candidate): Node {
  if (!placement) return parent;
  const own = network.play(parent.duel, placement.index);
  const [lead, line] = [parent.lead + own.points, [...parent.line, placement]];
  if (movesLeft(own.next) === 0) return { duel: own.next, lead, value: lead, line, over: true };
  const ratings = network.rate(own.next);
  const best = Math.max(...ratings);
  if (best === UNPLAYABLE) return { duel: own.next, lead, value: lead + LOSS, line, over: true };
  const reply = ALL_PLACEMENTS[ratings.indexOf(best)];
  const { next, points } = network.play(own.next, reply.index);
  line.push(reply);
  return { duel: next, lead: lead - points, value: lead - best, line, over: movesLeft(next) === 0 };
}

/** Beam search over the mover's moves, with one predicted reply after each. Returns forecasts, best first. */
export function searchVersus(
  network: Network,
  duel: Duel,
  nodes: number,
  noise: Noise,
  first?: Placement,
): Forecast[] {
  const depth = Math.min(DEPTH, Math.ceil(Math.sqrt(nodes / 2)));
  const width = Math.ceil(nodes / (2 * depth));
  let beam: Node[] = [{ duel, lead: 0, value: 0, line: [], over: false }];
  for (let ply = 0; ply < depth; ply++) {
    const kept: Candidate[] = [];
    const offer = (candidate: Candidate): void => {
      const place = kept.findLastIndex(({ value }) => value >= candidate.value);
      if (kept[place]?.value === candidate.value) return;
      kept.splice(place + 1, 0, candidate);
      if (kept.length > width) kept.pop();
    };
    for (const parent of beam) {
      if (parent.over) {
        offer({ parent, value: parent.value });
        continue;
      }
      const ratings = network.rate(parent.duel);
      for (const placement of ply === 0 && first ? [first] : ALL_PLACEMENTS) {
        const value = parent.lead + ratings[placement.index] + (ply === 0 ? noise[placement.index] : 0);
        if (value > (kept[width - 1]?.value ?? UNPLAYABLE)) offer({ parent, placement, value });
      }
    }
    if (kept.length === 0) {
      beam = beam.map((node) => ({ ...node, value: node.lead - LOSS }));
      break;
    }
    if (nodes === 1)
      return [{ placement: kept[0].placement!, value: kept[0].value, line: [kept[0].placement!] }];
    beam = kept.map((candidate) => follow(network, candidate));
  }
  return beam
    .toSorted((a, b) => b.value - a.value)
    .map(({ line, value }) => ({ placement: line[0], value, line }));
}
