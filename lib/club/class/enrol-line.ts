import { attempt, insist, Refusal } from '../../basics';
import { splitLine } from '../../line-mode/line-mode';
import type { Club } from '../club';
import { wordsOf, type ClubInvocation, type LobbySession } from '../lines/session';
import { checkNames, enrol, faultOf, slipsFile } from './enrolment';
import { parseGroup } from './groups';
import { isTable, namesIn } from './name-list';
import { CLASS_LIMITS, classText as text } from './text';

const GROUP_FLAG = /(?:^|\s)--group(?:[\s=]+(?:"([^"]*)"|(\S+))|$)/;
/** Leaves room for blank lines. */
const MOST_LINES = 4 * CLASS_LIMITS.namesAtOnce;

/** Reads up to a line with a full stop. A lost connection must not enrol half a list. */
async function readList({ input }: ClubInvocation): Promise<string[]> {
  const lines: string[] = [];
  for (;;) {
    const line = (await input.take()) ?? 'quit';
    if (line.trim() === '.') break;
    insist(splitLine(line)[0] !== 'quit', text.nobodyEnrolled);
    insist(lines.push(line) <= MOST_LINES, text.tooManyNames);
  }
  const list = lines.join('\n');
  return namesIn(list, isTable(list) ? 'line' : 'cell');
}

/** The good names are kept while the others are put right. */
async function askNames(club: Club, invocation: ClubInvocation, kept: string[] = []): Promise<string[]> {
  const { output } = invocation;
  await output.lines([kept.length > 0 ? text.othersKept(kept.length) : text.pasteLines]);
  const names = [...kept, ...(await readList(invocation))];
  const good = names.filter((name) => !faultOf(club, name));
  const refusal = attempt(() => checkNames(club, names));
  if (!(refusal instanceof Refusal) || good.length === names.length) return names;
  await output.refusal(refusal.text);
  return askNames(club, invocation, good);
}

/** Commas separate the names if there are any, and else spaces do. With no names, a person can paste a list. */
export async function enrolByLine(session: LobbySession, rest: string): Promise<void> {
  const { lobby, output } = session;
  const { club, organiser } = lobby;
  const [flag = '', quoted, bare] = GROUP_FLAG.exec(rest) ?? [];
  const [group, list] = [parseGroup(club, quoted ?? bare), rest.replace(flag, ' ').trim()];
  insist((group || !flag) && !/(^|\s)--/.test(list), text.enrolUsage);
  const names =
    list || output.json
      ? namesIn(/[,;\t]/.test(list) ? list : wordsOf(list).join('\n'))
      : await askNames(club, session.invocationFor());
  const enrolled = await enrol(organiser, names, group);
  const { line, name: file } = slipsFile(organiser, 'en', group);
  await session.page({ enrolled }, () => [
    {
      table: [text.enrolledColumns, ...enrolled.map(({ name, password }) => [name, password])],
      paragraphs: [
        text.enrolled(enrolled.length, names.length),
        `${club.sshLine(lobby.name)} plain ${line} > ${file}`,
      ],
    },
  ]);
}
