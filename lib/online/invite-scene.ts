import type { App } from '../app';
import type { GameTypes } from '../game';
import type { Link } from '../runner';
import { BOLD, onKey, PLAIN, type Scene, type StyledText } from '../terminal';
import { onlineText as text } from './text';

/** Headings, gaps and the note at the foot. */
const OTHER_ROWS = 9;

/** Shows the invites, without a border so that they copy cleanly. It closes when the guest arrives. */
export function inviteScene<G extends GameTypes>(app: App<G>, link: Link): Scene {
  const { play = [], watch = [] } = link.invites ?? {};
  let stopListening: (() => void) | undefined;
  const giveWay = (): void => {
    // An Enter that was meant for this screen must not drop a piece.
    app.guard.ignoreNextEnter();
    app.pop();
  };
  return {
    selectable: true,
    title: () => text.invite,
    status: () => (link.isUp ? null : [text.waitingForGuest, app.look.accent]),
    keys: () => [onKey('drop', text.toTheBoard, () => app.pop())],
    help: () => text.inviteHelp,
    enter() {
      stopListening = link.listen(({ type }) => type === 'link' && link.isUp && app.handle(giveWay));
    },
    leave: () => stopListening?.(),

    draw(body) {
      const { accent, muted } = app.look;
      // On a narrow screen each line takes two rows.
      const room = (body.height - OTHER_ROWS) >> Number(body.isNarrow);
      const playing = play.slice(0, room - 1);
      const parts: StyledText[] = [
        [text.toPlay(playing.length), BOLD],
        ['', PLAIN],
        ...playing.map(({ line }): StyledText => [line, accent]),
        ['', PLAIN],
        [text.toWatch, BOLD],
        ['', PLAIN],
        ...watch.slice(0, room - playing.length).map(({ line }): StyledText => [line, PLAIN]),
        ['', PLAIN],
        [text.elsewhere, muted],
      ];
      const rows = parts.flatMap(([words, style]) =>
        (words ? body.wrap(words) : ['']).map((line): StyledText => [line, style]),
      );
      const page = body.upTo(Math.max(...rows.map((row) => body.measure([row]))), rows.length);
      rows.slice(0, page.height).forEach((row, y) => page.write(0, y, [row]));
    },
  };
}
