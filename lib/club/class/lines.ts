import type { Wording } from '../../basics';
import type { LobbyCommands, LobbySession } from '../lines/session';
import type { Lobby } from '../lobby';

export const classCommands: (session: LobbySession) => LobbyCommands = () => ({});

/** What `help` says of these commands. */
export const classHelp: (lobby: Lobby) => Wording[] = () => [];

/** What the lobby says first in `plain`. */
export const homeworkLines: (lobby: Lobby) => Wording[] = () => [];
