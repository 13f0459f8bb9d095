import { present } from '../../basics';
import { dialog, prompt, type DialogItem } from '../../terminal';
import { chatItems } from '../chat/screens';
import { classItems } from '../class/screens';
import { clubText } from '../text';
import { openTournamentForm } from '../tournaments/form';
import { tournamentText } from '../tournaments/text';
import { membersScene } from './members';
import { asking, finish, openMenu, secretScene, type ClubShell } from './shell';
import { screenText as text } from './text';

export function openOrganiserMenu(app: ClubShell): void {
  const { club, organiser } = app.lobby;
  const { notice, joining, code } = club.store.facts;
  const announce = (words: string): void =>
    finish(app, () => organiser.announce(words), words ? clubText.done : clubText.announcementCleared);
  const askAnnouncement = (): void =>
    app.push(
      prompt(app, { title: text.announce, message: text.askAnnouncement, verb: text.save, submit: announce }),
    );
  const switched = joining === 'on' ? 'off' : 'on';
  const joiningItems: DialogItem[] = [
    {
      label: text.switchJoining[switched],
      choose: () => finish(app, () => organiser.setJoining(switched), clubText.joining[switched]),
    },
    asking(app, text.changeCode, text.confirmNewCode, () =>
      app.push(secretScene(app, text.changeCode, clubText.newCode(organiser.changeCode()))),
    ),
  ];
  const joiningState = joining === 'on' ? text.codeIs(code, club.link) : clubText.joining.off;
  openMenu(
    app,
    text.organise,
    present<DialogItem>(
      { label: tournamentText.newTournament, choose: () => openTournamentForm(app) },
      ...classItems(app),
      notice
        ? {
            label: text.announcement,
            choose: () =>
              openMenu(app, text.announcement, [
                { label: text.announce, choose: askAnnouncement },
                { label: text.clearAnnouncement, choose: () => announce('') },
              ]),
          }
        : { label: text.announce, choose: askAnnouncement },
      { label: text.members, choose: () => app.push(membersScene(app)) },
      ...chatItems(app),
      {
        label: text.joining,
        choose: () => app.push(dialog(app, { title: text.joining, message: joiningState }, joiningItems)),
      },
      asking(app, text.newSeason, clubText.confirmSeason, () => finish(app, () => organiser.startSeason())),
    ),
  );
}
