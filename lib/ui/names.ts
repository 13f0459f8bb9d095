import { isHuman, type Player } from '../core/player';
import { truncate } from '../screen/glyphs';
import { sessionText as text } from '../text/session';
import { join, type Wording } from '../text/text';

const NAME_WIDTH = 24;

/** A name that leaves room for the rest of a sentence. */
export const shortName = ({ name }: Player): string => truncate(name, NAME_WIDTH, '…');

export const nameAndLevel = (player: Player): Wording =>
  isHuman(player) ? shortName(player) : join([shortName(player), ' (', text.kind(player.kind), ')']);

export const describePlayers = (players: readonly Player[]): Wording =>
  join(players.map(nameAndLevel), text.versus);
