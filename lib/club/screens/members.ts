// Finding a member, their page, and what an organiser can do to them.
import { present } from '../../basics';
import { prompt, type DialogItem, type Scene } from '../../terminal';
import { memberChatItems } from '../chat/screens';
import { byName, describeMember } from '../describe';
import type { Section } from '../documents';
import { voidAllOf } from '../rulings';
import type { Member } from '../store/members';
import { memberSections } from '../tables';
import { clubText } from '../text';
import { archiveScene } from './archive';
import { openChallengeForm } from './forms';
import { pickerScene, type LiveItem } from './live-list';
import { pageWithActions } from './page';
import { asking, finish, secretScene, type ClubShell } from './shell';
import { screenText as text } from './text';

/** A row for each member, by name: first those who are free, then the others who are here, then the rest. */
export function memberEntries(
  { lobby: { club }, look }: ClubShell,
  entry: (member: Member) => Pick<LiveItem, 'choose'> & Partial<LiveItem>,
): LiveItem[] {
  const sorted = club.forAll('members, sorted', () => {
    const all = club.store.members.active.map((member) => ({ member, doing: club.activityOf(member.id) }));
    const order = ({ doing }: (typeof all)[number]): number => (doing === 'free' ? 0 : doing ? 1 : 2);
    return all.sort((a, b) => order(a) - order(b) || byName(a.member.name, b.member.name));
  });
  return sorted.map(({ member, doing }) => ({
    key: String(member.id),
    label: describeMember(member),
    foundBy: member.name,
    note: [clubText.activities[doing ?? 'away'], doing === 'free' ? look.good : look.muted],
    ...entry(member),
  }));
}

export function membersScene(app: ClubShell): Scene {
  const { lobby, look } = app;
  const open = ({ id }: Member): Pick<LiveItem, 'choose'> => ({
    choose: () => app.openMember(id),
  });
  const removed = (member: Member): LiveItem => ({
    key: String(member.id),
    label: member.name,
    note: [clubText.removed, look.bad],
    ...open(member),
  });
  const entries = (): LiveItem[] => {
    const all = memberEntries(app, open);
    const isOwn = ({ key }: LiveItem): boolean => key === String(lobby.id);
    return [
      ...all.filter((entry) => !isOwn(entry)),
      ...all.filter(isOwn).map((entry): LiveItem => ({ ...entry, note: [text.yourPage, look.muted] })),
      ...(lobby.member.isOrganiser ? lobby.club.store.members.removed.map(removed) : []),
    ];
  };
  return pickerScene(app, text.members, entries, '');
}

function organiserItems(app: ClubShell, { id, name, isRemoved, isOrganiser }: Member): DialogItem[] {
  const { organiser } = app.lobby;
  const isOther = id !== app.lobby.id;
  const rename = (typed: string): void => {
    organiser.rename(name, typed);
    app.pop();
    app.inform(clubText.renamed(typed));
  };
  const reset = (): void =>
    app.perform(organiser.resetPassword(name), (password) =>
      app.push(secretScene(app, name, clubText.newPassword(name, password))),
    );

  const ofActive = [
    asking(app, text.resetPassword, text.confirmReset(name), reset),
    isOrganiser
      ? { label: text.demote, choose: () => organiser.demote(name) }
      : asking(app, text.promote, text.confirmPromote(name), () => organiser.appoint(name)),
    asking(app, text.remove, clubText.confirmRemove(name), () => organiser.remove(name)),
  ];
  return present<DialogItem>(
    isRemoved && { label: text.restore, choose: () => organiser.restore(name) },
    {
      label: text.rename,
      choose: () =>
        app.push(prompt(app, { title: text.rename, typed: name, verb: text.save, submit: rename })),
    },
    ...(isOther && !isRemoved ? ofActive : []),
    asking(app, text.voidAll, clubText.confirmVoidAll(name), () =>
      app.perform(voidAllOf(organiser, id), () => app.inform(clubText.done)),
    ),
    isOther &&
      asking(app, text.erase, clubText.confirmErase(name), () => finish(app, () => organiser.erase(name))),
  );
}

export function memberScene(app: ClubShell, id: number): Scene {
  const { lobby } = app;
  const { club } = lobby;
  const member = (): Member => club.store.members.get(id);
  const actions = (): DialogItem[] => {
    const isOther = id !== lobby.id && !member().isRemoved;
    const live = club.games.liveGameOf(id) ?? club.games.of(id).find(({ match }) => match.played > 0);
    return present<DialogItem>(
      isOther && { label: text.challengeThem, choose: () => openChallengeForm(app, member().name) },
      isOther && live && { label: text.watch, choose: () => app.openGame(live.match.id) },
      { label: text.finished, choose: () => app.push(archiveScene(app, member().name, { member: id })) },
      ...(isOther ? memberChatItems(app, member()) : []),
      ...(lobby.member.isOrganiser ? organiserItems(app, member()) : []),
    );
  };
  const sections = (): Section[] =>
    club.forAll(`member ${id} for ${lobby.id}`, () => memberSections(club, member(), lobby.id));
  return pageWithActions(app, () => member().name, sections, actions);
}
