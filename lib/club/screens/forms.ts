// The scenes that open from the lobby: challenges, the organiser's menu and the standings.
import { Choices, clockField, seriesField, starterField } from '../../app';
import { clamp, present } from '../../basics';
import { parseTerms, type GameTypes } from '../../game';
import { onlineText } from '../../online/text';
import { rushText } from '../../study';
import { dialog, directionOf, onKey, yesOrNo, type FormField, type Input, type Scene } from '../../terminal';
import { describeReceived } from '../describe';
import { ANYONE, type Challenge } from '../store/challenges';
import { runsSection, standingsSection } from '../tables';
import { clubText } from '../text';
import { pageScene } from './page';
import { askGame, finish, type ClubShell } from './shell';
import { screenText as text } from './text';

export const casualField = (choices: Choices<GameTypes>): FormField =>
  choices.field('casual', text.counts, ['', 'true'], (casual) => (casual ? text.isCasual : text.isRated));

/** Without `member`, the challenge is to anyone. */
export function openChallengeForm(app: ClubShell, member?: string): void {
  const title = member ? text.challenge(member) : text.challengeAnyone;
  askGame(app, title, (game) => {
    const choices = new Choices(app, 'challenge');
    const first = starterField(choices, () => [onlineText.you, member ?? text.whoeverAccepts]);
    const fields = [
      clockField(choices),
      first,
      ...choices.setupFields(),
      seriesField(choices),
      casualField(choices),
    ];
    choices.open(title, fields, (flags) => {
      const terms = parseTerms(app.game, flags, 2);
      if (member) finish(app, () => app.lobby.challenge(member, game, terms), clubText.challengeSent(member));
      else finish(app, () => app.lobby.seek(game, terms), clubText.seekSent);
    });
  });
}

export function answerChallenge(app: ClubShell, challenge: Challenge): void {
  const { lobby } = app;
  const from = lobby.club.nameOf(challenge.from);
  const accept = { label: text.accept, choose: () => app.openGame(lobby.accept(from)) };
  const decline = { label: text.decline, choose: () => lobby.decline(from) };
  const heading = { title: describeReceived(lobby.club, challenge), message: lobby.show(challenge) };
  const answers =
    challenge.to === ANYONE
      ? yesOrNo(accept)
      : [{ label: text.later, command: 'quit' as const }, ...yesOrNo(accept, decline)];
  app.push(dialog(app, heading, answers));
}

export function standingsScene(app: ClubShell): Scene {
  const { club } = app.lobby;
  const { standings } = club.store;
  let { season } = standings;
  let game = 0;
  let showsRuns = false;
  const turn = (input: Input): number => (season = clamp(season + directionOf(input), 1, standings.season));
  const other = (): (typeof club.programs)[number] => club.programs[(game + 1) % club.programs.length];
  return pageScene(
    app,
    text.standings,
    () => [(showsRuns ? runsSection : standingsSection)(club, club.programs[game].game.id, season)],
    () =>
      present(
        onKey('next', other().game.title, () => (game = club.programs.indexOf(other()))),
        onKey('filter', showsRuns ? text.standings : rushText.rush, () => void (showsRuns = !showsRuns)),
        !showsRuns && standings.season > 1 && onKey('left right', text.season, turn),
      ),
  );
}
