import { chatText } from '../../app';
import { present, type Wording } from '../../basics';
import { chatRows } from '../../play/chat';
import { directionOf, keysText, List, onKey, REST, type Scene, type Window } from '../../terminal';
import { asking, openMenu, type ClubShell } from '../screens/shell';
import { CHAT_LIMITS } from './limits';
import { deleteLines, describeLine, readRecord, type RecordLine, type RecordPage } from './moderation';
import { clubChatText as text } from './text';

const WIDTH = 80;
/** The room for the mark of the selected line. */
const MARGIN = 2;

/** The organisers' record of the chat, or of one member's, a page at a time from the latest. */
export function recordScene(app: ClubShell, member?: number): Scene {
  const { lobby, look } = app;
  const { club } = lobby;
  const title = member === undefined ? text.recordTitle(CHAT_LIMITS.days) : text.linesOf(club.nameOf(member));
  /** The `before` of each page that has been gone back to. */
  const pages = [club.chat.log.lastNumber + 1];
  let page: RecordPage = { lines: [] };
  const read = (): RecordPage => (page = readRecord(lobby.organiser, member, pages.at(-1)));

  function open(line: RecordLine): void {
    const remove = (): void => {
      deleteLines(lobby.organiser, [line.number]);
      read();
    };
    const items = present(
      member === undefined && {
        label: text.linesOf(line.name),
        choose: () => app.push(recordScene(app, line.member)),
      },
      !line.hidden && asking(app, text.deleteLine, text.confirmDelete, remove),
    );
    if (items.length > 0) openMenu(app, text.lineNumber(line.number), items);
  }
  const list = new List(app, () => page.lines, { open });
  function turn(direction: number): void {
    if (direction < 0 && page.earlier) pages.push(page.earlier);
    else if (direction > 0 && pages.length > 1) pages.pop();
    else return;
    read();
    list.select(direction < 0 ? page.lines.length - 1 : 0);
  }
  list.select(read().lines.length - 1);

  return {
    title: () => title,
    keys: () => [
      ...list.keys(),
      onKey('drop', keysText.open, list.open, page.lines.length > 0),
      onKey(
        'left right',
        text.pages,
        (input) => turn(directionOf(input)),
        pages.length > 1 || page.earlier !== undefined,
      ),
    ],
    draw(body) {
      const box = body.upTo(WIDTH, body.height);
      const inside = box.box('', look.muted);
      const rowsOf = (line: RecordLine): ReturnType<typeof chatRows> =>
        chatRows(inside.sub(MARGIN, 0), line).slice(0, inside.height - 3);
      const headingOf = (line: RecordLine): Wording => describeLine(line, app.context.timeZone);
      const heightOf = (line: RecordLine): number =>
        inside.wrap(headingOf(line), inside.width - MARGIN).length + rowsOf(line).length;
      const drawLine = (area: Window, line: RecordLine, isSelected: boolean): void => {
        const [mark, rest] = area.columns([MARGIN, REST]);
        if (isSelected) mark.write(0, 0, '►', look.accent);
        const top = rest.paragraph(0, headingOf(line), line.hidden ? look.bad : look.muted);
        rowsOf(line).forEach((row, y) => rest.write(0, top + y, row));
      };
      if (page.lines.length === 0) inside.write(0, 0, chatText.empty);
      else list.draw(inside, drawLine, { heightOf, box });
    },
  };
}
