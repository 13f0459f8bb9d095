import fs from 'node:fs';
import path from 'node:path';
import type { GameTypes } from '../core/rules';
import { checksum } from './checksum';
import { writeSafely } from './files';
import type { Listing } from './listing';

/** A change to `Listing` needs a new name here. */
const NAME = 'index-1.cache';

export type Index<G extends GameTypes> = Record<string, Listing<G> | undefined>;

/** The listings of a folder's files by name, as last seen. The index is only a cache, so any fault empties it. */
export function readIndex<G extends GameTypes>(folder: string): Index<G> {
  try {
    const [check, json] = fs.readFileSync(path.join(folder, NAME), 'utf8').split('\n');
    return check === String(checksum(json)) ? JSON.parse(json) : {};
  } catch {
    return {};
  }
}

export function writeIndex<G extends GameTypes>(folder: string, index: Index<G>): void {
  const json = JSON.stringify(index);
  try {
    writeSafely(path.join(folder, NAME), `${checksum(json)}\n${json}`);
  } catch {
    // A folder that cannot be written is just slower to list.
  }
}
