import path from 'node:path';
import { Context, REAL_WORLD } from '../app';
import { Refusal } from '../basics';
import { sessionText, type Game, type GameTypes } from '../game';

export const LOOPBACK = { address: '127.0.0.1', port: 0 };

/** A machine of its own, on which no CPU ever plays. */
export function machineAt<G extends GameTypes>(game: Game<G>, home: string): Context<G> {
  return new Context(
    game,
    undefined,
    {
      cwd: home,
      home,
      writes: true,
      systemLanguage: 'en',
      ascii: false,
      thinker: { ask: () => Promise.reject(new Refusal(sessionText.notHere)) },
      ...REAL_WORLD,
      freshSeed: () => 1,
    },
    { folder: home, settingsFile: path.join(home, 'settings.json') },
  );
}
