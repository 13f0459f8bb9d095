import { isOver } from '../game/match';
import { attempt } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { shortName } from '../game/names';
import type { Sitting } from '../app/sitting';
import { menusText } from '../menus/text';
import { onlineText } from '../online/text';
import { playText as text } from './text';
import type { Text } from '../basics/text';
import { confirm, dialog, type Answer } from '../terminal/widgets/dialog';
import type { App } from '../app/app';
import { inviteScene } from '../online/invite';
import { saveToResume, saveElsewhere } from './saving';

export function openPauseMenu<G extends GameTypes>(app: App<G>, sitting: Sitting<G>): void {
  const { runner, autosave } = sitting;
  const { match, link, ownSeat } = runner;
  const { legacy } = app.context;
  const asking = (label: Text, question: Text | false, choose: () => void): Answer => ({
    label,
    choose: () => (question ? confirm(app, question, { label, choose }) : choose()),
  });
  const toFile = (title: Text, file?: string): Answer => ({
    label: title,
    choose: () => saveElsewhere(app, sitting, { title, file }, (saved) => app.inform(saved)),
  });
  const discard = (): void => {
    const failure = attempt(() => autosave.revert());
    app.host.quit(failure?.text, failure !== undefined);
  };
  const toMenu = (): void => app.routes.menu(app);

  const isWatcher = link && !link.ticket;
  const ownGame = [
    { label: text.saveAndQuit, choose: () => saveToResume(app, sitting, (saved) => app.quit(saved)) },
    // Online, a move that was shown must never be lost.
    !link &&
      asking(
        text.quitWithoutSaving,
        autosave.isAhead && (match.moves.length > 0 ? text.movesWouldGo : text.gameWouldGo),
        discard,
      ),
    { label: text.saveAndMenu, choose: () => saveToResume(app, sitting, toMenu) },
  ];
  const invites = link?.invites;
  const underWay = !isOver(match);
  const answers = [
    { label: text.resume },
    ...(isWatcher
      ? [
          { label: menusText.quit, choose: () => app.quit() },
          { label: text.menu, choose: toMenu },
        ]
      : ownGame),
    invites && { label: onlineText.showInvite, choose: () => app.push(inviteScene(app, runner, invites)) },
    toFile(text.saveAs),
    legacy && toFile(text.exportLegacy, legacy.fileName),
    underWay &&
      ownSeat !== undefined &&
      asking(text.resign, text.confirmResign(shortName(match.players[ownSeat])), () =>
        runner.act({ type: 'resign' }),
      ),
    underWay &&
      !link &&
      asking(text.restart, match.moves.length > 0 && text.confirmRestart, () =>
        runner.act({ type: 'restart' }),
      ),
  ];
  app.push(
    dialog(
      app,
      { title: text.pause },
      answers.flatMap((answer) => answer || []),
    ),
  );
}
