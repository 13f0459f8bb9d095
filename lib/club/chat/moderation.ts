// What an organiser does to keep order in the chat, for the full screen and line mode alike.
import type { NumberedLine, SpokenLine } from '../../app';
import { formatTime, insist, join, present, type Text, type Wording } from '../../basics';
import type { Organiser } from '../organiser';
import { CHAT_LIMITS } from './limits';
import type { StoredLine } from './log';
import type { Report } from './reports';
import { clubChatText as text } from './text';

export type RecordLine = StoredLine & NumberedLine;

export interface RecordPage {
  /** From the oldest. */
  readonly lines: readonly RecordLine[];
  /** The `before` of the page with earlier lines, if there is one. */
  readonly earlier?: number;
}

export function silence(organiser: Organiser, typed: string, silenced: boolean): void {
  const { id, name } = organiser.other(typed);
  organiser.change(`${silenced ? 'silenced' : 'unsilenced'} ${name}`, () =>
    organiser.club.store.members.set(id, 'silenced', silenced),
  );
}

export function switchChat(organiser: Organiser, isOn: boolean): void {
  const state = isOn ? 'on' : 'off';
  organiser.change(`switched the chat ${state}`, () => organiser.club.store.setFact('chat', state));
}

export function readRecord(
  { club: { chat } }: Organiser,
  member?: number,
  before = chat.log.lastNumber + 1,
): RecordPage {
  const found = chat.log.before(before, CHAT_LIMITS.page + 1, member);
  const lines = found.slice(-CHAT_LIMITS.page).map((line) => ({ ...line, ...chat.speaker(line.member) }));
  return { lines, earlier: found.length > lines.length ? lines[0].number : undefined };
}

/** A line's number, time and place, and why it is hidden. */
export const describeLine = ({ number, at, game, hidden }: StoredLine, zone?: string): Text =>
  join(
    present<Wording>(
      text.lineNumber(number),
      formatTime(at, zone),
      text.place(game),
      hidden && text.hidden[hidden],
    ),
    ', ',
  );

export function deleteLines(organiser: Organiser, numbers: readonly number[]): void {
  const { club } = organiser;
  const described = numbers.map((number) => {
    const line = club.chat.log.find(number);
    insist(line, text.noSuchLine(number));
    return `${number} by ${club.nameOf(line.member)}`;
  });
  organiser.change(`deleted from the chat line ${described.join(', ')}`, () => club.chat.hide(numbers));
}

export interface ShownReport extends Report, SpokenLine {
  readonly about: string;
}

export const waitingReports = ({ club }: Organiser): ShownReport[] =>
  club.chat.reports.waiting.map((report) => ({
    ...report,
    ...club.chat.speaker(report.member),
    about: club.nameOf(report.reported),
  }));

export function closeReport(organiser: Organiser, id: number): void {
  const report = waitingReports(organiser).find((one) => one.id === id);
  insist(report, text.noSuchReport(id));
  organiser.change(`closed the report of ${report.name} about ${report.about}`, () =>
    organiser.club.chat.reports.close(id),
  );
}
