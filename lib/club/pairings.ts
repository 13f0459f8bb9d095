// How games between members begin and end: challenges, leagues and ratings. Each function that takes the state edits it, or throws a `Refusal`.
import { insist } from '../basics';
import { playerNumber, stateOf, type GameTypes, type Match, type Seat, type Terms } from '../game';
import { NEW_RATING, outcomeFor, ratingAfter, SCORES } from '../profile';
import { toGameData } from '../saves';
import { CLUB_LIMITS } from './limits';
import { activeMembers, memberNamed } from './state';
import type { Challenge, ClubState, League, Standing } from './state';
import { clubText as text } from './text';

const RECENT_GAMES = 10;
const NEW_STANDING: Standing = { ...NEW_RATING, won: 0, drawn: 0, lost: 0 };

/** A game between two members. */
export type MakeMatch = (game: string, terms: Terms<GameTypes>, players: string[]) => Match<GameTypes>;

export function listGame(state: ClubState, match: Match<GameTypes>, inLeague?: boolean): void {
  const players = match.players.map(({ name }) => memberNamed(state, name).name);
  insist(state.games.length < CLUB_LIMITS.games, text.tooManyGames(CLUB_LIMITS.games));
  for (const name of inLeague ? [] : players) {
    const own = state.games.filter((game) => !game.inLeague && game.players.includes(name));
    insist(own.length < CLUB_LIMITS.gamesOfMember, text.memberHasTooMany(name, CLUB_LIMITS.gamesOfMember));
  }
  state.games.push({ id: match.id, game: match.rules.id, players, inLeague, start: toGameData(match) });
}

/** Returns the game's ID. */
function startGame(state: ClubState, match: Match<GameTypes>, inLeague?: boolean): string {
  const id = String(++state.lastGame);
  listGame(state, { ...match, id }, inLeague);
  return id;
}

/** Replaces any earlier challenge from the same challenger to the same member. */
export function addChallenge(state: ClubState, challenge: Challenge): void {
  const { from, to } = challenge;
  state.challenges = state.challenges.filter((other) => other.from !== from || other.to !== to);
  const open = state.challenges.filter((other) => other.from === from).length;
  insist(open < CLUB_LIMITS.challengesOfMember, text.tooManyChallenges(CLUB_LIMITS.challengesOfMember));
  state.challenges.push(challenge);
}

export function takeChallenge(state: ClubState, challenger: string, challenged: string): Challenge {
  const [from, to] = [challenger, challenged].map((name) => memberNamed(state, name).name);
  const index = state.challenges.findIndex((challenge) => challenge.from === from && challenge.to === to);
  insist(index >= 0, text.noChallenge(from, to));
  return state.challenges.splice(index, 1)[0];
}

export function acceptChallenge(state: ClubState, from: string, to: string, make: MakeMatch): string {
  const challenge = takeChallenge(state, from, to);
  return startGame(state, make(challenge.game, challenge.terms, [challenge.from, challenge.to]));
}

export const isLeagueRunning = ({ games }: ClubState): boolean => games.some(({ inLeague }) => inLeague);

/** Every pair of members plays two games, and each of the two starts one. */
export function startLeague(state: ClubState, game: string, terms: Terms<GameTypes>, make: MakeMatch): void {
  const names = activeMembers(state).map(({ name }) => name);
  insist(!isLeagueRunning(state), text.leagueRunning);
  insist(names.length > 1, text.leagueNeedsTwo);
  const newGames = names.length * (names.length - 1);
  insist(state.games.length + newGames <= CLUB_LIMITS.games, text.tooManyGames(CLUB_LIMITS.games));
  for (const first of names)
    for (const second of names.filter((name) => name !== first))
      startGame(state, make(game, { ...terms, starter: 0 }, [first, second]), true);
  state.league = { game, table: names.map((name) => ({ name, points: 0, played: 0 })) };
}

/** Freezes the league's table. Games that have begun go on as ordinary games, and the others are dropped. */
export function endLeague(state: ClubState, hasBegun: (id: string) => boolean): void {
  insist(isLeagueRunning(state), text.noLeagueRunning);
  state.games = state.games.filter(({ inLeague, id }) => !inLeague || hasBegun(id));
  for (const game of state.games) game.inLeague = undefined;
}

/** Takes a finished game off the list and counts it. Both happen in one write, so it is counted exactly once. */
export function countResult(state: ClubState, match: Match<GameTypes>): void {
  const listed = state.games.find(({ id }) => id === match.id);
  if (!listed) return;
  state.games = state.games.filter((other) => other !== listed);
  const { id, game, players, inLeague } = listed;
  const { winner } = stateOf(match);
  const members = players.flatMap((name) => state.members.filter((member) => member.name === name));
  const before = members.map(({ standings }) => standings[game] ?? NEW_STANDING);
  members.forEach((member, seat) => {
    const outcome = outcomeFor({ winner: playerNumber(winner) }, seat as Seat);
    const points = SCORES[outcome];
    const own = before[seat];
    const rating = ratingAfter(own, before[1 - seat], points);
    member.standings[game] = { ...own, ...rating, [outcome]: own[outcome] + 1 };
    member.recent = [{ id, game, players }, ...member.recent].slice(0, RECENT_GAMES);
    const row = inLeague && state.league?.table.find(({ name }) => name === member.name);
    if (row) Object.assign(row, { points: row.points + points, played: row.played + 1 });
  });
}

type StandingsRow = Pick<Standing, 'rating' | 'won' | 'drawn' | 'lost'> & { readonly name: string };

/** Best first. */
export const standingsOf = (state: ClubState, game: string): StandingsRow[] =>
  activeMembers(state)
    .map(({ name, standings }) => {
      const { rating, won, drawn, lost } = standings[game] ?? NEW_STANDING;
      return { name, rating: Math.round(rating), won, drawn, lost };
    })
    .sort((a, b) => b.rating - a.rating);

/** Most points first. On equal points, the member with fewer games comes first. */
export const leagueTable = ({ league }: ClubState): League['table'] =>
  (league?.table ?? []).toSorted((a, b) => b.points - a.points || a.played - b.played);
