import { groupsOf, insist, visible } from '../../basics';
import type { Club } from '../club';
import type { Organiser } from '../organiser';
import type { Member } from '../store/members';
import { perClub } from './per-club';
import { CLASS_LIMITS, classText as text } from './text';

/** It needs no quotes in a shell, where it is part of the line that saves a file. */
const GROUP_NAME = /^[\p{L}\d][\p{L}\d°._-]*$/u;
const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
const asGroupName = (typed: string): string => visible(typed).normalize().replaceAll(' ', '-');

const groupsByMember = perClub(({ store: { db } }) => {
  const rows = db.all<{ member: number; name: string }>('SELECT * FROM pupil_groups');
  return new Map<number, string | undefined>(rows.map(({ member, name }) => [member, name]));
});

export const groupOf = (club: Club, member: number): string | undefined => groupsByMember(club).get(member);

/** The members who are not organisers, by group and then by name. */
export function pupilsOf(club: Club, group?: string): Member[] {
  const inOrder = (a: Member, b: Member): number =>
    collator.compare(groupOf(club, a.id) ?? '', groupOf(club, b.id) ?? '') ||
    collator.compare(a.name, b.name);
  return club
    .forAll('pupils', () => club.store.members.active.filter(({ isOrganiser }) => !isOrganiser).sort(inOrder))
    .filter(({ id }) => !group || groupOf(club, id) === group);
}

/** A group exists for as long as a pupil is in it. */
export const groupNames = (club: Club): string[] =>
  groupsOf(pupilsOf(club), ({ id }) => groupOf(club, id) ?? '').flatMap(
    ([{ id }]) => groupOf(club, id) ?? [],
  );

const findGroup = (club: Club, typed: string): string | undefined =>
  groupNames(club).find((name) => collator.compare(name, asGroupName(typed)) === 0);

/** An existing group, in any letter case, or none if nothing is typed. Throws a `Refusal`. */
export function groupNamed(club: Club, typed = ''): string | undefined {
  const group = findGroup(club, typed);
  insist(group || !typed, text.noSuchGroup(typed, groupNames(club)));
  return group;
}

/** The same for a group that may be new. */
export function parseGroup(club: Club, typed = ''): string | undefined {
  const name = findGroup(club, typed) ?? asGroupName(typed);
  insist(!typed || (GROUP_NAME.test(name) && name.length <= CLASS_LIMITS.groupName), text.badGroup(typed));
  return name || undefined;
}

/** To be called in a transaction. */
export function storeGroup(club: Club, member: number, group: string | undefined): void {
  const { db } = club.store;
  if (group) db.run('REPLACE INTO pupil_groups VALUES (?, ?)', [member, group]);
  else db.run('DELETE FROM pupil_groups WHERE member = ?', member);
  db.afterCommit(() => groupsByMember(club).set(member, group));
}

/** With no group typed, they leave theirs. */
export function moveToGroup(organiser: Organiser, names: readonly string[], typed?: string): void {
  const { club } = organiser;
  const group = parseGroup(club, typed);
  const members = names.map((name) => club.store.members.named(name));
  for (const { name, isOrganiser } of members) insist(!isOrganiser, text.notAPupil(name));
  organiser.change(`put ${members.map(({ name }) => name).join(', ')} in ${group ?? 'no group'}`, () => {
    for (const { id } of members) storeGroup(club, id, group);
  });
}
