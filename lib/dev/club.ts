import fs from 'node:fs';
import os from 'node:os';
import type { Program } from '../cli/program';
import { Account } from '../club/account';
import { Club, programNamed } from '../club/club';
import { Lobby } from '../club/lobby';
import { Organiser } from '../club/organiser';
import type { Presence } from '../club/presences';
import { newHostKey } from '../club/ssh/server';
import { openFolder } from '../club/store/folder';
import type { GameOf } from '../club/store/games';
import type { Format } from '../club/store/tournaments';
import { create, planOf, start } from '../club/tournaments/actions';
import { forza4Program } from '../forza4/program';
import { parseTerms, type Arguments, type GameTypes, type Terms } from '../game';
import { xtetrisProgram } from '../xtetris/program';

export const BOTH_GAMES = [forza4Program, xtetrisProgram] as unknown as Program<GameTypes>[];

const gameOf: GameOf = (id) => programNamed(BOTH_GAMES, id).game;

/** The same folder by a short path, since that of the lock's socket has a limit. */
function shortPathTo(root: string): { path: string; close(): void } {
  fs.mkdirSync(root, { recursive: true });
  const holder = fs.mkdtempSync(`${os.tmpdir()}/club-`);
  fs.symlinkSync(fs.realpathSync(root), `${holder}/root`);
  return { path: `${holder}/root`, close: () => fs.rmSync(holder, { recursive: true, force: true }) };
}

/** A club without its port, whose new members have `keys` and no usable password. The first is an organiser. */
export async function clubWith(
  root: string,
  names: readonly string[],
  keys: readonly string[] = [],
  log: (entry: unknown) => void = () => undefined,
): Promise<Club> {
  const short = shortPathTo(root);
  const folder = await openFolder(short.path, { gameOf, newHostKey, warn: ({ en }) => log(en) });
  const club = new Club(folder.db, BOTH_GAMES, log);
  const { members } = club.store;
  folder.db.transaction(() =>
    names.forEach((name, index) => {
      const id = members.add(name, { salt: '', hash: '' });
      members.set(id, 'welcomed');
      members.set(id, 'organiser', index === 0);
      for (const key of keys) members.addKey(id, key);
    }),
  );
  club.start();
  const close = club.close.bind(club);
  let closing: Promise<void> | undefined;
  club.close = () => (closing ??= close().then(folder.close).then(short.close));
  return club;
}

export const termsOf = (game: string, flags: Arguments): Terms<GameTypes> =>
  parseTerms(gameOf(game), flags, 2);

export const lobbyOf = (club: Club, name: string): Lobby =>
  new Lobby(club, club.store.members.named(name).id);

export const accountOf = ({ club, id }: Lobby): Account => new Account(club, id);

/** Makes the member count as here, and returns the function by which they go. */
export const arrive = ({ club, id }: Lobby, presence: Partial<Presence> = {}): (() => void) =>
  club.present.add({ member: id, hear: () => false, end: () => undefined, ...presence });

/** The first member, as an organiser, makes a tournament and starts it. Returns its ID. */
export function startTournament(
  club: Club,
  format: Format,
  game: string,
  flags: Arguments,
  names?: readonly string[],
): number {
  const { members } = club.store;
  const organiser = new Organiser(club, 1);
  const entered = names?.map((name) => members.named(name)) ?? members.active;
  const id = create(
    organiser,
    planOf(format, gameOf(game), flags),
    entered.map((member) => member.id),
  );
  start(organiser, club.director.get(id));
  return id;
}

/** A challenge and its acceptance. Returns the game's ID. */
export function beginGame(challenger: Lobby, other: Lobby, game: string, flags: Arguments): string {
  challenger.challenge(other.name, game, termsOf(game, flags));
  for (const challenge of other.received) other.show(challenge);
  return other.accept(challenger.name);
}
