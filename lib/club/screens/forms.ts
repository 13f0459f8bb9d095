// The scenes that open from the lobby: challenges, the organiser's menu and the standings.
import { Choices, clockField, seriesField, starterField } from '../../app';
import type { Wording } from '../../basics';
import { parseTerms } from '../../game';
import { onlineText } from '../../online/text';
import { confirm, dialog, yesOrNo, type DialogItem, type Scene, type StyledText } from '../../terminal';
import { chatItems, memberChatItems } from '../chat/screens';
import { classItems } from '../class/screens';
import type { Challenge } from '../store/challenges';
import { leagueRows, standingsRows } from '../tables';
import { clubText } from '../text';
import { pickerScene, type LiveItem } from './live-list';
import { pageScene } from './page';
import { askGame, asking, finish, openMenu, secretScene, type ClubShell } from './shell';
import { screenText as text } from './text';

const byName = new Intl.Collator().compare;

/** Asks for another member, those who are here first. */
function askMember(app: ClubShell, title: Wording, use: (name: string) => void): void {
  const { lobby, look } = app;
  const entry =
    (note: StyledText) =>
    (name: string): LiveItem => ({ key: name, label: name, note, choose: () => use(name) });
  const sorted = (who: 'here' | 'away'): string[] =>
    lobby.club
      .forAll(`${who}, sorted`, () => lobby.namesOf(who).toSorted(byName))
      .filter((name) => name !== lobby.name);
  const entries = (): LiveItem[] => [
    ...sorted('here').map(entry([text.isHere, look.good])),
    ...sorted('away').map(entry([text.isAway, look.muted])),
  ];
  app.push(pickerScene(app, title, entries, text.nobodyElse));
}

export const openChallengeForm = (app: ClubShell): void =>
  askMember(app, text.challengeSomeone, (member) =>
    askGame(app, text.challenge(member), (game) => {
      const choices = new Choices(app, 'challenge');
      const first = starterField(choices, () => [onlineText.you, member]);
      const fields = [clockField(choices), first, ...choices.setupFields(), seriesField(choices)];
      choices.open(text.challenge(member), fields, (flags) => {
        const terms = parseTerms(app.game, flags, 2);
        finish(app, () => app.lobby.challenge(member, game, terms), clubText.challengeSent(member));
      });
    }),
  );

export function answerChallenge(app: ClubShell, challenge: Challenge): void {
  const { lobby } = app;
  const from = lobby.club.nameOf(challenge.from);
  const answers = yesOrNo(
    { label: text.accept, choose: () => app.openGame(lobby.accept(from)) },
    { label: text.decline, choose: () => lobby.decline(from) },
  );
  const heading = { title: clubText.challengesYou(from), message: lobby.show(challenge) };
  app.push(dialog(app, heading, [{ label: text.later, command: 'quit' }, ...answers]));
}

export function openOrganiserMenu(app: ClubShell): void {
  const { club, organiser } = app.lobby;
  const menu = (title: Wording, items: DialogItem[]): void => openMenu(app, title, items);
  const startLeague = (): void =>
    askGame(app, text.startLeague, (game) => {
      const choices = new Choices(app, 'league');
      choices.open(text.startLeague, [clockField(choices), ...choices.setupFields()], (flags) => {
        const choose = (): void =>
          finish(app, () => organiser.startLeague(game, parseTerms(app.game, flags, 2)));
        confirm(app, text.confirmLeague(app.lobby.members.length), { label: text.startLeague, choose });
      });
    });
  const manage = (member: string): void => {
    const reset = (): void =>
      app.perform(organiser.resetPassword(member), (password) =>
        app.push(secretScene(app, member, clubText.newPassword(member, password))),
      );

    menu(member, [
      ...memberChatItems(app, club.store.members.named(member)),
      asking(app, text.resetPassword, text.confirmReset(member), reset),
      asking(app, text.remove, text.confirmRemove(member), () => finish(app, () => organiser.remove(member))),
    ]);
  };
  const changeCode = (): void =>
    app.push(secretScene(app, text.changeCode, clubText.newCode(organiser.changeCode())));
  menu(text.organise, [
    club.store.leagues.latest?.isRunning
      ? asking(app, text.endLeague, text.confirmEndLeague, () => finish(app, () => organiser.endLeague()))
      : { label: text.startLeague, choose: startLeague },
    { label: text.members, choose: () => askMember(app, text.members, manage) },
    ...classItems(app),
    ...chatItems(app),
    asking(app, text.changeCode, text.confirmNewCode, changeCode),
  ]);
}

export const tablesScene = (app: ClubShell): Scene =>
  pageScene(app, text.standings, () =>
    app.lobby.club.forAll('tables', () => [
      { table: leagueRows(app.lobby.club) },
      ...app.lobby.club.programs.map(({ game }) => ({
        heading: game.title,
        table: standingsRows(app.lobby.club, game.id),
      })),
    ]),
  );
