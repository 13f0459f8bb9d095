// The rules of thumb that the lessons teach, each with a way to measure how often it holds. The method is in
// docs/contributing/xtetris-puzzles.md.
import lessonFiles from '#dist/lessons/xtetris.json';
import { bestBy, drawIndex, normalised, pick, range, seededRandom, type Random } from '../../basics';
import { opponent, type Seat } from '../../game';
import { coveredBy, coveredWell, holesIn, liftsStack, wastesI } from '../../xtetris/coach/visible';
import { chooseMove, predictAmong } from '../../xtetris/cpu/brain';
import { duelOf, shippedNetwork } from '../../xtetris/cpu/network/network';
import { drawNoise, placementOf } from '../../xtetris/cpu/placements';
import { VERSUS_NODES } from '../../xtetris/cpu/versus';
import { filledCells, WIDTH } from '../../xtetris/field';
import { CELLS_PER_PIECE, type Move } from '../../xtetris/pieces';
import { likelyMoves } from '../../xtetris/people/model';
import { rowsOf } from '../../xtetris/puzzles/position';
import { ATTACK_ROWS, fittingMoves, kindsIn, LARGEST_CLEAR, mostRowsWith } from '../../xtetris/rules';
import { mover, piecesLeft, play, preview, type Drop, type Mode, type State } from '../../xtetris/rules';
import { soloStart, versusStart } from './match';

/** Whether the rule held in the game with this seed, or undefined if that game does not tell. */
type Trial = (seed: number) => boolean | undefined;

const RATINGS = [600, 800, 1000, 1200];
const PIECES = { solo: 10, versus: 5 };
/** In points: two moves that are nearer than this tell nothing about a rule. */
const TIE = 0.5;
/** In points, as for the level `hard`. */
const NOISE = 0.6;

function statesOf(first: State, choose: (state: State) => Move): State[] {
  const states = [first];
  for (let state = first; state.turn !== null;) states.push((state = play(state, choose(state))));
  return states;
}

const games = new Map<string, State[]>();

/** Every position of a game between equal rated players. The rules share these games. */
function ratedGame(mode: Mode, seed: number): State[] {
  const random = seededRandom(seed);
  const first = mode === 'solo' ? soloStart(PIECES.solo) : versusStart(seed, PIECES.versus);
  const rating = pick(random, RATINGS);
  const states = games.get(mode + seed) ?? statesOf(first, (state) => chooseMove(state, rating, random));
  games.set(mode + seed, states);
  return states;
}

const dropsIn = (state: State): Drop[] =>
  fittingMoves(state).map((move) => preview(state, mover(state), move));
const ownField = (state: State): State['fields'][number] => state.fields[mover(state)];
const heightOf = (state: State): number => rowsOf(ownField(state)).length;
const ready = (state: State, seat: Seat): number => mostRowsWith(state, seat, kindsIn(state.stock));
const threat = (state: State): number => ready(state, opponent(mover(state)));
const bottomCells = ({ fields }: State, seat: Seat): number =>
  filledCells(fields[seat].slice(0, ATTACK_ROWS));
const isHollow = (state: State, seat: Seat): boolean => bottomCells(state, seat) <= (ATTACK_ROWS * WIDTH) / 2;
const rowsOfDrop = ({ completed }: Drop): number => completed.length;
const isOutOfReach = ({ cells }: Drop): boolean => cells.every(([, y]) => y >= ATTACK_ROWS);
const isSmallClear = (drop: Drop): boolean => rowsOfDrop(drop) > 0 && rowsOfDrop(drop) < ATTACK_ROWS;

const shuffled = <T>(items: readonly T[], random: Random): T[] =>
  items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

/**
 * A rule about one move. In a random position of the game where the choice `arises`, the expert plays on from its best
 * move that `follows` the rule, and from its best that does not.
 */
const choice =
  (mode: Mode, arises: (state: State) => boolean, follows: (drop: Drop, state: State) => boolean): Trial =>
  (seed) => {
    for (const state of shuffled(ratedGame(mode, seed).slice(0, -1), seededRandom(seed, 1))) {
      const drops = arises(state) ? dropsIn(state) : [];
      const following = drops.filter((drop) => follows(drop, state));
      if (following.length === 0 || following.length === drops.length) continue;
      const [kept, broken] = [following, drops.filter((drop) => !following.includes(drop))].map(
        (among) =>
          predictAmong(
            state,
            among.map(({ move }) => move),
            mode === 'versus' ? VERSUS_NODES / 2 : undefined,
          ).value,
      );
      return Math.abs(kept - broken) < TIE ? undefined : kept > broken;
    }
    return undefined;
  };

/** Whether a game went to `seat`. A draw tells nothing. */
const wonBy = (states: readonly State[], seat?: Seat): boolean | undefined => {
  const { winner } = states[states.length - 1];
  return winner === null || seat === undefined ? undefined : winner === seat;
};

/** The network's favourite of the moves that are `allowed`, or of all if there is none. */
function favourite(state: State, allowed: (drop: Drop) => boolean, random: Random): Move {
  const [drops, noise] = [dropsIn(state), drawNoise(random, NOISE)];
  const ratings = shippedNetwork().rate(duelOf(state));
  const valueOf = ({ move }: Drop): number =>
    ratings[placementOf(move).index] + noise[placementOf(move).index];
  return bestBy(drops.some(allowed) ? drops.filter(allowed) : drops, valueOf)[0].move;
}

/** How many moves make an opening. */
const OPENING = 4;

/** Two equal players, of which the second must open on the floor. Only games in which the first opens with a tower count. */
const towerWins: Trial = (seed) => {
  const random = seededRandom(seed);
  const isOnFloor = (drop: Drop, state: State): boolean =>
    drop.cells.every(([, y]) => y < ATTACK_ROWS) && coveredBy(state, drop).length === 0;
  const states = statesOf(versusStart(seed, PIECES.versus), (state) =>
    favourite(
      state,
      (drop) => drop.seat === 0 || state.taken[1].length >= OPENING || isOnFloor(drop, state),
      random,
    ),
  );
  const hasTower = states
    .slice(0, 2 * OPENING)
    .some(({ last }, at) => last?.seat === 0 && liftsStack(states[at - 1], last));
  return hasTower ? wonBy(states, 0) : undefined;
};

/** With 5 of each piece, a player keeps to the lesson's recipe, and chooses at random where it leaves a choice. */
const recipeWorks: Trial = (seed) => {
  const random = seededRandom(seed);
  let state = soloStart(PIECES.versus);
  while (mostRowsWith(state, 0, ['I']) < LARGEST_CLEAR) {
    const from = state;
    const isInRows = ([x, y]: readonly number[]): boolean => x < WIDTH - 1 && y < LARGEST_CLEAR;
    const sound = dropsIn(from).filter(
      (drop) =>
        drop.cells.some(isInRows) &&
        drop.cells.every(([x]) => x < WIDTH - 1) &&
        coveredBy(from, drop).length === 0 &&
        (drop.move.piece !== 'I' || from.stock.I > 1),
    );
    if (sound.length === 0) return false;
    const lowest = bestBy(sound, ({ cells }) => -Math.min(...cells.map(([, y]) => y)));
    state = play(from, pick(random, lowest).move);
  }
  return state.taken[0].length < RECIPE_PIECES;
};
/** The most pieces that the recipe may take, with the I that clears. */
const RECIPE_PIECES = 14;

/** A player who knows nothing else always makes one of the drops that end lowest. */
const staysInside: Trial = (seed) => {
  const random = seededRandom(seed);
  const lowest = (state: State): readonly Drop[] =>
    bestBy(dropsIn(state), ({ cells }) => -Math.max(...cells.map(([, y]) => y)));
  return (
    statesOf(soloStart(PIECES.versus), (state) => pick(random, lowest(state)).move).at(-1)?.ending === 'stock'
  );
};

const holeCount = (state: State, seat: Seat): number => holesIn(state.fields[seat]).length;
/** From a field with one hole, the same player goes on twice: keeping off its column, and after a drop onto it. */
const opensSooner: Trial = (seed) => {
  const random = seededRandom(seed, 1);
  const from = ratedGame('solo', seed).find((state) => state.turn !== null && holeCount(state, 0) === 1);
  if (!from) return undefined;
  const [[column]] = holesIn(ownField(from));
  const isOff = ({ cells, completed }: Drop): boolean =>
    cells.every(([x, y]) => x !== column || completed.includes(y));
  const movesToOpen = (keepsOff: boolean): number => {
    const states = statesOf(from, (state) => {
      const moves = likelyMoves(state, RATINGS[0]);
      const isAllowed = (move: Move): boolean =>
        keepsOff ? isOff(preview(state, 0, move)) : state !== from || !isOff(preview(state, 0, move));
      const chances = moves.map(
        ({ move, probability }) => probability * Number(isAllowed(move)) + Number.MIN_VALUE,
      );
      return moves[drawIndex(random, normalised(chances))].move;
    });
    const at = states.findIndex(({ fields }) => holesIn(fields[0]).every(([x]) => x !== column));
    return at < 0 ? Infinity : at;
  };
  const [kept, broken] = [true, false].map(movesToOpen);
  return kept === broken ? undefined : kept < broken;
};

const isEarly = (state: State): boolean => piecesLeft(state.stock) >= 12;
const wasHit = ({ last }: State): boolean => Boolean(last?.inverted);
const attacksIn = (state: State): Drop[] => dropsIn(state).filter(({ inverted }) => inverted > 0);
const canAttack = (state: State): boolean => ready(state, mover(state)) >= ATTACK_ROWS;
const stopsThreat = ({ move, seat, inverted }: Drop, state: State): boolean =>
  inverted === 0 && ready(play(state, move), opponent(seat)) < ATTACK_ROWS;
const canDeny = (state: State): boolean =>
  kindsIn(state.stock).some((piece) => {
    const without = { ...state, stock: { ...state.stock, [piece]: state.stock[piece] - 1 } };
    return threat(without) < ATTACK_ROWS;
  });

/** Whether the mover's moves bring too few cells to fill any three rows. */
function isTooLate(state: State): boolean {
  const gaps = ownField(state).map((row) => WIDTH - filledCells([row]));
  const [a, b, c] = gaps.sort((one, other) => one - other);
  return a + b + c > CELLS_PER_PIECE * Math.ceil(piecesLeft(state.stock) / 2);
}

export const RULES_OF_THUMB: Readonly<Record<string, Trial>> = {
  'stay-low': staysInside,
  'no-holes': choice('solo', isEarly, (drop, state) => coveredBy(state, drop).length === 0),
  'keep-well': choice('solo', isEarly, (drop, state) => coveredWell(state, drop).length === 0),
  'save-i': choice(
    'solo',
    (state) => isEarly(state) && state.stock.I === 1,
    (drop, state) => !wastesI(state, drop),
  ),
  'four-row-recipe': recipeWorks,
  'pass-small-clear': choice(
    'solo',
    (state) => isEarly(state) && holeCount(state, 0) === 0,
    (drop) => !isSmallClear(drop),
  ),

  'not-above-hole': opensSooner,
  'keep-piece': choice(
    'solo',
    (state) => !isEarly(state),
    (drop, state) =>
      state.stock[drop.move.piece] > 1 ||
      rowsOfDrop(drop) > 1 ||
      mostRowsWith(state, 0, [drop.move.piece]) < 2,
  ),
  'strike-first': choice(
    'versus',
    (state) => threat(state) >= ATTACK_ROWS,
    ({ inverted }) => inverted > 0,
  ),
  'first-attack-wins': (seed) => {
    const states = ratedGame('versus', seed);
    return wonBy(states, states.find(wasHit)?.last?.seat);
  },
  'hit-full-rows': choice(
    'versus',
    (state) => bottomCells(state, opponent(mover(state))) >= 24 && canAttack(state),
    ({ inverted }) => inverted > 0,
  ),
  'tower-wins': towerWins,
  'build-on-top': choice(
    'versus',
    (state) =>
      wasHit(state) && isEarly(state) && isHollow(state, mover(state)) && heightOf(state) > LARGEST_CLEAR,
    isOutOfReach,
  ),
  'deny-piece': choice(
    'versus',
    (state) => threat(state) >= ATTACK_ROWS && !canAttack(state) && canDeny(state),
    stopsThreat,
  ),
  'hold-attack': choice(
    'versus',
    (state) =>
      isEarly(state) &&
      bottomCells(state, opponent(mover(state))) <= WIDTH &&
      canAttack(state) &&
      threat(state) < ATTACK_ROWS &&
      attacksIn(state).every(({ move }) => state.stock[move.piece] > 2),
    ({ inverted }) => inverted === 0,
  ),
  'take-late-rows': choice('versus', isTooLate, (drop) => rowsOfDrop(drop) > 0),
};

/** A rule is given up as too rare after this many games for each one that is asked for. */
const PATIENCE = 10;
/** The rules were worded with the help of the games before this one. */
const FIRST_SEED = 1000;

interface Measurement {
  readonly share: number;
  /** How many games told whether the rule holds. */
  readonly told: number;
}

/** The share in which a rule holds, of the first `wanted` games that tell. */
export function measure(rule: string, wanted: number): Measurement {
  let [held, told] = [0, 0];
  for (const seed of range(PATIENCE * wanted)) {
    const holds = RULES_OF_THUMB[rule](FIRST_SEED + seed);
    held += Number(holds === true);
    if (holds !== undefined && ++told === wanted) break;
  }
  return { share: held / told, told };
}

/** Each rule that a slide teaches, and in how many cases of 10 the slide says that it holds. */
export const taughtShares = (): [rule: string, inTen: number][] =>
  lessonFiles.flatMap(({ slides }) => slides.flatMap(({ shares = {} }) => Object.entries(shares)));

/** Whether the share rounds to the lesson's figure, give or take one standard error of the sample. */
export const agrees = (inTen: number, { share, told }: Measurement): boolean =>
  Math.abs(share - inTen / 10) <= 0.05 + Math.sqrt((share * (1 - share)) / told);
