// A member's password, keys and time zone, and what they are told or asked when they come.
import { present, type Wording } from '../../basics';
import { settingsScene } from '../../menus/settings';
import { confirm, dialog, onKey, prompt, Scroller, yesOrNo, type Scene } from '../../terminal';
import { describeKey, describeNotice } from '../describe';
import { CLUB_LIMITS } from '../limits';
import { clubText } from '../text';
import { pickerScene, type LiveItem } from './live-list';
import { secretScene, type ClubShell } from './shell';
import { screenText as text } from './text';

const NOTICES_WIDTH = 70;

function rememberScene(app: ClubShell): Scene {
  const remember = (): void => {
    app.account.remember();
    app.inform(clubText.remembered);
  };
  const answers = yesOrNo({ label: text.remember, choose: remember }, { label: text.dontRemember });
  return dialog(app, { title: text.remember, message: text.askRemember }, answers);
}

function keysScene(app: ClubShell): Scene {
  const { account } = app;
  const entries = (): LiveItem[] =>
    account.keys.map((key) => {
      const label = describeKey(key, account.ownKey);
      const forget = { label: text.forgetKey, choose: () => account.forget(key.fingerprint) };
      return { key: key.fingerprint, label, choose: () => confirm(app, label, forget) };
    });
  return pickerScene(app, text.keys, entries, clubText.noKeys);
}

export function openAccountMenu(app: ClubShell): void {
  const { account } = app;
  const ask =
    (title: Wording, message: Wording, submit: (typed: string) => void, typed?: string) => (): void =>
      app.push(prompt(app, { title, message, verb: text.save, submit, typed }));
  const changePassword = (chosen: string): void =>
    app.perform(account.changePassword(chosen), (password) => {
      app.pop();
      if (chosen) app.inform(clubText.passwordChanged);
      else app.push(secretScene(app, text.changePassword, clubText.yourPassword(password)));
    });
  const setTimeZone = (typed: string): void => {
    account.setTimeZone(typed);
    app.pop();
    app.inform(clubText.timeZoneIs(account.timeZone));
  };
  const items = present(
    { label: text.settings, choose: () => app.push(settingsScene(app)) },
    {
      label: text.changePassword,
      choose: ask(text.changePassword, text.askPassword(CLUB_LIMITS.shortestPassword), changePassword),
    },
    { label: text.keys, choose: () => app.push(keysScene(app)) },
    { label: text.timeZone, choose: ask(text.timeZone, text.askTimeZone, setTimeZone, account.timeZone) },
    account.mayRemember && { label: text.remember, choose: () => app.push(rememberScene(app)) },
  );
  app.push(dialog(app, { title: text.account }, items));
}

/** The scene, which calls `onSeen` when the member closes it, and not when the connection ends. */
const untilSeen = (app: ClubShell, scene: Scene, onSeen: () => void): Scene => ({
  ...scene,
  close: () => app.isClosed || onSeen(),
});

function noticesScene(app: ClubShell): Scene | false {
  const { club, name } = app.lobby;
  const { notices, shown } = app.lobby.takeNotices();
  const scroller = new Scroller();
  const scene: Scene = {
    title: () => text.whileAway,
    keys: () => [onKey('enter', text.goOn, () => app.pop()), ...scroller.keys()],
    draw(body) {
      const lines = notices.flatMap((notice) =>
        body.wrap(describeNotice(club, notice, name), Math.min(NOTICES_WIDTH, body.width) - 4),
      );
      scroller.draw(body.upTo(NOTICES_WIDTH, lines.length + 2), lines, app.look);
    },
  };
  return notices.length > 0 && untilSeen(app, scene, shown);
}

/** What a member is shown on coming, one box after another. */
export function greetings(app: ClubShell): Scene[] {
  const { account, lobby } = app;
  const password = account.firstPassword;
  const oldKeys = (): Scene =>
    dialog(app, { title: text.keys, message: text.oldKeys(account.keys.length) }, [
      { label: text.showKeys, choose: () => app.push(keysScene(app)) },
      { label: text.forgetKeys, choose: () => account.forget() },
    ]);
  return present(
    password &&
      untilSeen(app, secretScene(app, text.welcome(lobby.name), clubText.yourPassword(password)), () =>
        account.noteWelcomed(),
      ),
    noticesScene(app),
    account.hasUnknownKeys && untilSeen(app, oldKeys(), () => account.noteKeysShown()),
    account.mayRemember && rememberScene(app),
  );
}
