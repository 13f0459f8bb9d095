import { askIfLoss, saveAsText, type App, type RunningGame } from '../app';
import { orRefusal, present, type Text } from '../basics';
import { haveAllMoved, isOver, peopleSeats, shortName, type GameTypes } from '../game';
import type { Leaving } from '../profile';
import { confirm, dialog, type DialogItem } from '../terminal';
import { saveElsewhere, saveToResume } from './saving';
import { playText as text } from './text';

export function openPauseMenu<G extends GameTypes>(app: App<G>, running: RunningGame<G>): void {
  const { handle, autosave, link } = running;
  const { match, ownSeat } = handle;
  const { legacy, ownsMachine } = app.context;
  const asking = (label: Text, question: Text | false, choose: () => void): DialogItem => ({
    label,
    choose: () => (question ? confirm(app, question, { label, choose }) : choose()),
  });
  /** The same for what would count as a loss in a lost position. */
  const leaving = (label: Text, left: Leaving, question: Text | false, goOn: () => void): DialogItem => ({
    label,
    choose: () => askIfLoss(app, match, left, goOn, asking(label, question, goOn).choose),
  });
  const toFile = (title: Text, file?: string): DialogItem => ({
    label: title,
    choose: () => saveElsewhere(app, running, { title, file }, (saved) => app.inform(saved)),
  });
  const toMenu = (): void => app.routes.menu(app);

  const waysOut = autosave
    ? [
        leaving(text.saveAndQuit, 'unfinished', false, () =>
          saveToResume(app, running, (saved) => app.quit(saved)),
        ),
        // Online, a move that was shown must never be lost.
        !link &&
          leaving(
            text.quitWithoutSaving,
            autosave.isAhead ? 'dropped' : 'unfinished',
            autosave.isAhead && (match.moves.length > 0 ? text.movesWouldGo : text.gameWouldGo),
            () =>
              app.perform(orRefusal(autosave.revert()), (failure) => {
                app.unsaved = undefined;
                app.quit(failure?.text, failure !== undefined);
              }),
          ),
        leaving(text.saveAndMenu, 'unfinished', false, () => saveToResume(app, running, toMenu)),
      ]
    : [
        { label: text.leave, choose: toMenu },
        { label: text.quit, choose: () => app.quit() },
      ];
  const plays = !isOver(match) && ownSeat !== undefined;
  const answers = present(
    { label: text.resume },
    ...waysOut,
    link?.invites && { label: text.showInvite, choose: () => app.routes.invite(app, link) },
    ownsMachine && toFile(saveAsText.title),
    ownsMachine && legacy && toFile(text.exportLegacy, legacy.fileName),
    plays &&
      (running.abort && !haveAllMoved(match)
        ? { label: text.abort, choose: running.abort }
        : asking(text.resign, text.confirmResign(shortName(match.players[ownSeat])), () =>
            handle.act({ type: 'resign' }),
          )),
    !isOver(match) &&
      !link &&
      leaving(text.restart, 'dropped', match.moves.length > 0 && text.confirmRestart, () =>
        handle.act({ type: 'restart' }),
      ),
    plays &&
      peopleSeats(match).length === 2 && {
        label: text.offerDraw,
        choose: () => handle.act({ type: 'draw' }),
      },
  );
  app.push(dialog(app, { title: text.pause }, answers));
}
