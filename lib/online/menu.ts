import { Choices, clockField, MenuScene, newMatch, openGame, seriesField, starterField } from '../app';
import type { App } from '../app';
import { say } from '../basics';
import { cleanName, describePlayers, parseTerms, type Arguments, type GameTypes } from '../game';
import type { StoredGame } from '../saves';
import { textField, valueAt, type FormField, type MenuItem } from '../terminal';
import { connect } from './connect';
import { onlineText as text } from './text';

/** A name that is not typed is the profile's own. */
function askName<G extends GameTypes>(
  { context }: App<G>,
  choices: Choices<G>,
): [FormField, (args: Arguments) => Arguments] {
  const usual = context.profile.names[0] || (choices.remembered.name ?? context.profile.ownName);
  return [
    textField(text.yourName, choices.value('name'), () => usual),
    (args) => ({ ...args, name: args.name || usual }),
  ];
}

function openHostForm<G extends GameTypes>(app: App<G>): void {
  const { context } = app;
  const choices = new Choices(app, 'host');
  const [name, withName] = askName(app, choices);
  const first = starterField(choices, () => [text.you, text.yourFriend]);
  const host = (args: Arguments): void => {
    const match = newMatch(context, parseTerms(app.game, args, 2));
    connect(app, (net) => net.hostGame(context, { match }, { name: args.name, isNew: true }), {
      invite: true,
    });
  };
  choices.open(
    text.host,
    [name, first, ...choices.setupFields(), clockField(choices), seriesField(choices)],
    host,
    { finish: withName },
  );
}

export function openJoinForm<G extends GameTypes>(app: App<G>, givenName?: string): void {
  const choices = new Choices(app, 'join');
  choices.args.name = givenName && cleanName(givenName);
  const [name, withName] = askName(app, choices);
  // It holds a code, so it is not among the choices that the settings remember.
  const typed = { invite: '' };
  const invite = textField(text.invite, valueAt(typed, 'invite'), () =>
    say(text.pasteHere, app.locale.language),
  );
  const join = ({ name }: Arguments): void =>
    connect(app, async (net, cancel) =>
      net.joinGame(app.context, net.parseInvite(typed.invite), { name, cancel }),
    );
  choices.open(text.join, [invite, name], join, { finish: withName });
}

/** The main menu's entry. Continue passes over a finished game, so a series is picked up from here. */
export function onlineItem<G extends GameTypes>(app: App<G>, games: readonly StoredGame<G>[]): MenuItem {
  const last = games.find(({ role }) => role);
  const items: MenuItem[] = [
    { label: text.host, choose: () => openHostForm(app) },
    { label: text.join, choose: () => openJoinForm(app) },
  ];
  if (last) {
    const choose = (): void => app.routes.play(app, openGame(app.context, last.file));
    items.push({ label: text.lastGame, detail: describePlayers(last.players), choose });
  }
  return {
    label: text.online,
    detail: text.onlineDetail,
    choose: () => app.push(new MenuScene(app, text.online, () => items)),
  };
}
