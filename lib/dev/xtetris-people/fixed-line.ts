// Looks for a list of moves that beats an opponent when it is typed without a look at the screen.
import { range, seededRandom } from '../../basics';
import { duelOf, shippedNetwork, UNPLAYABLE } from '../../xtetris/cpu/network/network';
import { landing, overflows, PLACEMENTS } from '../../xtetris/field';
import type { Move } from '../../xtetris/pieces';
import { play, type State } from '../../xtetris/rules';
import { FIRST_TUNING_SEED } from '../fit-scale';
import { versusStart, type Contestant } from '../xtetris/match';
import { RATED_PIECES } from './games';

const TYPIST = 0;
const STUDIED_GAMES = 24;
const STUDIED_LINES = 4;
const LONGEST_LINE = 120;
/** In points: the lead that gives about three chances in four, and what a refused move is taken to lose. */
const [CLEAR_LEAD, REFUSAL] = [6, 6];

/** A game in which the opponent answers each move that is typed. */
class BlindGame {
  state: State;
  private readonly answer: () => void;

  constructor(opponent: Contestant, seed: number) {
    const random = seededRandom(seed);
    this.state = versusStart(seed, RATED_PIECES);
    this.answer = () => {
      if (this.state.turn === 1) this.state = play(this.state, opponent(this.state, random));
    };
    this.answer();
  }

  /** As in line mode, a spent piece or an overflow is refused, and the next move typed takes its turn. */
  type(move: Move): void {
    const { turn, stock, fields } = this.state;
    if (turn !== TYPIST || stock[move.piece] === 0 || overflows(landing(fields[TYPIST], move))) return;
    this.state = play(this.state, move);
    this.answer();
  }
}

/** The move after which the network expects the most wins, over all the games together. */
function bestForAll(states: readonly State[]): Move {
  const wins = PLACEMENTS.map(() => 0);
  for (const state of states) {
    const values = shippedNetwork().rate(duelOf(state));
    const refused = Math.max(...values) - REFUSAL;
    values.forEach((value, index) => {
      const lead = state.scores[0] - state.scores[1] + (value === UNPLAYABLE ? refused : value);
      wins[index] += 1 / (1 + Math.exp(-lead / CLEAR_LEAD));
    });
  }
  return PLACEMENTS[wins.indexOf(Math.max(...wins))];
}

/** A line that is fitted to a few games at once, from `firstSeed` up. */
export function studyLine(opponent: Contestant, firstSeed: number): Move[] {
  const games = range(STUDIED_GAMES).map((game) => new BlindGame(opponent, firstSeed + game));
  const line: Move[] = [];
  while (line.length < LONGEST_LINE) {
    const open = games.map(({ state }) => state).filter(({ turn }) => turn !== null);
    if (open.length === 0) break;
    const move = bestForAll(open);
    line.push(move);
    for (const game of games) game.type(move);
  }
  return line;
}

export function shareWonByLine(
  line: readonly Move[],
  opponent: Contestant,
  games: number,
  firstSeed = 0,
): number {
  const won = range(games).filter((index) => {
    const game = new BlindGame(opponent, firstSeed + index);
    for (const move of line) game.type(move);
    return game.state.winner === TYPIST;
  });
  return won.length / games;
}

/** The best of several lines. The games of seeds below `games` have no part in choosing it. */
export const bestStudiedLine = (opponent: Contestant, games: number): Move[] =>
  range(STUDIED_LINES)
    .map((attempt) => studyLine(opponent, FIRST_TUNING_SEED + 100 * attempt))
    .map((line) => ({ line, won: shareWonByLine(line, opponent, games / STUDIED_LINES, games) }))
    .sort((a, b) => b.won - a.won)[0].line;
