import type { Series } from './series';

/** A seed below this was typed, or is the default, so many games may share it. */
const DRAWN_SEEDS = 1_000_000;

const hash = (text: string): number =>
  [...text].reduce((bits, sign) => Math.imul(bits ^ sign.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5);

/** The ID of a game that was stored without one. Its seed tells it from other games, or else its names and moves must. */
export function derivedId(
  {
    setup,
    seed,
    series,
    players,
  }: { setup: object; seed: number; series?: Series; players: readonly { readonly name: string }[] },
  written: readonly string[],
): string {
  const moves = Math.abs(seed) < DRAWN_SEEDS ? [players.map(({ name }) => name), written] : [];
  const facts = [Object.entries(setup).sort(), series?.wins, series?.draws, moves];
  return `${seed}-${hash(JSON.stringify(facts)).toString(36)}`;
}

/** A game's place among those that followed each other by restarts and rematches: `abc`, `abc.2`, `abc.3`. */
export const gameNumber = (id: string): number => Number(id.split('.')[1] ?? 1);

export const nextId = (id: string): string => `${id.split('.')[0]}.${gameNumber(id) + 1}`;
