import { insist, join, printable, type Language, type Text, type Wording } from '../basics';
import { truncate } from '../terminal';
import type { GameTypes, Rules } from './rules';
import { sessionText as text } from './text';

const NAME_WIDTH = 24;

/** A name that leaves room for the rest of a sentence. */
export const shortName = ({ name }: Pick<Player, 'name'>, width = NAME_WIDTH): string =>
  truncate(name, width, '…');

export const nameAndLevel = (player: Player): Wording =>
  isCpu(player) ? join([shortName(player), ' (', describeKind(player), ')']) : shortName(player);

export const describePlayers = (players: readonly Player[]): Wording =>
  join(players.map(nameAndLevel), text.versus);

/** A person at this keyboard. */
export const HUMAN = 'human';
/** A person at the other end of a connection. */
export const REMOTE = 'remote';

/** Who plays a seat: a person, a CPU at one of the game's levels, or a CPU with a rating. */
export type PlayerKind =
  | { readonly kind: typeof HUMAN | typeof REMOTE }
  | { readonly kind: 'level'; readonly level: string }
  | { readonly kind: 'rating'; readonly rating: number };

export type Player = PlayerKind & { readonly name: string };

/** A player as files and JSON lines hold one. `kind` is `human`, `remote`, a level such as `hard`, or a rating such as `1200`. */
export interface WrittenPlayer {
  readonly name: string;
  readonly kind: string;
}

export const LOWEST_RATING = 400;

/** Undefined unless a player of this game can be of that kind. */
export function parseKind({ levels, ratings }: Rules<GameTypes>, written: string): PlayerKind | undefined {
  if (written === HUMAN || written === REMOTE) return { kind: written };
  if (levels.includes(written)) return { kind: 'level', level: written };
  const rating = /^[1-9]\d*$/.test(written) ? Number(written) : 0;
  return rating >= LOWEST_RATING && rating <= ratings.highest ? { kind: 'rating', rating } : undefined;
}

/** A CPU's level or rating, as its brain takes it. */
export const strengthOf = (player: PlayerKind): string | number =>
  player.kind === 'level' ? player.level : player.kind === 'rating' ? player.rating : player.kind;

export const formatKind = (player: PlayerKind): string => String(strengthOf(player));

export const describeKind = (player: PlayerKind): Text => text.kind(formatKind(player));

export const formatPlayer = (player: Player): WrittenPlayer => ({
  name: player.name,
  kind: formatKind(player),
});

/** Refuses a kind that this game does not have. */
export const parsePlayers = (rules: Rules<GameTypes>, written: readonly WrittenPlayer[]): Player[] =>
  written.map(({ name, kind }, seat) => {
    const parsed = parseKind(rules, kind);
    insist(parsed, text.unknownKind(seat, [HUMAN, ...rules.levels]));
    return { name: printable(name), ...parsed };
  });

export const isHuman = ({ kind }: PlayerKind): boolean => kind === HUMAN;

export const isCpu = ({ kind }: PlayerKind): boolean => kind === 'level' || kind === 'rating';

/** A human who takes a CPU's seat does not keep its default name. */
export const withKind = ({ name }: Player, kind: PlayerKind): Player => ({
  ...kind,
  name: isHuman(kind) && /^CPU( \d)?$/.test(name) ? '' : name,
});

export const person = (name = ''): Player => ({ name, kind: HUMAN });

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
