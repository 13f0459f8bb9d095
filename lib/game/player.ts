import { printable } from '../basics/printable';
import { sessionText as text } from './text';
import type { Language } from '../basics/text';

/** A person at this keyboard. */
export const HUMAN = 'human';
/** A person at the other end of a connection. */
export const REMOTE = 'remote';

export interface Player {
  readonly name: string;
  /** `human`, `remote`, or one of the game's CPU levels. */
  readonly kind: string;
}

export const isHuman = ({ kind }: Player): boolean => kind === HUMAN;

export const isRemote = ({ kind }: Player): boolean => kind === REMOTE;

export const isCpu = (player: Player): boolean => !isHuman(player) && !isRemote(player);

/** A human who takes a CPU's seat does not keep its default name. */
export const withKind = ({ name }: Player, kind: string): Player => ({
  name: kind === HUMAN && /^CPU( \d)?$/.test(name) ? '' : name,
  kind,
});

export const cleanName = (name: string): string => printable(name).trim();

const comparable = (name: string): string => name.normalize().toLowerCase();

export const sameName = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** Gives each nameless player a name that the other one does not have. */
export function withDefaultNames(
  players: readonly Player[],
  language: Language,
  preferred: readonly string[] = [],
): Player[] {
  const taken = players.map(({ name }) => name);
  return players.map((player, seat) => {
    if (player.name) return player;
    const numbered = (number: number): string =>
      isCpu(player) ? `CPU ${number}` : text.defaultName(number)[language];
    const favourite = isCpu(player) ? !players.every(isCpu) && 'CPU' : isHuman(player) && preferred[seat];
    const isFree = (name: string): boolean => !taken.some((other) => sameName(other, name));
    taken[seat] = [favourite || numbered(seat + 1), numbered(seat + 1)].find(isFree) ?? numbered(2 - seat);
    return { ...player, name: taken[seat] };
  });
}
