import { chatPrompt, drawChat } from '../../play/panels';
import { playText } from '../../play/text';
import { onCommand, type DialogItem, type KeyRow, type Window } from '../../terminal';
import type { LiveItem } from '../screens/live-list';
import { finish, type ClubShell } from '../screens/shell';
import { screenText } from '../screens/text';
import type { Member } from '../store/members';
import { silence } from './order';

export const drawLobbyChat = ({ lobby, look }: ClubShell, box: Window): void =>
  drawChat(box.box(playText.chat, look.muted), lobby.club.chat.linesFor(lobby.id));

export const lobbyChatKeys = (app: ClubShell): KeyRow[] => [
  onCommand('chat', () => app.push(chatPrompt(app, (words) => app.lobby.club.chat.say(app.lobby.id, words)))),
];

/** For the menu of another member's page. */
export function memberChatItems(app: ClubShell, { name, isSilenced }: Member): DialogItem[] {
  const choose = (): void => finish(app, () => silence(app.lobby.organiser, name, !isSilenced));
  return app.lobby.member.isOrganiser
    ? [{ label: isSilenced ? screenText.unsilence : screenText.silence, choose }]
    : [];
}

/** For the organiser's menu. */
export const chatItems: (app: ClubShell) => DialogItem[] = () => [];

/** The lobby's rows for an organiser, while reports wait. */
export const reportEntries: (app: ClubShell) => LiveItem[] = () => [];
