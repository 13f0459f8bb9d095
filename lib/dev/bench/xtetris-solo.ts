import { range, sum } from '../../basics';
import { LEVELS } from '../../xtetris/cpu/levels';
import { scoreBound, type State } from '../../xtetris/rules';
import { attacker, bcts } from '../xtetris/baselines';
import { carelessOpening, cpu, playOut, soloStart, STANDARD_PIECES, type Contestant } from '../xtetris/match';
import { Stopwatch, timeFigure } from '../xtetris/stopwatch';
import type { Figure } from './report';

const OTHER_STOCKS = [10, 30, 40];
const EVERY_STOCK_UP_TO = 25;
const LARGEST_STOCK = 999;
const CARELESS_MOVES = [5, 10, 20];
/** Twenty careless moves often lose the game before anyone can take over. */
const TRIES_PER_OPENING = 10;
const OVER_ATTACKER = 1.3;

const meanScore = (games: readonly State[]): number =>
  sum(games.map(({ scores }) => scores[0])) / games.length;
const survived = ({ ending }: State): boolean => ending === 'stock';

/** Plays one game from each start, the first with seed 0. */
const playAll = (starts: readonly State[], player: Contestant): State[] =>
  starts.map((start, seed) => playOut(start, [player], seed));

const freshGames = (pieces: number, games: number): State[] => range(games).map(() => soloStart(pieces));

function maxima(label: string, starts: readonly State[], expert: Contestant): Figure {
  const reached = playAll(starts, expert).filter(
    ({ scores }, game) => scores[0] === scoreBound(starts[game]),
  );
  return {
    work: `expert reaches the maximum, ${label} of each piece`,
    measured: `${reached.length} of ${starts.length} games`,
    target: 'every game',
    met: reached.length === starts.length,
  };
}

function takeover(moves: number, games: number, expert: Contestant): Figure {
  const openings = range(TRIES_PER_OPENING * games)
    .flatMap((seed) => carelessOpening(moves, seed) ?? [])
    .slice(0, games);
  const [experts, survivors, attackers] = [expert, bcts, attacker].map((player) => playAll(openings, player));
  const ratio = meanScore(experts) / meanScore(attackers);
  const avoidable = experts.filter((game, index) => !survived(game) && survived(survivors[index])).length;
  return {
    work: `expert takes over after ${moves} careless moves`,
    measured:
      `${meanScore(experts).toFixed(1)} points, ${ratio.toFixed(2)}x attacker; ` +
      `${avoidable} of ${openings.length} lost where bcts survives`,
    target: `${OVER_ATTACKER}x, none lost`,
    met: ratio >= OVER_ATTACKER && avoidable === 0,
  };
}

function lowerLevels(games: number): Figure[] {
  return LEVELS.filter((level) => level !== 'expert').map((level) => {
    const ends = playAll(freshGames(STANDARD_PIECES, games), cpu(level));
    const finished = ends.filter(survived).length;
    return {
      work: `${level}, solo`,
      measured: `${meanScore(ends).toFixed(1)} points, ${finished} of ${games} games finished`,
      target: 'every game',
      met: finished === games,
    };
  });
}

export function* soloFigures(games: number): Iterable<Figure> {
  const [standard, largest, overall] = [new Stopwatch(), new Stopwatch(), new Stopwatch()];
  const expert = overall.timing(cpu('expert'));
  const fewer = (divisor: number): number => Math.ceil(games / divisor);

  yield maxima(`${STANDARD_PIECES}`, freshGames(STANDARD_PIECES, games), standard.timing(expert));
  for (const pieces of OTHER_STOCKS) yield maxima(`${pieces}`, freshGames(pieces, fewer(10)), expert);
  const everyStock = range(EVERY_STOCK_UP_TO).flatMap((index) => freshGames(index + 1, fewer(50)));
  yield maxima(`1 to ${EVERY_STOCK_UP_TO}`, everyStock, expert);
  yield maxima(`${LARGEST_STOCK}`, freshGames(LARGEST_STOCK, 1), largest.timing(expert));
  yield {
    work: `expert's mean move, ${STANDARD_PIECES} and ${LARGEST_STOCK} of each piece`,
    measured: `${standard.mean.toFixed(1)} ms and ${largest.mean.toFixed(1)} ms`,
    target: 'does not grow',
    met: largest.mean <= standard.mean,
  };
  for (const moves of CARELESS_MOVES) yield takeover(moves, fewer(4), expert);
  yield timeFigure("expert's solo moves", overall);
  yield* lowerLevels(games);
}
