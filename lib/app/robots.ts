// How a robot is shown and spoken of, wherever it appears.
import { join, sentences, t, type Text } from '../basics';
import { onlyHumanSeat, PORTRAIT, robotAmong, robotName, stateOf } from '../game';
import type { GameTypes, Match, Robot } from '../game';
import { REST, type Look, type Window } from '../terminal';
import type { Context } from './context';

export const robotsText = {
  robots: t('Robots', 'Robot'),
  beaten: t('beaten', 'battuto'),
  progress: (beaten: number, all: number): Text =>
    t(`${beaten} of ${all} beaten`, `${beaten} su ${all} battuti`),
  isBeaten: (name: string): Text => t(`${name} is beaten!`, `Hai battuto ${name}!`),
  doesNotCount: (name: string): Text =>
    t(
      `To count as beaten, ${name} must lose a rated game`,
      `Per battere ${name} serve una partita che vale per l'Elo`,
    ),
  next: ({ id, rating }: Robot): Text =>
    t(`Next: ${robotName(id)}, rated ${rating}`, `Il prossimo: ${robotName(id)}, Elo ${rating}`),
  introduce: ({ id, habit }: Robot): Text =>
    join([robotName(id), t(' is a robot. ', ' è un robot. '), habit]),
  allBeaten: t('You have beaten all the robots', 'Hai battuto tutti i robot'),
};

/** The robot that the person at the keyboard has beaten by this ending, whether or not it counts. */
export const robotOutplayed = <G extends GameTypes>(
  { game }: Context<G>,
  match: Match<G>,
): Robot | undefined =>
  onlyHumanSeat(match) === stateOf(match).winner ? robotAmong(game, match.players) : undefined;

/** What follows a win against a robot. */
export function robotNews<G extends GameTypes>(context: Context<G>, match: Match<G>): Text | undefined {
  const { results } = context.record;
  const robot = robotOutplayed(context, match);
  if (!robot) return undefined;
  const name = robotName(robot.id);
  if (!results.resultOf(match)?.rated)
    return results.robotsBeaten.has(robot.id) ? undefined : robotsText.doesNotCount(name);
  const next = results.nextRobot;
  return sentences(robotsText.isBeaten(name), next ? robotsText.next(next) : robotsText.allBeaten);
}

export const drawPortrait = (window: Window, { portrait }: Robot, look: Look): void =>
  portrait.forEach((row, y) => window.write(0, y, row, look.accent));

/** The portrait, with the habit beside it. If both do not fit, the portrait gives way. */
export function drawRobot(window: Window, robot: Robot, look: Look): void {
  const [portrait, beside] = window.columns([PORTRAIT.width, REST], 2);
  const rowsIn = (area: Window): number => area.wrap(robot.habit).length;
  const hasPortrait = Math.max(PORTRAIT.height, rowsIn(beside)) <= window.height;
  if (hasPortrait) drawPortrait(portrait.centered(PORTRAIT.width, PORTRAIT.height), robot, look);
  const area = hasPortrait ? beside : window;
  area.upTo(area.width, rowsIn(area)).paragraph(0, robot.habit);
}
