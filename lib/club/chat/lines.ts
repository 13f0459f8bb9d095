import { chatText, type SpokenLine } from '../../app';
import { formatTime, insist, join, present, sentences, type Wording } from '../../basics';
import { quote, repeatChat } from '../../line-mode/chat';
import { inEnglish, parseWords, switchIn, withOne } from '../lines/session';
import type { LobbyCommand, LobbyCommands, LobbySession } from '../lines/session';
import type { Lobby } from '../lobby';
import { clubText } from '../text';
import { block, report, unblock } from './blocking';
import { CHAT_LIMITS } from './limits';
import {
  closeReport,
  deleteLines,
  describeLine,
  readRecord,
  silence,
  switchChat,
  waitingReports,
} from './moderation';
import { clubChatText as text } from './text';

function wholeNumber(word = ''): number {
  insist(/^\d{1,15}$/.test(word), text.needsNumber);
  return Number(word);
}

const isoDate = (at: number): string => new Date(at).toISOString();

export function chatCommands(session: LobbySession): LobbyCommands {
  const { lobby, output } = session;
  const { club } = lobby;
  const zone = (): string | undefined => session.invocationFor().context.timeZone;

  /** A removed member too, whose lines are still in the record, and who may still be blocked. */
  const anyMember = (typed: string): number => club.store.members.named(typed, { evenRemoved: true }).id;

  /** What members wrote is quoted under its heading, so that it cannot pass for one. */
  async function printQuoted<T extends SpokenLine>(
    lines: readonly T[],
    heading: (line: T) => Wording,
    ending: Wording[],
  ): Promise<void> {
    await Promise.all([
      ...lines.flatMap((line) => [output.lines([heading(line)]), quote(output, line)]),
      output.lines(ending),
    ]);
  }

  function printRecord(words: string[]): Promise<void> {
    const { organiser } = lobby;
    const { MEMBER: name, before } = parseWords(words, '[MEMBER]', { before: { takes: 'text' } });
    const { lines, earlier } = readRecord(
      organiser,
      name ? anyMember(name) : undefined,
      before ? wholeNumber(before) : undefined,
    );
    const chatLog = lines.map(({ number, at, game, name, isOrganiser, words, hidden }) => ({
      line: number,
      at: isoDate(at),
      in: game,
      by: name,
      organiser: isOrganiser,
      said: words,
      hidden,
    }));
    if (output.json) return output.object({ chatLog, earlier });
    const next = earlier && text.typeForEarlier(present('chat log', name, `--before ${earlier}`).join(' '));
    const timeZone = zone();
    return printQuoted(
      lines,
      (line) => describeLine(line, timeZone),
      present(next, lines.length === 0 && chatText.empty),
    );
  }

  function chat([typed, ...words]: string[], rest: string): Promise<void> {
    const action = inEnglish(typed);
    if (action === 'log') return printRecord(words);
    if (action === 'delete') {
      const { organiser } = lobby;
      const deleted = (words.length > 0 ? words : ['']).map(wholeNumber);
      deleteLines(organiser, deleted);
      return session.report({ deleted }, clubText.done);
    }
    const state = switchIn(rest);
    if (!state) return repeatChat(output, club.chat.linesFor(lobby.id), rest);
    switchChat(lobby.organiser, state === 'on');
    return session.report({ chatOn: club.chat.isOn }, club.chat.isOn ? text.isOn : text.isOff);
  }

  function reports([action, ...words]: string[]): Promise<void> {
    const { organiser } = lobby;
    if (action !== undefined) {
      insist(action === 'close' || inEnglish(action) === 'end', text.howToAnswer);
      const id = wholeNumber(parseWords(words, '<NUMBER>').NUMBER);
      closeReport(organiser, id);
      return session.report({ reportClosed: id }, clubText.done);
    }
    const all = waitingReports(organiser);
    const [oldest, timeZone] = [all.slice(0, CHAT_LIMITS.page), zone()];
    const listed = oldest.map(({ id, at, name, about, words }) => ({
      id,
      at: isoDate(at),
      by: name,
      about,
      said: words,
    }));
    if (output.json) return output.object({ reports: listed, waiting: all.length });
    return printQuoted(
      oldest,
      ({ id, about, at }) => join([text.reportAbout(id, about), formatTime(at, timeZone)], ', '),
      [all.length > 0 ? sentences(text.reports(all.length), text.howToAnswer) : text.noReports],
    );
  }

  function blocked(): Promise<void> {
    const names = club.chat.blocks.of(lobby.id).map((member) => club.nameOf(member));
    return session.report(
      { blocks: names },
      names.length > 0 ? text.youBlocked(names.join(', ')) : text.noneBlocked,
    );
  }

  const mute =
    (isMuted: boolean): LobbyCommand =>
    (words) => {
      insist(words.length === 0, text.muteTakesNone);
      return output.mute(isMuted);
    };
  const silencing = (key: string, silenced: boolean): LobbyCommand =>
    withOne('MEMBER', (member) => {
      silence(lobby.organiser, member, silenced);
      return session.report({ [key]: member }, clubText.done);
    });
  const named = (name: string): number => club.store.members.named(name).id;
  return {
    say: (_, rest) => club.chat.say(lobby.id, rest),
    chat,
    reports,
    blocked,
    block: withOne('MEMBER', (name) => session.report({ blocked: name }, block(lobby, named(name)))),
    unblock: withOne('MEMBER', (name) =>
      session.report({ unblocked: name }, unblock(lobby, anyMember(name))),
    ),
    report(words, rest) {
      const { MEMBER: name } = parseWords(words.slice(0, 1), '<MEMBER>');
      return session.report({ reported: name }, report(lobby, named(name), rest.replace(/^\S+/, '')));
    },
    mute: mute(true),
    unmute: mute(false),
    silence: silencing('silenced', true),
    unsilence: silencing('unsilenced', false),
  };
}

/** What `help` says of these commands. */
export const chatHelp = ({ member }: Lobby): Wording[] =>
  present(text.help, member.isOrganiser && text.organiserHelp);

/** What the lobby says of the chat in `plain`. */
export function chatLobbyLines({ club: { chat }, member }: Lobby, isOnEntry: boolean): Wording[] {
  const reports = member.isOrganiser && chat.reports.waiting.length;
  return present(
    reports && sentences(text.reports(reports), text.typeReports),
    isOnEntry && sentences(!chat.isOn && text.isOff, text.kept(CHAT_LIMITS.days), text.typeChat),
  );
}
