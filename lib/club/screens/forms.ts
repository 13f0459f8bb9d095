// The scenes that open from the lobby: challenges, the organiser's menu and the standings.
import { Choices, clockField, seriesField, starterField } from '../../app';
import type { Wording } from '../../basics';
import { parseTerms } from '../../game';
import { onlineText } from '../../online/text';
import { alignColumns, BOLD, confirm, dialog, PLAIN, Scroller, yesOrNo } from '../../terminal';
import type { DialogItem, Scene, StyledText } from '../../terminal';
import { Organiser } from '../organiser';
import type { Challenge } from '../store/challenges';
import { leagueRows, standingsRows } from '../tables';
import { clubText } from '../text';
import { pickerScene, type LiveItem } from './live-list';
import { askGame, secretScene, type ClubShell } from './shell';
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

/** Makes a change, and goes back to the lobby with `message`. */
function finish(app: ClubShell, change: () => void, message: Wording = clubText.done): void {
  change();
  app.toLobby();
  app.inform(message);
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
  const { club, id } = app.lobby;
  const organiser = new Organiser(club, id);
  const asking = (label: Wording, question: Wording, choose: () => void): DialogItem => ({
    label,
    choose: () => confirm(app, question, { label, choose }),
  });
  const menu = (title: Wording, items: DialogItem[]): void => app.push(dialog(app, { title }, items));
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
    const { isSilenced } = club.store.members.named(member);
    const reset = (): void =>
      app.perform(organiser.resetPassword(member), (password) =>
        app.push(secretScene(app, member, clubText.newPassword(member, password))),
      );
    const toggleSilence = (): void => finish(app, () => organiser.silence(member, !isSilenced));
    menu(member, [
      { label: isSilenced ? text.unsilence : text.silence, choose: toggleSilence },
      asking(text.resetPassword, text.confirmReset(member), reset),
      asking(text.remove, text.confirmRemove(member), () => finish(app, () => organiser.remove(member))),
    ]);
  };
  const changeCode = (): void =>
    app.push(secretScene(app, text.changeCode, clubText.newCode(organiser.changeCode())));
  menu(text.organise, [
    club.store.leagues.latest?.isRunning
      ? asking(text.endLeague, text.confirmEndLeague, () => finish(app, () => organiser.endLeague()))
      : { label: text.startLeague, choose: startLeague },
    { label: text.members, choose: () => askMember(app, text.members, manage) },
    asking(text.changeCode, text.confirmNewCode, changeCode),
  ]);
}

const TABLES_WIDTH = 64;

interface TableLine {
  readonly words: Wording;
  readonly role?: 'heading' | 'columns';
  readonly member?: Wording;
}

/** The league's table and each game's standings, as they are at every frame. */
export function tablesScene({ lobby, look, locale }: ClubShell): Scene {
  const { club, name } = lobby;
  const scroller = new Scroller();
  const table = (heading: Wording, rows: Wording[][]): TableLine[] => [
    { words: '' },
    { words: heading, role: 'heading' },
    ...alignColumns(rows, locale).map((words, index): TableLine =>
      index === 0 ? { words, role: 'columns' } : { words, member: rows[index][1] },
    ),
  ];
  const allTables = (): TableLine[] => {
    const league = club.store.leagues.latest;
    const heading = league && text.leagueOf(club.program(league.game).game.title, league.isRunning);
    const standings = club.programs.flatMap(({ game }) => table(game.title, standingsRows(club, game.id)));
    return [...(heading ? table(heading, leagueRows(club)) : []), ...standings].slice(1);
  };
  const styles = { heading: look.accent, columns: look.muted };
  return {
    title: () => text.standings,
    keys: () => scroller.keys(),
    draw(body) {
      const lines = club
        .forAll(`tables ${JSON.stringify(locale)}`, allTables)
        .map(({ words, role, member }): StyledText[] => [
          [words, role ? styles[role] : member === name ? BOLD : PLAIN],
        ]);
      scroller.draw(body.upTo(TABLES_WIDTH, lines.length + 2), lines, look);
    },
  };
}
