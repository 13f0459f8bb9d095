import { groupsOf, insist, present, say, sentences, type Language, type Text } from '../../basics';
import { newCode } from '../../online/link/invite';
import type { Club } from '../club';
import type { ClubFile } from '../documents';
import { CLUB_LIMITS } from '../limits';
import { isValidName, plainName } from '../names';
import type { Organiser } from '../organiser';
import { hashPassword, type PasswordHash } from '../passwords';
import { clubText } from '../text';
import { groupOf, parseGroup, pupilsOf, storeGroup } from './groups';
import { perClub } from './per-club';
import { CLASS_LIMITS, classText as text } from './text';

const CUT_LINE = '- '.repeat(32).trimEnd();
const MOST_FAULTS_NAMED = 5;

interface Secret {
  readonly password: string;
  readonly hash: PasswordHash;
}

/** The passwords of those who were enrolled lately, by member. They never reach the disk. */
const secretsOf = perClub(() => new Map<number, Secret>());

/** Why an organiser cannot give this name, if so. It may look like another. */
export function faultOf(club: Club, name: string): Text | undefined {
  if (name.length > CLUB_LIMITS.name) return text.longName;
  if (!isValidName(name)) return text.invalidName;
  return club.store.members.find(name) && text.takenName;
}

/** The names without repeats. Throws a `Refusal` that names those that cannot be given. */
export function checkNames(club: Club, listed: readonly string[]): string[] {
  const names = groupsOf(listed, plainName).map(([first]) => first);
  insist(names.length > 0, text.noNames);
  insist(names.length <= CLASS_LIMITS.namesAtOnce, text.tooManyNames);
  const faults = names.flatMap((name) =>
    present(faultOf(club, name)).map((fault) => text.fault(name, fault)),
  );
  const rule =
    names.some((name) => faultOf(club, name) === text.invalidName) && clubText.badName(CLUB_LIMITS.name);
  insist(faults.length === 0, sentences(...faults.slice(0, MOST_FAULTS_NAMED), text.nobodyEnrolled, rule));
  insist(club.store.members.active.length + names.length <= CLUB_LIMITS.members, clubText.clubFull);
  return names;
}

/** Makes members of all the names, or of none. Rejects with a `Refusal`. */
export async function enrol(
  organiser: Organiser,
  listed: readonly string[],
  typedGroup?: string,
  signal?: AbortSignal,
): Promise<{ name: string; password: string }[]> {
  const { club } = organiser;
  const { members } = club.store;
  const group = parseGroup(club, typedGroup);
  const pupils: (Secret & { name: string })[] = [];
  // One at a time, so that a newcomer's password does not wait behind the whole list.
  for (const name of checkNames(club, listed)) {
    const password = newCode();
    pupils.push({ name, password, hash: await hashPassword(password) });
    insist(!signal?.aborted, text.nobodyEnrolled);
  }
  // Someone may have taken a name meanwhile.
  const names = checkNames(club, listed);
  const ids = organiser.change(`enrolled ${names.join(', ')}`, () =>
    pupils.map(({ name, hash }) => {
      const id = members.add(name, hash);
      members.set(id, 'welcomed');
      storeGroup(club, id, group);
      return id;
    }),
  );
  const secrets = secretsOf(club);
  pupils.forEach(({ password, hash }, index) => secrets.set(ids[index], { password, hash }));
  setTimeout(() => ids.forEach((id) => secrets.delete(id)), CLASS_LIMITS.slipsMinutes * 60_000).unref();
  return pupils.map(({ name, password }) => ({ name, password }));
}

/** A slip for each pupil whose first password is still known and still right. Throws a `Refusal` if there is none. */
export function slipsFile({ club }: Organiser, language: Language, group?: string): ClubFile {
  const slips = pupilsOf(club, group).flatMap(({ id, name, password }) => {
    const secret = secretsOf(club).get(id);
    if (!secret || secret.hash.hash !== password?.hash) return [];
    const heading = [club.store.facts.name, groupOf(club, id)].filter(Boolean).join(', ');
    const lines = present(
      text.slip(name, secret.password),
      club.link && text.slipLink(club.link),
      text.slipSsh(club.sshLine(name)),
    );
    return [CUT_LINE, heading, ...lines.map((line) => say(line, language)), ''];
  });
  insist(slips.length > 0, text.noSlips);
  const content = `${[...slips, CUT_LINE].join('\n')}\n`;
  return { name: 'slips.txt', content, line: group ? `slips --group ${group}` : 'slips' };
}
