import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../basics';
import type { GameTypes } from '../game';
import { checksum, PRIVATE, whileLocked, writeSafely } from '../storage';
import type { StoredGame } from './stored-game';

/** A change to `StoredGame` needs a new name here. */
const NAME = 'index-3.cache';

/** Default names depend on the language, so the index holds for one only. */
const seal = (language: Language, json: string): string => `${language} ${checksum(json)}`;

/** A folder's games by their files, as last seen. The index is only a cache, so any fault empties it. */
export function readIndex<G extends GameTypes>(
  folder: string,
  language: Language,
): Map<string, StoredGame<G>> {
  try {
    const [check, json] = fs.readFileSync(path.join(folder, NAME), 'utf8').split('\n');
    const games: StoredGame<G>[] = check === seal(language, json) ? JSON.parse(json) : [];
    return new Map(games.map((game) => [game.file, game]));
  } catch {
    return new Map();
  }
}

export function writeIndex<G extends GameTypes>(
  folder: string,
  language: Language,
  games: readonly StoredGame<G>[],
): Promise<void> {
  const json = JSON.stringify(games);
  const file = path.join(folder, NAME);
  return whileLocked(file, () => writeSafely(file, `${seal(language, json)}\n${json}`, PRIVATE.file));
}
