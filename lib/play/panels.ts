import { quotedRows, spokenIn, type App, type NumberedLine } from '../app';
import { join, present, sentences, type Wording } from '../basics';
import { boardText } from '../board/text';
import { describeLeaving, formatTimeLeft, isOver, sessionText, shortName, stateOf } from '../game';
import type { GameTypes, Match, Seat } from '../game';
import { CHAT_HISTORY, type Handle, type HandleNews, type Link, type LinkNews } from '../runner';
import { BOLD, Menu, onCommand, PLAIN, REST } from '../terminal';
import type { KeyRow, MenuItem, Scene, StyledText, Window } from '../terminal';
import { chatScene, drawChat } from './chat';
import { playText as text } from './text';

/** Shows the other player's request, and takes the answer. That to a rematch is given in the menu that follows the game. */
export class RequestPanel<G extends GameTypes> {
  private readonly answers: Menu;
  /** Whether there was no room for it when it was last drawn. Its keys are then on the bottom line. */
  private isHidden = false;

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
    return this.question && !isOver(this.handle.match) ? this.answers.commandKeys(this.isHidden) : [];
  }

  draw(panel: Window): void {
    const { question, answers } = this;
    if (!question || isOver(this.handle.match)) return;
    this.isHidden = panel.isNarrow;
    if (this.isHidden) return;
    const inside = panel.box('', this.app.look.accent);
    const spare = inside.height - answers.items.length;
    const [words, choices] = inside.rows([Math.min(inside.wrap(question).length + 1, spare), REST]);
    words.paragraph(0, question, BOLD);
    answers.draw(choices);
  }

  hear(news: HandleNews<G>): void {
    const { app, handle } = this;
    if (news.type === 'asked') app.inform(this.question);
    else if (news.type === 'declined' && handle.ownSeats.includes(news.request.by))
      app.warn(sessionText.declined(shortName(handle.match.players[news.event.seat])));
    else if (
      news.type === 'changed' &&
      news.withdrawn &&
      handle.ownSeat !== undefined &&
      !isOver(handle.match)
    )
      app.inform(sessionText.withdrawn[news.withdrawn.kind]);
  }

  private get question(): Wording | undefined {
    const { question, match } = this.handle;
    return question && sessionText.asks[question.kind](shortName(match.players[question.by]));
  }
}

/** After this long without a move, a player has probably looked away. */
const LONG_WAIT_MS = 10_000;

/** What an online game adds to the board: the link's state, the chat and the bell. */
export class LinkPanel<G extends GameTypes> {
  /** The game as it last changed, and when. */
  private seen: { readonly match: Match<G>; readonly at: number };
  /** Why the link is still down. */
  private trouble: Wording | undefined;
  private isChatting = false;

  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
    private readonly link: Link,
    private readonly scene: Scene,
  ) {
    this.seen = { match: handle.match, at: app.device.now() };
  }

  corner(tally: Wording | undefined): StyledText {
    const { isUp, watchers } = this.link;
    const parts = [tally, watchers > 0 && sessionText.watchers(watchers), isUp ? text.linkUp : text.linkDown];
    return [
      join(
        parts.flatMap((part) => part || []),
        ' · ',
      ),
      isUp ? this.app.look.muted : this.app.look.bad,
    ];
  }

  status(): StyledText | undefined {
    const { trouble, handle, app } = this;
    return trouble && !isOver(handle.match) ? [sentences(trouble, text.retrying), app.look.bad] : undefined;
  }

  keys(): KeyRow[] {
    return [onCommand('chat', () => this.openChat())];
  }

  draw(panel: Window): void {
    const lines = this.lines(panel.height);
    if (lines.length > 0 && panel.height > 1) drawChat(panel.panel(text.chat, this.app.look.muted), lines);
  }

  hear(news: LinkNews): void {
    const { app } = this;
    if (news.type === 'said') {
      const line = spokenIn({ handle: this.handle, link: this.link }, news);
      if (!line.isOwn && !this.isChatting)
        app.inform(quotedRows(line, app.context.locale, app.device.size().width - 2).join(''));
    } else if (news.type === 'deleted') {
      // The notice may be quoting one of them.
      if (!app.unsaved) app.clearNotice();
    } else if (news.type === 'left') app.warn(describeLeaving(this.handle.match, news.seat));
    else if (news.type === 'took') app.warn(sessionText.took(shortName(news), this.nameOf(news.seat)));
    else if (news.type === 'rejected' || news.type === 'warning') app.warn(news.reason);
    else if (news.type === 'unreachable') this.trouble = news.reason;
    else if (news.type === 'link') {
      this.trouble = undefined;
      // The notice that the other player has left no longer holds.
      if (this.link.isUp && !app.unsaved) app.clearNotice();
    } else if (news.type === 'dismissed') app.quit(news.reason, true);
  }

  /** To be called after each change of the game. */
  follow(): void {
    const { app, seen } = this;
    const { match, ownSeat } = this.handle;
    const [before, now] = [stateOf(seen.match).turn, stateOf(match).turn];
    if (before === now && seen.match.played === match.played) return;
    this.seen = { match, at: app.device.now() };
    if (!app.unsaved) app.clearNotice();
    // The review of the last game must not stay open beside the next one, but what is typed must not become a move.
    if (before === null && now !== null && !this.isChatting) app.returnTo(this.scene);
    const waited = this.seen.at - seen.at > LONG_WAIT_MS;
    if (waited && now === ownSeat && app.context.settings.current.bell) app.device.bell();
  }

  private lines(most: number): NumberedLine[] {
    const { handle, link } = this;
    return link.chat.slice(-most).map((line) => spokenIn({ handle, link }, line));
  }

  private openChat(): void {
    const { app, handle, link, scene } = this;
    const chat = chatScene(app, {
      lines: () => this.lines(CHAT_HISTORY),
      say: handle.ownSeat === undefined ? undefined : (words) => link.say(words),
      note: link.chatNote,
      alert: () => this.ownTurn,
    });
    this.isChatting = true;
    app.push({ ...chat, status: () => scene.status?.() ?? null, close: () => (this.isChatting = false) });
  }

  /** The open chat covers the board and the clocks, so it shows this instead. */
  private get ownTurn(): Wording | undefined {
    const { matchNow: match, ownSeat } = this.handle;
    if (ownSeat !== stateOf(match).turn) return undefined;
    return join(
      present<Wording>(boardText.yourMove, match.clock && formatTimeLeft(match.clock.left[ownSeat])),
      ' ',
    );
  }

  private nameOf(seat: Seat): string {
    return shortName(this.handle.match.players[seat]);
  }
}
