import type { Program } from '../cli/program';
import { Club, programNamed } from '../club/club';
import { ClubFolder } from '../club/folder';
import { addMember } from '../club/membership';
import { newHostKey } from '../club/ssh/server';
import type { GameOf } from '../club/state';
import { forza4Program } from '../forza4/program';
import { parseTerms, type Arguments, type GameTypes, type Terms } from '../game';
import { xtetrisProgram } from '../xtetris/program';

export const BOTH_GAMES = [forza4Program, xtetrisProgram] as unknown as Program<GameTypes>[];

/** A club without its port, whose members have `keys` and no usable password. The first is an organiser. */
export async function clubWith(
  root: string,
  names: readonly string[],
  keys: readonly string[] = [],
): Promise<Club> {
  const folder = await ClubFolder.open(root, gameOf, newHostKey, () => undefined);
  const club = new Club(folder, BOTH_GAMES, names.slice(0, 1), () => undefined);
  await folder.update((state) =>
    names.forEach((name) => addMember(state, name, { salt: '', hash: '' }, keys)),
  );
  await club.games.start();
  return club;
}

const gameOf: GameOf = (id) => programNamed(BOTH_GAMES, id).game;

export const termsOf = (game: string, flags: Arguments): Terms<GameTypes> =>
  parseTerms(gameOf(game), flags, 2);
