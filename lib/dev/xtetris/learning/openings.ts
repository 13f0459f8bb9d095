import { pick, range, type Random } from '../../../basics';
import { duelOf, makeDuel, type Duel } from '../../../xtetris/cpu/network/network';
import { FULL_ROW } from '../../../xtetris/cpu/stack';
import { WIDTH } from '../../../xtetris/field';
import { PIECES } from '../../../xtetris/pieces';
import { versusStart } from '../match';

/** Of each piece, for both players together. Short games are cheap, so they come up more often. */
const STOCKS = [2, 4, 4, 4, 6, 10, 10, 14, 20, 30, 40, 40, 40];
/** The share of games that start as a standard game does. */
const STANDARD_GAMES = 0.3;
const UNEVEN_STOCKS = 0.4;
/** In an uneven stock. Without the long pieces, a game becomes a fight to survive. */
const SPENT_PIECES = 0.35;
const STARTED_FIELDS = 0.5;

const below = (limit: number, random: Random): number => Math.floor(random() * limit);

/** A few rows that are alike, and nearly empty or nearly full: an inversion turns the one into the other. */
function band(random: Random): number[] {
  const cell = (): number => 1 << below(WIDTH, random);
  let row =
    range(pick(random, [1, 1, 2, 3])).reduce((mask) => mask | cell(), 0) ^ pick(random, [0, FULL_ROW]);
  return range(1 + below(4, random) + below(2, random))
    .map(() => (random() < 0.15 ? (row ^= cell()) : row))
    .filter((mask) => mask !== 0 && mask !== FULL_ROW);
}

/** A run of cells from one side, to build on. */
const partRow = (random: Random): number =>
  pick(random, [0, FULL_ROW]) ^ (FULL_ROW >> (1 + below(WIDTH - 1, random)));

/** Shows the learner fields that its present habits would never lead to. */
const startedField = (random: Random): number[] => [
  ...band(random),
  ...range(below(3, random)).map(() => partRow(random)),
];

export function drawOpening(random: Random): Duel {
  if (random() < STANDARD_GAMES) return duelOf(versusStart(0));
  const each = pick(random, STOCKS);
  const uneven = random() < UNEVEN_STOCKS;
  const unevenCount = (): number => (random() < SPENT_PIECES ? 0 : 1 + below(each, random));
  const stock = PIECES.map(() => (uneven ? unevenCount() : each));
  const field = (): number[] => (each > 4 && random() < STARTED_FIELDS ? startedField(random) : []);
  return makeDuel(field(), field(), stock);
}
