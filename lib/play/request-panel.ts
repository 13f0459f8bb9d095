import type { App } from '../app';
import type { Wording } from '../basics';
import { isOver, sessionText, shortName, type GameTypes } from '../game';
import type { Handle, HandleNews } from '../runner';
import { BOLD, Menu, PLAIN, REST } from '../terminal';
import type { Input, ReactionTime, StyledText, Window } from '../terminal';
import { playText as text } from './text';

/** Shows the other player's request for an undo, a draw or a rematch, and takes the answer. */
export class RequestPanel<G extends GameTypes> {
  private readonly answers: Menu;
  /** The key for no also asks for a rematch, and just after the other's request it still means that. */
  private readonly rematchAsked: ReactionTime;

  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
  ) {
    // These two keys are Y and N unless they were rebound, and neither has another use while a request is open.
    const yes = { label: text.yes, command: 'redo', choose: () => handle.act({ type: 'yes' }) } as const;
    const no = { label: text.no, command: 'again', choose: () => handle.act({ type: 'no' }) } as const;
    this.answers = new Menu(app, [yes, no], -1);
    this.rematchAsked = app.guard.reactionTime();
  }

  status(): StyledText | undefined {
    const { session, ownSeat } = this.handle;
    if (this.question) return [this.question, this.app.look.accent];
    return session.request && ownSeat !== undefined ? [sessionText.askedOther, PLAIN] : undefined;
  }

  press(input: Input): boolean {
    if (!this.question || (input.command === 'again' && this.rematchAsked.isRunning)) return false;
    // During a game the arrows and Enter stay with the board. After it, the answers cover the end-of-game menu.
    const named = this.answers.items.some(({ command }) => command === input.command);
    return (named || isOver(this.handle.match)) && this.answers.press(input);
  }

  draw(panel: Window): void {
    const { question, answers } = this;
    if (!question) return;
    const inside = panel.box('', this.app.look.accent);
    const spare = inside.height - answers.items.length;
    const [words, choices] = inside.rows([Math.min(inside.wrap(question).length + 1, spare), REST]);
    words.paragraph(0, question, BOLD);
    answers.draw(choices);
  }

  hear(news: HandleNews<G>): void {
    const { app, handle } = this;
    if (news.type === 'asked' && this.question) {
      if (news.request.kind === 'rematch') this.rematchAsked.start();
      app.inform(this.question);
    } else if (news.type === 'declined' && handle.ownSeat !== undefined)
      app.warn(sessionText.declined(shortName(handle.match.players[news.event.seat])));
  }

  private get question(): Wording | undefined {
    const { question, match } = this.handle;
    return question && sessionText.asks[question.kind](shortName(match.players[question.by]));
  }
}
