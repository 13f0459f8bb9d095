import { sum } from '../../basics';
import { attacker, bcts, spoiler } from '../xtetris/baselines';
import { wilsonInterval } from '../xtetris/confidence';
import { contest, cpu, type Contestant } from '../xtetris/match';
import { Stopwatch, timeFigure } from '../xtetris/stopwatch';
import type { Figure } from './report';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A draw counts as a game not won. */
async function winRate(
  work: string,
  players: readonly Contestant[],
  games: number,
  target: number,
  pieces?: number,
): Promise<Figure> {
  const ends = await contest(players, games, pieces);
  const wins = ends.filter(({ winner }) => winner === 0).length;
  const interval = wilsonInterval(wins, games).map(percent).join(' to ');
  const points = [0, 1].map((seat) => (sum(ends.map(({ scores }) => scores[seat])) / games).toFixed(0));
  return {
    work,
    measured: `${wins} of ${games} (${interval}), ${points.join(' points to ')}`,
    target: percent(target),
    met: wins / games >= target,
  };
}

export async function* versusFigures(games: number): AsyncIterable<Figure> {
  const stopwatch = new Stopwatch();
  const expert = stopwatch.timing(cpu('expert'));
  yield winRate('expert beats bcts', [expert, bcts], games, 0.99);
  yield winRate('expert beats attacker', [expert, attacker], games, 0.95);
  yield winRate('expert beats spoiler', [expert, spoiler(bcts)], games, 0.99);
  yield winRate('expert beats easy, 2 of each piece', [expert, cpu('easy')], games, 0.85, 2);
  yield winRate('expert beats easy, 5 of each piece', [expert, cpu('easy')], games, 0.95, 5);
  yield winRate('expert beats hard', [expert, cpu('hard')], games, 0.8);
  yield winRate('hard beats spoiler', [cpu('hard'), spoiler(bcts)], games, 0.9);
  yield winRate('hard beats medium', [cpu('hard'), cpu('medium')], games, 0.8);
  yield winRate('medium beats attacker', [cpu('medium'), attacker], games, 0.7);
  yield winRate('medium beats easy', [cpu('medium'), cpu('easy')], games, 0.8);
  yield timeFigure("expert's versus moves", stopwatch);
}
