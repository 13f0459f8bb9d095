import { insist, type Wording } from '../../basics';
import { withOne, type LobbyCommand, type LobbyCommands, type LobbySession } from '../lines/session';
import { linesText } from '../lines/text';
import type { Lobby } from '../lobby';
import { clubText } from '../text';
import { silence } from './order';

export function chatCommands(session: LobbySession): LobbyCommands {
  const { lobby, output } = session;
  const mute =
    (isMuted: boolean): LobbyCommand =>
    (words) => {
      insist(words.length === 0, linesText.muteTakesNone);
      return output.mute(isMuted);
    };
  const silencing = (key: string, silenced: boolean): LobbyCommand =>
    withOne('MEMBER', (member) => {
      silence(lobby.organiser, member, silenced);
      return session.report({ [key]: member }, clubText.done);
    });
  return {
    say: (_, rest) => lobby.club.chat.say(lobby.id, rest),
    mute: mute(true),
    unmute: mute(false),
    silence: silencing('silenced', true),
    unsilence: silencing('unsilenced', false),
  };
}

/** What `help` says of these commands. */
export const chatHelp: (lobby: Lobby) => Wording[] = () => [];

/** What the lobby says of the chat in `plain`. */
export const chatLobbyLines: (lobby: Lobby, isOnEntry: boolean) => Wording[] = () => [];
