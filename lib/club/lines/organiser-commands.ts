import { insist, type Text } from '../../basics';
import type { Organiser } from '../organiser';
import { rule, voidAllOf } from '../rulings';
import { RULINGS, type Ruling } from '../store/games';
import { clubText } from '../text';
import { tournamentJson } from '../tournaments/pages';
import { inEnglish, parseWords, switchIn, withOne } from './session';
import type { LobbyCommand, LobbyCommands, LobbySession } from './session';
import { linesText as text } from './text';

/** The lines with which an organiser keeps order. */
export function organiserCommands(session: LobbySession): LobbyCommands {
  const { lobby } = session;
  const { club } = lobby;
  const { members } = club.store;

  /** Reports `{ [key]: member }` once the action is done. */
  const toMember = (
    key: string,
    action: (organiser: Organiser, member: string) => void,
    question?: (name: string) => Text,
  ): LobbyCommand =>
    withOne('MEMBER', (member) => {
      const { organiser } = lobby;
      if (question) session.confirm(question(members.named(member, { evenRemoved: true }).name));
      action(organiser, member);
      return session.report({ [key]: member }, clubText.done);
    });

  async function setResult(id: string, ruling: Ruling): Promise<void> {
    await rule(lobby.organiser, [id], ruling);
    const { tournament } = club.games.get(id).stored;
    const json = tournament && tournamentJson(club, club.director.get(tournament));
    await session.report({ result: id, ruling, tournament: json }, clubText.done);
  }

  return {
    remove: toMember('removed', (organiser, member) => organiser.remove(member), clubText.confirmRemove),
    erase: toMember('erased', (organiser, member) => organiser.erase(member), clubText.confirmErase),
    restore: toMember('restored', (organiser, member) => organiser.restore(member)),
    promote: toMember('promoted', (organiser, member) => organiser.appoint(organiser.other(member).name)),
    demote: toMember('demoted', (organiser, member) => organiser.demote(organiser.other(member).name)),
    removed() {
      const names = lobby.organiser.club.store.members.removed.map(({ name }) => name);
      return session.report({ restorable: names }, names.join(', ') || clubText.nobodyRemoved);
    },
    rename(words) {
      const { MEMBER, NAME } = parseWords(words, '<MEMBER> <NAME>');
      lobby.organiser.rename(MEMBER, NAME);
      return session.report({ renamed: MEMBER, name: NAME }, clubText.renamed(NAME));
    },
    reset: withOne('MEMBER', async (member) => {
      const password = await lobby.organiser.resetPassword(member);
      await session.report({ reset: member, password }, clubText.newPassword(member, password));
    }),
    newcode() {
      const code = lobby.organiser.changeCode();
      return session.report({ code }, clubText.newCode(code));
    },
    joining: withOne('on|off', (typed) => {
      const joining = switchIn(typed);
      insist(joining, text.onOrOff);
      lobby.organiser.setJoining(joining);
      return session.report({ joining: joining === 'on' }, clubText.joining[joining]);
    }),
    announce(_, rest) {
      // An announcement comes back to the organiser as it does to everyone.
      return (
        lobby.organiser.announce(rest) || session.report({ announced: '' }, clubText.announcementCleared)
      );
    },
    void: withOne('ID', async (word) => {
      const { organiser } = lobby;
      if (/^\d/.test(word)) return setResult(word, 'void');
      const { id, name } = members.named(word, { evenRemoved: true });
      session.confirm(clubText.confirmVoidAll(name));
      return session.report({ voided: await voidAllOf(organiser, id) }, clubText.done);
    }),
    result(words) {
      const { ID, RESULT } = parseWords(words, '<ID> <RESULT>');
      const ruling = RULINGS.find((one) => one === inEnglish(RESULT));
      insist(ruling, text.whichResult);
      return setResult(ID, ruling);
    },
    newseason(words) {
      const { organiser } = lobby;
      parseWords(words, '');
      session.confirm(clubText.confirmSeason);
      organiser.startSeason();
      return session.report({ season: club.store.standings.season }, clubText.done);
    },
  };
}
