import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningGame } from '../../app';
import { createMatch, HUMAN, writtenMoves, type Game, type GameTypes } from '../../game';
import { parseInvite } from '../../online/link/invite';
import { machineAt } from '../machine';
import { scratch } from './fixtures';

export { LOOPBACK } from '../machine';

export const machine = <G extends GameTypes>(game: Game<G>) => machineAt(game, scratch());

export function gameForTwo<G extends GameTypes>(game: Game<G>, moves: string[] = []) {
  const players = ['Anna', ''].map((name) => ({ name, kind: HUMAN }));
  return { match: createMatch(game, { setup: game.setupOf({}, 2), players, seed: 1 }, moves) };
}

export const invitesOf = <G extends GameTypes>({ link }: RunningGame<G>) =>
  (['play', 'watch'] as const).map((kind) => parseInvite(link?.invites?.[kind][0].line ?? ''));

export const movesOf = <G extends GameTypes>({ handle }: RunningGame<G>) => writtenMoves(handle.match).join();

export async function until(holds: () => unknown, detail = () => '') {
  for (let tries = 0; tries < 3000 && !holds(); tries++) await sleep(5);
  if (!holds()) throw new Error(`Never came true: ${holds}\n${detail()}`);
}
