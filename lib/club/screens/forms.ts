// The scenes that open from the lobby: challenges, the organiser's menu and the standings.
import { Choices, clockField, seriesField, starterField } from '../../app';
import type { Wording } from '../../basics';
import { parseTerms } from '../../game';
import { onlineText } from '../../online/text';
import { alignColumns, BOLD, confirm, dialog, PLAIN, Scroller, yesOrNo } from '../../terminal';
import type { DialogItem, Scene, StyledText } from '../../terminal';
import { describeChallenge, leagueRows, standingsRows } from '../lobby';
import { Organiser } from '../organiser';
import { isLeagueRunning } from '../pairings';
import { findMember, type Challenge } from '../state';
import { clubText as text } from '../text';
import { pickerScene, type LiveItem } from './live-list';
import { askGame, secretScene, type ClubShell } from './shell';

/** Asks for another member, those who are here first. */
function askMember(app: ClubShell, title: Wording, use: (name: string) => void): void {
  const { lobby, look } = app;
  const entries = (): LiveItem[] =>
    lobby.members
      .filter(({ name }) => name !== lobby.name)
      .sort((a, b) => Number(b.online) - Number(a.online) || a.name.localeCompare(b.name))
      .map(({ name, online }) => ({
        key: name,
        label: name,
        note: online ? [text.isHere, look.good] : [text.isAway, look.muted],
        choose: () => use(name),
      }));
  app.push(pickerScene(app, title, entries, text.nobodyElse));
}

/** Waits for a change, and goes back to the lobby with `message`. */
const finish = (app: ClubShell, work: Promise<void>, message: Wording = text.done): void =>
  app.perform(work, () => {
    app.toLobby();
    app.inform(message);
  });

export const openChallengeForm = (app: ClubShell): void =>
  askMember(app, text.challengeSomeone, (member) =>
    askGame(app, text.challenge(member), (game) => {
      const choices = new Choices(app, 'challenge');
      const first = starterField(choices, () => [onlineText.you, member]);
      const fields = [clockField(choices), first, ...choices.setupFields(), seriesField(choices)];
      choices.open(text.challenge(member), fields, (flags) => {
        const terms = parseTerms(app.game, flags, 2);
        finish(app, app.lobby.challenge(member, game, terms), text.challengeSent(member));
      });
    }),
  );

export function answerChallenge(app: ClubShell, challenge: Challenge): void {
  const { lobby } = app;
  const { from } = challenge;
  const answers = yesOrNo(
    { label: text.accept, choose: () => app.perform(lobby.accept(from), (id) => app.openGame(id)) },
    { label: text.decline, choose: () => app.perform(lobby.decline(from)) },
  );
  const heading = { title: text.challengesYou(from), message: describeChallenge(lobby.club, challenge) };
  app.push(dialog(app, heading, [{ label: text.later, command: 'quit' }, ...answers]));
}

export function openOrganiserMenu(app: ClubShell): void {
  const { club, name } = app.lobby;
  const organiser = new Organiser(club, name);
  const asking = (label: Wording, question: Wording, choose: () => void): DialogItem => ({
    label,
    choose: () => confirm(app, question, { label, choose }),
  });
  const menu = (title: Wording, items: DialogItem[]): void => app.push(dialog(app, { title }, items));
  const startLeague = (): void =>
    askGame(app, text.startLeague, (game) => {
      const choices = new Choices(app, 'league');
      choices.open(text.startLeague, [clockField(choices), ...choices.setupFields()], (flags) =>
        finish(app, organiser.startLeague(game, parseTerms(app.game, flags, 2))),
      );
    });
  const manage = (member: string): void => {
    const isSilenced = Boolean(findMember(club.state, member)?.silenced);
    const reset = (): void =>
      app.perform(organiser.resetPassword(member), (password) =>
        app.push(secretScene(app, member, text.newPassword(member, password))),
      );
    const toggleSilence = (): void => finish(app, organiser.silence(member, !isSilenced));
    menu(member, [
      { label: isSilenced ? text.unsilence : text.silence, choose: toggleSilence },
      asking(text.resetPassword, text.confirmReset(member), reset),
      asking(text.remove, text.confirmRemove(member), () => finish(app, organiser.remove(member))),
    ]);
  };
  const changeCode = (): void =>
    app.perform(organiser.changeCode(), (code) =>
      app.push(secretScene(app, text.changeCode, text.newCode(code))),
    );
  menu(text.organise, [
    isLeagueRunning(club.state)
      ? asking(text.endLeague, text.confirmEndLeague, () => finish(app, organiser.endLeague()))
      : { label: text.startLeague, choose: startLeague },
    { label: text.members, choose: () => askMember(app, text.members, manage) },
    asking(text.changeCode, text.confirmNewCode, changeCode),
  ]);
}

const TABLES_WIDTH = 64;

/** The league's table and each game's standings, as they are at every frame. */
export function tablesScene({ lobby, look, locale }: ClubShell): Scene {
  const { club, name } = lobby;
  const scroller = new Scroller();
  const table = (heading: Wording, rows: Wording[][]): StyledText[][] => [
    [],
    [[heading, look.accent]],
    ...alignColumns(rows, locale).map((line, index): StyledText[] => [
      [line, index === 0 ? look.muted : rows[index][1] === name ? BOLD : PLAIN],
    ]),
  ];
  return {
    title: () => text.standings,
    keys: () => scroller.keys(),
    draw(body) {
      const { state, programs } = club;
      const league =
        state.league && text.leagueOf(club.program(state.league.game).game.title, isLeagueRunning(state));
      const standings = programs.flatMap(({ game }) => table(game.title, standingsRows(state, game.id)));
      const lines = [...(league ? table(league, leagueRows(state)) : []), ...standings].slice(1);
      scroller.draw(body.upTo(TABLES_WIDTH, lines.length + 2), lines, look);
    },
  };
}
