import { quotedRows } from '../../app';
import { formatTime, present } from '../../basics';
import { chatScene, drawChat } from '../../play/chat';
import { playText } from '../../play/text';
import { dialog, keysText, onCommand, onKey, prompt } from '../../terminal';
import type { DialogItem, KeyRow, Window } from '../../terminal';
import { pickerScene, type LiveItem } from '../screens/live-list';
import { finish, openMenu, type ClubShell } from '../screens/shell';
import type { Member } from '../store/members';
import { clubText } from '../text';
import { block, report, unblock } from './blocking';
import { closeReport, silence, switchChat, waitingReports, type ShownReport } from './moderation';
import { recordScene } from './record-scene';
import { clubChatText as text } from './text';

export function drawLobbyChat({ lobby, look }: ClubShell, box: Window): void {
  const { chat } = lobby.club;
  drawChat(
    box.box(chat.isOn ? playText.chat : text.offTitle, look.muted),
    chat.linesFor(lobby.id, box.height),
  );
}

export const lobbyChatKeys = (app: ClubShell): KeyRow[] => [onCommand('chat', () => openChat(app))];

function openChat(app: ClubShell): void {
  const {
    club: { chat },
    id,
  } = app.lobby;
  const scene = chatScene(app, {
    lines: () => chat.linesFor(id),
    say: (words) => chat.say(id, words),
    note: () => chat.note,
  });
  app.push({ ...scene, keys: () => [...scene.keys(), onKey('tab', text.blockKey, () => openBlocks(app))] });
}

/** Lists those who have written lately, and then those who are blocked. */
function openBlocks(app: ClubShell): void {
  const { club, id } = app.lobby;
  const { chat } = club;
  const entry = (other: number): LiveItem => ({
    key: String(other),
    label: club.nameOf(other),
    note: chat.blocks.has(id, other) ? [text.isBlocked, app.look.bad] : undefined,
    choose: () => openMenu(app, club.nameOf(other), memberChatItems(app, club.store.members.get(other))),
  });
  const entries = (): LiveItem[] => {
    const speakers = chat.linesFor(id).flatMap(({ member, isOwn }) => (isOwn ? [] : member));
    return [...new Set([...speakers.reverse(), ...chat.blocks.of(id)])].map(entry);
  };
  app.push(pickerScene(app, text.blockTitle, entries, text.nobodyToBlock));
}

/** For the menu of a member's page. */
export function memberChatItems(app: ClubShell, member: Member): DialogItem[] {
  const { lobby } = app;
  const { id, name } = member;
  const isOther = id !== lobby.id && !member.isRemoved;
  const submit = (words: string): void => {
    app.inform(report(lobby, id, words));
    app.pop();
  };
  const askWhy = (): void =>
    app.push(prompt(app, { title: text.report, message: text.askWhy(name), verb: keysText.send, submit }));
  return present(
    lobby.club.chat.blocks.has(lobby.id, id)
      ? { label: text.unblock, choose: () => app.inform(unblock(lobby, id)) }
      : isOther && { label: text.block, choose: () => app.inform(block(lobby, id)) },
    isOther && { label: text.report, choose: askWhy },
    ...(lobby.member.isOrganiser ? orderItems(app, member) : []),
  );
}

function orderItems(app: ClubShell, { id, name, isSilenced, isRemoved }: Member): DialogItem[] {
  const choose = (): void => {
    silence(app.lobby.organiser, name, !isSilenced);
    app.inform(clubText.done);
  };
  return present(
    { label: text.theirLines, choose: () => app.push(recordScene(app, id)) },
    id !== app.lobby.id && !isRemoved && { label: isSilenced ? text.unsilence : text.silence, choose },
  );
}

function openReports(app: ClubShell): void {
  const { club, organiser } = app.lobby;
  const entry = (one: ShownReport): LiveItem => {
    const title = text.reportAbout(one.id, one.about);
    const close = { label: text.closeReport, choose: () => closeReport(app.lobby.organiser, one.id) };
    const page = { label: text.theirPage, choose: () => app.openMember(one.reported) };
    const choose = (): void => {
      const message = quotedRows(one, app.locale, Infinity).join('');
      app.push(
        dialog(app, { title, message }, [
          ...orderItems(app, club.store.members.get(one.reported)),
          close,
          page,
        ]),
      );
    };
    return {
      key: String(one.id),
      label: title,
      note: [formatTime(one.at, app.context.timeZone), app.look.muted],
      choose,
    };
  };
  app.push(pickerScene(app, text.organise, () => waitingReports(organiser).map(entry), text.noReports));
}

/** For the organiser's menu. */
export function chatItems(app: ClubShell): DialogItem[] {
  const { chat } = app.lobby.club;
  function choose(): void {
    const { isOn } = chat;
    openMenu(app, text.organise, [
      { label: text.record, choose: () => app.push(recordScene(app)) },
      { label: text.reports(chat.reports.waiting.length), choose: () => openReports(app) },
      {
        label: isOn ? text.switchOff : text.switchOn,
        choose: () => finish(app, () => switchChat(app.lobby.organiser, !isOn)),
      },
    ]);
  }
  return [{ label: text.organise, choose }];
}

/** The lobby's row for an organiser, while reports wait. */
export function reportEntries(app: ClubShell): LiveItem[] {
  const { club, member } = app.lobby;
  const count = member.isOrganiser && club.chat.reports.waiting.length;
  return present(count && { key: 'reports', label: text.reports(count), choose: () => openReports(app) });
}
