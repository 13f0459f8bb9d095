import { drawRobot, type App } from '../app';
import {
  isOver,
  nameAndLevel,
  onlyHumanSeat,
  opponent,
  robotAmong,
  type GameTypes,
  type Match,
} from '../game';
import type { Window } from '../terminal';

/** Each side's first two moves. Until then the list of moves, which the robot covers, has little to tell. */
const OPENING_MOVES = 4;

/** Introduces the robot at the start of a game against it, where there is room for its habit. */
export function drawRobotPanel<G extends GameTypes>(
  { game, look }: App<G>,
  match: Match<G>,
  panel: Window,
): void {
  const seat = onlyHumanSeat(match);
  const robot = robotAmong(game, match.players);
  if (!robot || seat === undefined || match.played >= OPENING_MOVES || isOver(match)) return;
  if (panel.height <= panel.wrap(robot.habit, panel.width - 2).length) return;
  drawRobot(panel.panel(nameAndLevel(match.players[opponent(seat)]), look.muted), robot, look);
}
