// The changes to a club's members. Each edits the state, or throws a `Refusal`.
import { insist } from '../basics';
import { CLUB_LIMITS } from './limits';
import { isValidName, looksLike } from './names';
import type { PasswordHash } from './passwords';
import { activeMembers, memberNamed, type ClubState, type Member } from './state';
import { clubText as text } from './text';

export function addMember(
  state: ClubState,
  typed: string,
  password: PasswordHash,
  keys: readonly string[],
): Member {
  const name = typed.normalize();
  insist(isValidName(name), text.badName(CLUB_LIMITS.name));
  const twin = state.members.find((member) => looksLike(member.name, name));
  insist(!twin, text.nameTaken(twin?.name ?? ''));
  insist(activeMembers(state).length < CLUB_LIMITS.members, text.clubFull);
  const member = { name, password, keys: keys.slice(0, CLUB_LIMITS.keysOfMember), standings: {}, recent: [] };
  state.members.push(member);
  return member;
}

export function rememberKeys(state: ClubState, name: string, keys: readonly string[]): void {
  const member = memberNamed(state, name);
  member.keys = [...new Set([...keys, ...member.keys])].slice(0, CLUB_LIMITS.keysOfMember);
}

/** Also forgets the member's SSH keys, since whoever knew the old password may have added one. */
export function resetPassword(state: ClubState, name: string, password: PasswordHash): void {
  Object.assign(memberNamed(state, name), { password, keys: [] });
}

export function removeMember(state: ClubState, typed: string): void {
  const { name } = Object.assign(memberNamed(state, typed), { removed: true, keys: [] });
  state.challenges = state.challenges.filter(({ from, to }) => from !== name && to !== name);
}
