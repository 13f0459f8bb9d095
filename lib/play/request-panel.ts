import type { App } from '../app';
import type { Wording } from '../basics';
import { isOver, sessionText, shortName, type GameTypes } from '../game';
import type { Handle, HandleNews } from '../runner';
import { BOLD, Menu, PLAIN, REST } from '../terminal';
import type { KeyRow, MenuItem, StyledText, Window } from '../terminal';
import { playText as text } from './text';

/** Shows the other player's request, and takes the answer. That to a rematch is given in the menu that follows the game. */
export class RequestPanel<G extends GameTypes> {
  private readonly answers: Menu;

  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
  ) {
    const answer = (type: 'yes' | 'no'): MenuItem => ({
      label: text[type],
      command: type,
      choose: () => handle.act({ type }),
    });
    this.answers = new Menu(app, [answer('no'), answer('yes')], -1);
  }

  status(): StyledText | undefined {
    const { session, ownSeat } = this.handle;
    if (this.question) return [this.question, this.app.look.accent];
    return session.request && ownSeat !== undefined ? [sessionText.askedOther, PLAIN] : undefined;
  }

  /** The arrows and Enter stay with the board. */
  keys(): KeyRow[] {
    return this.question && !isOver(this.handle.match) ? this.answers.commandKeys() : [];
  }

  draw(panel: Window): void {
    const { question, answers } = this;
    if (!question || isOver(this.handle.match)) return;
    const inside = panel.box('', this.app.look.accent);
    const spare = inside.height - answers.items.length;
    const [words, choices] = inside.rows([Math.min(inside.wrap(question).length + 1, spare), REST]);
    words.paragraph(0, question, BOLD);
    answers.draw(choices);
  }

  hear(news: HandleNews<G>): void {
    const { app, handle } = this;
    if (news.type === 'asked') app.inform(this.question);
    else if (news.type === 'declined' && handle.ownSeat !== undefined)
      app.warn(sessionText.declined(shortName(handle.match.players[news.event.seat])));
  }

  private get question(): Wording | undefined {
    const { question, match } = this.handle;
    return question && sessionText.asks[question.kind](shortName(match.players[question.by]));
  }
}
