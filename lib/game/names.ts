import { join, type Wording } from '../basics';
import { truncate } from '../terminal';
import { describeKind, isCpu, type Player } from './player';
import { sessionText as text } from './text';

const NAME_WIDTH = 24;

/** A name that leaves room for the rest of a sentence. */
export const shortName = ({ name }: Pick<Player, 'name'>, width = NAME_WIDTH): string =>
  truncate(name, width, '…');

export const nameAndLevel = (player: Player): Wording =>
  isCpu(player) ? join([shortName(player), ' (', describeKind(player), ')']) : shortName(player);

export const describePlayers = (players: readonly Player[]): Wording =>
  join(players.map(nameAndLevel), text.versus);
