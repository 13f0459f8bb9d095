import { printable, type Language } from '../basics';
import type { GameTypes, Rules } from './rules';
import { sessionText as text } from './text';

/** A person at this keyboard. */
export const HUMAN = 'human';
/** A person at the other end of a connection. */
export const REMOTE = 'remote';

export interface Player {
  readonly name: string;
  /** `human`, `remote`, one of the game's CPU levels, or a CPU's rating such as `1200`. */
  readonly kind: string;
}

export const LOWEST_RATING = 400;

export const isRating = (kind: string): boolean => /^[1-9]\d*$/.test(kind);

/** Whether a player of this game can be of this kind. */
export function isKind(
  { levels, ratings }: Pick<Rules<GameTypes>, 'levels' | 'ratings'>,
  kind: string,
): boolean {
  if (isRating(kind)) return Number(kind) >= LOWEST_RATING && Number(kind) <= ratings.highest;
  return [HUMAN, REMOTE, ...levels].includes(kind);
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
