// A beam search for the quickest attack, against an opponent who builds as fast as it can and never looks at the other
// field. The weights were set by hand.
import { ALL_PLACEMENTS, I_PIECE, type Placement } from '../../cpu/placements';
import { FIELD_WORDS, STOCK_WORD } from '../../cpu/network/layout';
import { movesLeft, shippedNetwork, type Duel } from '../../cpu/network/network';
import { CELLS_IN, FULL_ROW, OVERFLOW, Skyline, Stack } from '../../cpu/stack';
import { HEIGHT, WIDTH } from '../../field';
import { PIECES } from '../../pieces';
import { ATTACK_ROWS, LARGEST_CLEAR } from '../../rules';

/** In cells: for each gap in a row, each row to climb before building, an I that is spent, and no chance at all. */
const COSTS = { gap: 0.7, climb: 1.5, spentI: 3, hopeless: 100 };
/** In cells: the beam drops a move that is this far behind the best. */
const FAR_BEHIND = 6;
/** With so few moves left, the beam keeps them all. */
const EXACT_MOVES = 2;
/** Only these are three cells tall on one side, and so can attack. */
const ATTACKERS = (['I', 'J', 'L'] as const).map((piece) => PIECES.indexOf(piece));

/** About how many cells it takes to get `size` rows ready, from row `lowest` up. They need an open column and no hole. */
function workLeft({ rows, height }: Stack, size: number, lowest: number, hasI: boolean): number {
  let least = COSTS.hopeless + height;
  let cover = 0;
  for (let base = Math.min(Math.max(height, lowest), HEIGHT - size); base >= lowest; base--) {
    const row = base < height ? rows[base] : 0;
    if (cover & ~row || (cover |= row) === FULL_ROW) break;
    // A J or an L needs room for its hook beside the well, and an I needs something to stand on.
    const well = FULL_ROW ^ row;
    const takesHook = base + size > height || ((well << 1) | (well >> 1)) & FULL_ROW & ~rows[base + size - 1];
    if (!takesHook && !(hasI && (base === 0 || rows[base - 1] & well))) continue;
    let work = COSTS.climb * Math.max(0, base - height);
    for (let y = base; y < base + size; y++) {
      const gaps = y < height ? FULL_ROW ^ rows[y] : FULL_ROW;
      work += CELLS_IN[gaps] + COSTS.gap * CELLS_IN[gaps & ~(gaps << 1)];
    }
    // A gap with nothing under it can be filled only by a piece that hangs.
    if (base > 0) work += CELLS_IN[FULL_ROW & ~row & ~(base <= height ? rows[base - 1] : 0)] / WIDTH;
    least = Math.min(least, work);
  }
  return least;
}

const [before, after, skyline] = [new Stack(), new Stack(), new Skyline()];

/** Calls `visit` for each of the mover's moves that fits. It may read `after`, which is then the field after the move. */
function eachMove(
  duel: Duel,
  visit: (placement: Placement, completed: number, bottom: number) => void,
): void {
  skyline.trace(before.load([...duel.subarray(0, HEIGHT)]));
  for (const placement of ALL_PLACEMENTS) {
    const bottom = duel[STOCK_WORD + placement.piece] > 0 ? skyline.landing(placement) : OVERFLOW;
    if (bottom !== OVERFLOW) visit(placement, after.copy(before).drop(placement, bottom), bottom);
  }
}

/** The opponent takes any attack, and otherwise builds four rows while an I is left, and then three. */
export function racerMove(duel: Duel): { placement: Placement; attacks: boolean } | null {
  const size = duel[STOCK_WORD + I_PIECE] > 0 ? LARGEST_CLEAR : ATTACK_ROWS;
  let best: Placement | null = null;
  let least = Infinity;
  eachMove(duel, (placement, completed) => {
    const thrift = placement.piece === I_PIECE ? COSTS.spentI : 0;
    const work =
      completed >= ATTACK_ROWS ? -completed : workLeft(after, size, 0, size === LARGEST_CLEAR) + thrift;
    if (work < least) [best, least] = [placement, work];
  });
  return best && { placement: best, attacks: least < 0 };
}

export interface Race {
  /** How many moves the player has. */
  readonly moves: number;
  /** An attack counts only if it clears no row below this one. */
  readonly lowestRow: number;
  readonly mustBeFirst: boolean;
}

interface Node {
  readonly duel: Duel;
  readonly line: readonly Placement[];
}

interface Candidate {
  readonly parent: Node;
  readonly placement: Placement;
  readonly work: number;
}

export interface RaceResult {
  /** The moves of both sides in turn: up to the attack, or else as far as the most promising line got. */
  readonly line: readonly Placement[];
  readonly attacks: boolean;
  /** Whether every move was tried. */
  readonly isExact: boolean;
}

/** An upright I may complete three rows above the one that it stands in. */
const lowestCleared = ({ masks }: Placement, bottom: number): number =>
  (before.rows[bottom] | masks[0]) === FULL_ROW ? bottom : bottom + 1;

/** Whether a piece of this kind is left after the move. */
const keeps = (duel: Duel, { piece }: Placement, kind: number): boolean =>
  duel[STOCK_WORD + kind] > Number(kind === piece);

/** Searches with the player to move, who builds from row `buildsFrom` up. */
export function searchRace(root: Duel, race: Race, buildsFrom: number, width: number): RaceResult {
  const network = shippedNetwork();
  let beam: Node[] = [{ duel: root, line: [] }];
  let furthest: readonly Placement[] = [];
  const isExact = race.moves <= EXACT_MOVES;
  for (let left = race.moves; left > 0 && beam.length > 0; left--) {
    const candidates: Candidate[] = [];
    const attacks: Placement[][] = [];
    let least = Infinity;
    for (const parent of beam)
      eachMove(parent.duel, (placement, completed, bottom) => {
        if (completed >= ATTACK_ROWS && lowestCleared(placement, bottom) >= race.lowestRow)
          attacks.push([...parent.line, placement]);
        const penalty = ATTACKERS.some((kind) => keeps(parent.duel, placement, kind)) ? 0 : COSTS.hopeless;
        const hasI = keeps(parent.duel, placement, I_PIECE);
        // Hints should follow the lessons, which stand an I on end only to attack.
        const oddity = placement.masks.length === LARGEST_CLEAR ? COSTS.spentI : 0;
        const work = workLeft(after, ATTACK_ROWS, buildsFrom, hasI) + penalty + oddity;
        least = Math.min(least, work);
        if (isExact || work < least + FAR_BEHIND) candidates.push({ parent, placement, work });
      });
    if (attacks.length > 0) return { line: attacks[0], attacks: true, isExact };

    beam = [];
    const seen = new Set<string>();
    for (const [rank, { parent, placement }] of candidates.sort((a, b) => a.work - b.work).entries()) {
      if (rank === 0) furthest = [...parent.line, placement];
      if (left === 1 || (seen.size === width && !isExact)) break;
      const { next } = network.play(parent.duel, placement.index);
      // Another order of the same moves may leave the opponent another field, but seldom a different chance.
      const key = String.fromCharCode(...next.subarray(FIELD_WORDS));
      if (seen.has(key) || movesLeft(next) === 0) continue;
      seen.add(key);
      const reply = racerMove(next);
      if (!reply) continue;
      const line = [...parent.line, placement, reply.placement];
      if (rank === 0) furthest = line;
      if (!reply.attacks || !race.mustBeFirst)
        beam.push({ duel: network.play(next, reply.placement.index).next, line });
    }
  }
  return { line: furthest, attacks: false, isExact };
}
