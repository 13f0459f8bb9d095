import { insist, join, printable, type Language, type Text, type Wording } from '../basics';
import { truncate } from '../terminal';
import { robotName, type Robot } from './robot';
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

/** Who plays a seat: a person, a CPU at one of the game's levels, or a CPU with a rating, which may be a robot. */
export type PlayerKind =
  | { readonly kind: typeof HUMAN | typeof REMOTE }
  | { readonly kind: 'level'; readonly level: string }
  | { readonly kind: 'rating'; readonly rating: number; readonly robot?: string };

export type Player = PlayerKind & { readonly name: string };

/** A player as files and JSON lines hold one. `kind` is `human`, `remote`, a level such as `hard`, or a rating such as `1200`. */
export interface WrittenPlayer {
  readonly name: string;
  readonly kind: string;
  /** A robot's ID. Its `kind` is its rating, which is all that a reader who does not know the robot needs. */
  readonly robot?: string;
}

export const LOWEST_RATING = 400;

export const robotKind = ({ id, rating }: Robot): PlayerKind => ({ kind: 'rating', rating, robot: id });

export const robotIdOf = (player: PlayerKind): string | undefined =>
  player.kind === 'rating' ? player.robot : undefined;

/** The first robot among the players. */
export const robotAmong = (
  { robots = [] }: Rules<GameTypes>,
  players: readonly PlayerKind[],
): Robot | undefined => robots.find(({ id }) => players.some((player) => robotIdOf(player) === id));

/** Undefined unless a player of this game can be of that kind. */
export function parseKind(
  { levels, ratings, robots }: Rules<GameTypes>,
  written: string,
): PlayerKind | undefined {
  const robot = robots?.find(({ id }) => id === written);
  if (robot) return robotKind(robot);
  if (written === HUMAN || written === REMOTE) return { kind: written };
  if (levels.includes(written)) return { kind: 'level', level: written };
  const rating = /^[1-9]\d*$/.test(written) ? Number(written) : 0;
  return rating >= LOWEST_RATING && rating <= ratings.highest ? { kind: 'rating', rating } : undefined;
}

const levelOrRating = (player: PlayerKind): string | number =>
  player.kind === 'level' ? player.level : player.kind === 'rating' ? player.rating : player.kind;

/** A CPU's robot, level or rating, as its brain takes it. */
export const strengthOf = (player: PlayerKind): string | number => robotIdOf(player) ?? levelOrRating(player);

/** As `--p2` takes it. */
export const formatKind = (player: PlayerKind): string => String(strengthOf(player));

export const describeKind = (player: PlayerKind): Text =>
  player.kind === 'rating' && player.robot ? text.robot(player.rating) : text.kind(formatKind(player));

export function formatPlayer(player: Player): WrittenPlayer {
  const robot = robotIdOf(player);
  return { name: player.name, kind: String(levelOrRating(player)), ...(robot && { robot }) };
}

/** Refuses a kind that this game does not have. A robot that it does not have is the plain CPU of that rating. */
export const parsePlayers = (rules: Rules<GameTypes>, written: readonly WrittenPlayer[]): Player[] =>
  written.map(({ name, kind, robot }, seat) => {
    const parsed = parseKind(rules, kind);
    insist(parsed, text.unknownKind(seat, [HUMAN, ...rules.levels]));
    const isRobot = parsed.kind === 'rating' && rules.robots?.some(({ id }) => id === robot);
    return { name: printable(name), ...parsed, ...(isRobot && { robot }) };
  });

export const isHuman = ({ kind }: PlayerKind): boolean => kind === HUMAN;

export const isCpu = ({ kind }: PlayerKind): boolean => kind === 'level' || kind === 'rating';

/** A human who takes a CPU's seat does not keep its default name. A robot neither takes a name nor leaves its own. */
export function withKind(player: Player, kind: PlayerKind): Player {
  const losesName =
    robotIdOf(player) || robotIdOf(kind) || (isHuman(kind) && /^CPU( \d)?$/.test(player.name));
  return { ...kind, name: losesName ? '' : player.name };
}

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
    const robot = robotIdOf(player);
    const cpu = robot ? robotName(robot) : 'CPU';
    const numbered = (number: number): string =>
      isCpu(player) ? `${cpu} ${number}` : text.defaultName(number)[language];
    const favourite = isCpu(player)
      ? (robot || !players.every(isCpu)) && cpu
      : isHuman(player) && preferred[seat];
    const isFree = (name: string): boolean => !taken.some((other) => sameName(other, name));
    taken[seat] = [favourite || numbered(seat + 1), numbered(seat + 1)].find(isFree) ?? numbered(2 - seat);
    return { ...player, name: taken[seat] };
  });
}
