import type { Context } from '../../app';
import { groupsOf } from '../../basics';
import {
  formatKind,
  isCpu,
  onlyHumanSeat,
  robotIdOf,
  wasHelped,
  type GameTypes,
  type Player,
} from '../../game';
import { outcomeFor, type Outcome } from '../../profile';

/** So many unaided wins among the last few games against a level suggest the next one. */
const READY = { wins: 3, of: 5 };

export interface Totals extends Record<Outcome, number> {
  /** How many of these games had hints or undo. */
  helped: number;
}

export interface OpponentTotals {
  readonly levels: readonly (Totals & { readonly level: string })[];
  /** Against all the CPUs that were given by a rating. */
  readonly rated: Totals;
  /** `beaten` takes a rated win. */
  readonly robots: readonly (Totals & {
    readonly robot: string;
    readonly rating: number;
    readonly beaten: boolean;
  })[];
  readonly nextRobot: string | null;
  /** From the side of `player`. */
  readonly people: readonly (Totals & { readonly player: string; readonly against: string })[];
  /** The level after the highest one that is being beaten, until the player has tried it. */
  readonly nextLevel: string | null;
}

interface Meeting {
  readonly player: Player;
  readonly against: Player;
  readonly outcome: Outcome;
  readonly helped: boolean;
}

/** From the newest. Two people at one keyboard are taken in the order of their names, whoever had which seat. */
const meetingsIn = <G extends GameTypes>(context: Context<G>): Meeting[] =>
  context.record.results.finished
    .filter(({ players }) => players.length === 2)
    .reverse()
    .map((game) => {
      // A profile that was renamed stays one person.
      const players = game.players.map((player) => ({
        ...player,
        name: context.profileNamed(player.name)?.name ?? player.name,
      }));
      const seat =
        onlyHumanSeat(game) ?? (players[0].name.toLowerCase() <= players[1].name.toLowerCase() ? 0 : 1);
      return {
        player: players[seat],
        against: players[1 - seat],
        outcome: outcomeFor(game, seat),
        helped: wasHelped(game),
      };
    });

function totalsOf(meetings: readonly Meeting[]): Totals {
  const totals = { won: 0, drawn: 0, lost: 0, helped: meetings.filter(({ helped }) => helped).length };
  for (const { outcome } of meetings) totals[outcome]++;
  return totals;
}

export function opponentTotals<G extends GameTypes>(context: Context<G>): OpponentTotals {
  const { levels, robots = [] } = context.game;
  const { robotsBeaten, nextRobot } = context.record.results;
  const meetings = meetingsIn(context);
  const against = (kind: string): Meeting[] =>
    meetings.filter((meeting) => formatKind(meeting.against) === kind);
  const isBeaten = (level: string): boolean =>
    against(level)
      .slice(0, READY.of)
      .filter(({ outcome, helped }) => outcome === 'won' && !helped).length >= READY.wins;
  const next = levels[levels.findLastIndex(isBeaten) + 1];
  return {
    levels: levels.map((level) => ({ level, ...totalsOf(against(level)) })),
    rated: totalsOf(
      meetings.filter((meeting) => meeting.against.kind === 'rating' && !robotIdOf(meeting.against)),
    ),
    robots: robots.map(({ id, rating }) => ({
      robot: id,
      rating,
      beaten: robotsBeaten.has(id),
      ...totalsOf(against(id)),
    })),
    nextRobot: nextRobot?.id ?? null,
    people: groupsOf(
      meetings.filter((meeting) => !isCpu(meeting.against)),
      (meeting) => `${meeting.player.name}\n${meeting.against.name}`.toLowerCase(),
    ).map((group) => ({ player: group[0].player.name, against: group[0].against.name, ...totalsOf(group) })),
    nextLevel: levels.some(isBeaten) && next && against(next).length === 0 ? next : null,
  };
}
