import { insist } from '../basics';
import { formatTerms, type Arguments, type Game, type GameTypes, type Terms } from '../game';
import type { Rating } from '../profile';
import type { GameData } from '../saves';
import { plainName } from './names';
import type { PasswordHash } from './passwords';
import { clubText as text } from './text';

export interface Standing extends Rating {
  won: number;
  drawn: number;
  lost: number;
}

export interface ListedGame {
  readonly id: string;
  /** Which game it is: `forza4` or `xtetris`. */
  readonly game: string;
  readonly players: readonly string[];
}

export interface UnfinishedGame extends ListedGame {
  inLeague?: boolean;
  /** The game's starting position. A game gets a file of its own only with its first move. */
  readonly start: GameData;
}

export interface Member {
  readonly name: string;
  password: PasswordHash;
  /** The fingerprints of the SSH keys that let this member in. */
  keys: string[];
  silenced?: boolean;
  /** A removed member stays in the list, so that nobody else gets the name. */
  removed?: boolean;
  /** Keyed by the game's name. */
  readonly standings: Partial<Record<string, Standing>>;
  /** The last games that this member finished, from the newest. */
  recent: ListedGame[];
}

export interface Challenge {
  readonly from: string;
  readonly to: string;
  readonly game: string;
  readonly terms: Terms<GameTypes>;
}

/** A challenge as `club.json` and the lobby's JSON hold it. */
export type WrittenChallenge = Omit<Challenge, 'terms'> & { readonly flags: Arguments };

export const formatChallenge = (gameOf: GameOf, { terms, ...challenge }: Challenge): WrittenChallenge => ({
  ...challenge,
  flags: formatTerms(gameOf(challenge.game), terms),
});

/** Throws a `Refusal` if the club has no such game. */
export type GameOf = (id: string) => Game<GameTypes>;

export interface League {
  readonly game: string;
  readonly table: { readonly name: string; points: number; played: number }[];
}

/** What `club.json` holds. It is changed only through `ClubFolder.update`. */
export interface ClubState {
  name: string;
  code: string;
  readonly hostKey: string;
  lastGame: number;
  /** Members are never deleted from this list, since a member's position in it is the name of their folder. */
  readonly members: Member[];
  challenges: Challenge[];
  games: UnfinishedGame[];
  /** The latest league. It counts as running while any of its games is unfinished. */
  league?: League;
}

export const activeMembers = ({ members }: ClubState): Member[] => members.filter(({ removed }) => !removed);

/** Finds a member who has not been removed, ignoring letter case. */
export function findMember(state: ClubState, name: string): Member | undefined {
  const wanted = plainName(name);
  return activeMembers(state).find((member) => plainName(member.name) === wanted);
}

export function memberNamed(state: ClubState, name: string): Member {
  const member = findMember(state, name);
  insist(member, text.noSuchMember(name));
  return member;
}
