import { isOver, stateOf, type Match } from '../game/match';
import type { GameTypes } from '../game/rules';
import type { Seat } from '../game/seat';
import type { Request } from '../game/session';
import { shortName } from '../game/names';
import type { Link } from '../runner/link';
import type { News, Runner } from '../runner/runner';
import { REST } from '../terminal/drawing/layout';
import { BOLD, PLAIN } from '../terminal/drawing/style';
import type { Span, Window } from '../terminal/drawing/window';
import { keysText } from '../terminal/widgets/text';
import { playText as text } from './text';
import { join, sentences, type Wording } from '../basics/text';
import { prompt } from '../terminal/widgets/dialog';
import type { Input } from '../terminal/widgets/keymap';
import { Menu } from '../terminal/widgets/menu';
import type { Scene } from '../terminal/widgets/scene';
import type { App } from '../app/app';

/** After this long without a move, a player has looked away. */
const LONG_WAIT_MS = 10_000;
/** The key for no also asks for a rematch, and this soon after the other's request it still means that. */
const CROSSING_MS = 1000;
const CHAT_KEPT = 40;
const CHAT_NAME_WIDTH = 10;

/** What an online game adds to the board: the link's state, the chat, requests and the bell. */
export class Company<G extends GameTypes> {
  private chat: { readonly by: Seat; readonly words: string }[] = [];
  private readonly answers: Menu;
  /** The game as it last changed, and when. */
  private seen: { readonly match: Match<G>; readonly at: number };
  private askedAt = -Infinity;
  /** Why the link is still down. */
  private trouble: Wording | undefined;
  private isChatting = false;

  constructor(
    private readonly app: App<G>,
    private readonly runner: Runner<G>,
    private readonly link: Link<G>,
    private readonly scene: Scene,
  ) {
    // These two keys are Y and N unless they were rebound, and neither has another use while a request is open.
    const yes = { label: text.yes, command: 'redo', choose: () => runner.act({ type: 'yes' }) } as const;
    const no = { label: text.no, command: 'again', choose: () => runner.act({ type: 'no' }) } as const;
    this.answers = new Menu(app, [yes, no], -1);
    this.seen = { match: runner.match, at: app.host.now() };
    runner.listen((news) => app.handle(() => this.hear(news)));
  }

  corner(tally: Wording | undefined): Span {
    const { isUp, watchers } = this.link;
    const parts = [
      tally,
      watchers > 0 ? text.watchers(watchers) : undefined,
      isUp ? text.linkUp : text.linkDown,
    ];
    return [
      join(
        parts.filter((part) => part !== undefined),
        ' · ',
      ),
      isUp ? this.app.look.muted : this.app.look.bad,
    ];
  }

  status(): Span | undefined {
    const { request, match } = this.runner.session;
    if (this.trouble && !isOver(match)) return [sentences(this.trouble, text.retrying), this.app.look.bad];
    if (!request || this.runner.ownSeat === undefined) return undefined;
    return this.question ? [this.ask(request), this.app.look.accent] : [text.askedOther, PLAIN];
  }

  press(input: Input): boolean {
    if (input.command === 'again' && this.app.host.now() - this.askedAt < CROSSING_MS) return false;
    if (input.command === 'chat' && this.runner.ownSeat !== undefined) {
      this.openChat();
      return true;
    }
    // During a game the arrows and Enter stay with the board. After it, the answers cover the ending's menu.
    const named = this.answers.items.some(({ command }) => command === input.command);
    return this.question !== undefined && (named || isOver(this.runner.match)) && this.answers.press(input);
  }

  drawChat(panel: Window): void {
    if (this.chat.length === 0) return;
    const inside = panel.box(text.chat, this.app.look.muted);
    const lines = this.chat.flatMap(({ by, words }) =>
      inside
        .wrap(`${this.nameOf(by, CHAT_NAME_WIDTH)}: ${words}`)
        .map((line): Span => [line, by === this.runner.ownSeat ? PLAIN : BOLD]),
    );
    lines.slice(-inside.height).forEach((line, y) => inside.write(0, y, [line]));
  }

  drawRequest(panel: Window): void {
    const { question, answers } = this;
    if (!question) return;
    const inside = panel.box('', this.app.look.accent);
    const spare = inside.height - answers.items.length;
    const [words, choices] = inside.rows([Math.min(inside.wrap(this.ask(question)).length + 1, spare), REST]);
    words.paragraph(0, this.ask(question), BOLD);
    answers.draw(choices);
  }

  /** The other player's request, while it waits for this one's answer. */
  private get question(): Request | undefined {
    const { session, ownSeat } = this.runner;
    return ownSeat !== undefined && session.request?.by !== ownSeat ? session.request : undefined;
  }

  private nameOf(seat: Seat, width?: number): string {
    return shortName(this.runner.match.players[seat], width);
  }

  private ask({ kind, by }: Request): Wording {
    return text.asks[kind](this.nameOf(by));
  }

  private openChat(): void {
    const submit = (words: string): void => {
      if (words) this.link.say(words);
      this.app.pop();
    };
    const asking = prompt(this.app, { title: text.chat, verb: keysText.send, submit });
    this.isChatting = true;
    this.app.push({ ...asking, close: () => (this.isChatting = false) });
  }

  private hear(news: News<G>): void {
    const { app, runner } = this;
    if (news.type === 'said') {
      this.chat = [...this.chat, news].slice(-CHAT_KEPT);
      if (news.by !== runner.ownSeat) app.inform(`${this.nameOf(news.by)}: ${news.words}`);
    } else if (news.type === 'asked' && this.question) {
      if (news.request.kind === 'rematch') this.askedAt = app.host.now();
      app.inform(this.ask(news.request));
    } else if (news.type === 'declined' && runner.ownSeat !== undefined)
      app.warn(text.declined(this.nameOf(news.event.seat)));
    else if (news.type === 'rejected') app.warn(news.reason);
    else if (news.type === 'unreachable') this.trouble = news.reason;
    else if (news.type === 'link') this.trouble = undefined;
    else if (news.type === 'dismissed') app.quit(news.reason, true);
    else if (news.type === 'changed' || news.type === 'replaced') this.follow();
  }

  private follow(): void {
    const { app, runner, seen } = this;
    const { match, ownSeat } = runner;
    const [before, now] = [stateOf(seen.match).turn, stateOf(match).turn];
    if (before === now && seen.match.played === match.played) return;
    this.seen = { match, at: app.host.now() };
    if (!app.unsaved) app.clearNotice();
    // The review of the last game must not stay open beside the next one, but what is typed must not become a move.
    if (before === null && now !== null && !this.isChatting) app.returnTo(this.scene);
    const waited = this.seen.at - seen.at > LONG_WAIT_MS;
    if (waited && now === ownSeat && app.context.settings.current.bell) app.host.bell();
  }
}
