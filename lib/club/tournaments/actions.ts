// What members and organisers can do to a tournament. Each action may throw a `Refusal`.
import { insist, visible } from '../../basics';
import { countsDays, isWithin, MINUTE, parseTerms } from '../../game';
import type { Arguments, Game, GameTypes } from '../../game';
import { CLUB_LIMITS } from '../limits';
import type { Lobby } from '../lobby';
import type { Organiser } from '../organiser';
import type { Entrant, Format, Plan } from '../store/tournaments';
import { tournamentText as text } from './text';
import type { Tournament } from './tournament';

const LIMITS = CLUB_LIMITS.tournament;

/** Italians write `0,5`. */
const decimalIn = (typed: string): number => Number(typed.replace(',', '.'));

const checkMinutes = (minutes: number): void =>
  insist(minutes > 0 && minutes <= LIMITS.minutes, text.badMinutes(LIMITS.minutes));

function checkSize({ format }: Plan, players: number): void {
  const most = format === 'league' ? LIMITS.leaguePlayers : LIMITS.players;
  insist(players <= most, text.tooManyPlayers(most));
}

const checkUnfinished = ({ stored }: Tournament): void => insist(stored.status !== 'over', text.isOver);

/** What a Swiss or an arena has unless the organiser chooses. */
export const USUAL = { swiss: 5, arena: 30, clock: '3+2', pauseMinutes: 2 };

/** The plan that flags or a form ask for. */
export function planOf(format: Format, game: Game<GameTypes>, flags: Arguments): Plan {
  const terms = parseTerms(
    game,
    format === 'league' ? flags : { ...flags, clock: flags.clock ?? USUAL.clock },
    2,
  );
  const title = visible(flags.title ?? '');
  const length =
    format === 'league'
      ? 0
      : decimalIn(flags[format === 'swiss' ? 'rounds' : 'minutes'] ?? `${USUAL[format]}`);
  insist(
    format !== 'swiss' || isWithin(`${length}`, { low: 1, high: LIMITS.rounds }),
    text.badRounds(LIMITS.rounds),
  );
  insist(format !== 'arena' || !countsDays(terms.timeControl), text.needsMinutes);
  if (format === 'arena') checkMinutes(length);
  insist([...title].length <= LIMITS.title, text.longTitle(LIMITS.title));
  return { format, game: game.id, title, terms, length };
}

/** Returns the new tournament's ID. */
export function create(organiser: Organiser, plan: Plan, members: readonly number[] = []): number {
  const { store, director } = organiser.club;

  checkSize(plan, members.length);
  insist(director.unfinished.size < LIMITS.atOnce, text.tooManyTournaments(LIMITS.atOnce));
  return organiser.change(`made a ${plan.format} tournament of ${plan.game}`, () => {
    const id = store.tournaments.add(plan);
    for (const member of members)
      store.tournaments.setEntrant(id, member, 'in', store.standings.of(plan.game, member).rating);
    director.change(id, { status: 'open' });
    return id;
  });
}

/** For a running Swiss, it ends the pause, and the wait for missing players. */
export function start(organiser: Organiser, tournament: Tournament): void {
  const { director } = organiser.club;
  const { id, status, format, length, due } = tournament.stored;
  checkUnfinished(tournament);
  insist(status === 'open' || (format === 'swiss' && due !== null), text.hasStarted);
  insist(tournament.players.length > 1, text.needsPlayers);
  organiser.change(`started ${status === 'open' ? '' : 'a round of '}tournament ${id}`, () => {
    if (format === 'swiss') director.setDue(id, 0, { status: 'running' });
    else director.setDue(id, length * MINUTE, { status: 'running', round: 1 });
  });
  if (status === 'running') director.stopWaiting(id);
  director.advance(director.get(id));
}

/** Adds to the pause of a Swiss, or during a round to the next pause. */
export function prolong(organiser: Organiser, tournament: Tournament, typed = `${USUAL.pauseMinutes}`): void {
  const { director } = organiser.club;
  const { id, status, format, due, pause } = tournament.stored;
  const minutes = decimalIn(typed);
  insist(status === 'running' && format === 'swiss', text.hasNoPause);
  checkMinutes(minutes);
  organiser.change(`prolonged the pause of tournament ${id}`, () => {
    if (due === null) director.change(id, { pause: pause + Math.round(minutes * MINUTE) });
    else director.setDue(id, director.timeLeft(tournament) + minutes * MINUTE);
  });
}

export function end(organiser: Organiser, tournament: Tournament): void {
  checkUnfinished(tournament);
  organiser.change(`ended tournament ${tournament.id}`, () => organiser.club.director.end(tournament));
}

function setEntrants(
  { club: { director } }: Lobby | Organiser,
  tournament: Tournament,
  members: readonly number[],
  status: Entrant['status'],
): void {
  const { stored, players } = tournament;
  checkUnfinished(tournament);
  if (status === 'in') {
    insist(stored.terms, text.takesNoMore);
    checkSize(stored, new Set([...players.map(({ member }) => member), ...members]).size);
  }
  for (const member of members) director.setEntrant(tournament, member, status);
  director.change(tournament.id);
}

export function setJoined(lobby: Lobby, tournament: Tournament, joins: boolean): void {
  insist(tournament.rowOf(lobby.id)?.status !== 'withdrawn', text.youWereWithdrawn);
  insist(joins || tournament.has(lobby.id), text.notEntered);
  lobby.club.change(lobby.id, () => setEntrants(lobby, tournament, [lobby.id], joins ? 'in' : 'left'));
}

export function setEntered(
  organiser: Organiser,
  tournament: Tournament,
  names: readonly string[],
  enters: boolean,
): void {
  const members = [...new Set(names.map((name) => organiser.club.store.members.named(name)))];
  const deed = `${enters ? 'entered' : 'withdrew'} ${members.map(({ name }) => name).join(', ')} in tournament ${tournament.id}`;
  const ids = members.map(({ id }) => id);
  organiser.change(deed, () => setEntrants(organiser, tournament, ids, enters ? 'in' : 'withdrawn'));
}
