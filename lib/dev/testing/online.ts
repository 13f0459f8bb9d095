import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createMatch, writtenMoves } from '../../core/match';
import { HUMAN } from '../../core/player';
import type { GameTypes } from '../../core/rules';
import type { Game } from '../../game/game';
import { Context } from '../../play/context';
import type { Sitting } from '../../play/sitting';
import { scratch } from './fixtures';

export const LOOPBACK = { address: '127.0.0.1', port: 0 };

/** A machine of its own, on which no CPU ever plays. */
export function machine<G extends GameTypes>(game: Game<G>, home = scratch()) {
  return new Context(game, undefined, {
    cwd: home,
    home,
    dataFolder: path.join(home, 'games'),
    settingsFile: path.join(home, 'settings.json'),
    systemLanguage: 'en',
    ascii: false,
    thinker: { ask: () => Promise.reject(new Error('No CPU plays online')) },
    now: Date.now,
    freshSeed: () => 1,
  });
}

export function gameForTwo<G extends GameTypes>(game: Game<G>, moves: string[] = []) {
  const players = ['Anna', ''].map((name) => ({ name, kind: HUMAN }));
  return { match: createMatch(game, { setup: game.setupOf({ p2: HUMAN }, 0), players, seed: 1 }, moves) };
}

export const movesOf = <G extends GameTypes>({ runner }: Sitting<G>) => writtenMoves(runner.match).join();

export async function until(holds: () => unknown) {
  for (let tries = 0; tries < 3000 && !holds(); tries++) await sleep(5);
  if (!holds()) throw new Error(`Never came true: ${holds}`);
}
