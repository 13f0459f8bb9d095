import { describeClocks, spokenIn, type Output, type Postscript, type RunningGame } from '../app';
import { insist, join, Refusal, sentences, type Text } from '../basics';
import {
  awaitsVerdict,
  describeLeaving,
  isOver,
  numberOf,
  opponent,
  playerNumber,
  sessionText,
  shortName,
  stateOf,
} from '../game';
import type { Change, GameTypes, Request, Seat, Session } from '../game';
import type { HandleNews, LinkNews } from '../runner';
import { warnOfLowTime } from './low-time';
import { lineText as text } from './text';

export type PostscriptOf<G extends GameTypes> = (session: Session<G>) => Postscript | undefined;

/** Prints what happens in a running game. */
export class Narrator<G extends GameTypes> {
  /** Rejects if the game's link is ended from the other side for good. */
  readonly dismissal: Promise<never>;
  private dismiss!: (refusal: Refusal) => void;
  private stopListening: ((() => void) | undefined)[] = [];
  private isSkipping = false;

  constructor(
    private readonly output: Output<G>,
    private readonly running: RunningGame<G>,
    private readonly postscript?: PostscriptOf<G>,
  ) {
    this.dismissal = new Promise((_, reject) => (this.dismiss = reject));
    // It may come while nobody waits for it.
    this.dismissal.catch(() => undefined);
  }

  /** Prints how things stand, and from then on whatever happens. */
  start(): void {
    const { handle, link } = this.running;
    this.state();
    if (link?.isUp) this.hearLink({ type: 'link' });
    this.stopListening = [
      handle.listen((news) => this.skips() || this.hear(news)),
      link?.listen((news) => (news.type !== 'dismissed' && this.skips()) || this.hearLink(news)),
      this.output.json ? undefined : warnOfLowTime(handle, (warning) => void this.output.lines([warning])),
    ];
  }

  stop(): void {
    for (const stop of this.stopListening.splice(0)) stop?.();
  }

  /** Others play on whether or not our output is read. What a reader has no room for is left out, up to the latest state. */
  private skips(): boolean {
    if (this.isSkipping || !this.running.link || !this.output.isBehind) return this.isSkipping;
    this.isSkipping = true;
    void this.output.flush().then(() => {
      this.isSkipping = false;
      if (this.stopListening.length > 0) this.state();
    });
    return true;
  }

  private nameOf(seat: Seat): string {
    return shortName(this.running.handle.match.players[seat]);
  }

  /** A puzzle's move is told together with its verdict. */
  state(hasGrid = true): void {
    const { handle, link, autosave } = this.running;
    if (awaitsVerdict(handle.session)) return;
    const { keys, lines = [] } = this.postscript?.(handle.session) ?? {};
    const you = link && playerNumber(handle.ownSeat ?? null);
    this.output.notice(autosave?.failure);
    void this.output.state(handle.matchNow, {
      keys: { ...keys, you },
      lines,
      news: link && (hasGrid ? 'first' : 'only'),
    });
    this.request();
  }

  columns(): Promise<void> | void {
    const {
      output,
      running: { handle },
    } = this;
    return output.json ? this.state() : output.lines(output.game.inWords(handle.match));
  }

  lastMove(): Promise<void> {
    const { match } = this.running.handle;
    const by = match.states[match.played - 1]?.turn ?? null;
    if (by === null) return this.output.report({ last: null }, text.noLastMove);
    const last = match.rules.formatMove(match.moves[match.played - 1]);
    return this.output.report({ last, by: numberOf(by) }, text.lastMove(last, this.nameOf(by)));
  }

  clocks(): Promise<void> {
    const match = this.running.handle.matchNow;
    const words = describeClocks(match);
    insist(words, text.noClock);
    return this.output.report({ clock: match.clock?.left }, words);
  }

  whoIsHere(): Promise<void> {
    const watchers = this.running.link?.watchers ?? 0;
    const words = sentences(this.linkWords, sessionText.watchers(watchers));
    return this.output.report({ link: this.linkState, watchers }, words);
  }

  private get linkState(): 'up' | 'down' {
    return this.running.link?.isUp ? 'up' : 'down';
  }

  private get linkWords(): Text {
    const { ownSeat } = this.running.handle;
    const { linkState } = this;
    return ownSeat === undefined
      ? text.link[linkState]
      : text.linkTo[linkState](this.nameOf(opponent(ownSeat)));
  }

  private request(): void {
    const { session, ownSeat, question } = this.running.handle;
    if (!session.request || ownSeat === undefined) return;
    const { kind, by } = session.request;
    const words = question
      ? join([sessionText.asks[kind](this.nameOf(by)), text.yesOrNo], '. ')
      : sessionText.askedOther;
    void this.output.report({ asks: kind, by: numberOf(by) }, words);
  }

  /** A state tells only of its last move, so any other change is told before it. */
  private changed(change: Change, withdrawn?: Request): void {
    const { output, running } = this;
    const news = text.changes[change];
    if (news && !output.json) void output.lines([news]);
    if (withdrawn && running.handle.ownSeat !== undefined)
      void output.report(
        { withdrawn: withdrawn.kind, by: numberOf(withdrawn.by) },
        sessionText.withdrawn[withdrawn.kind],
      );
    // Online, a player is read the grid only when they need it for a move.
    const { match, ownSeat } = running.handle;
    const isNeeded = ownSeat === undefined || stateOf(match).turn === ownSeat || change === 'rematch';
    if (change !== 'hint') this.state(!match.end && (isNeeded || isOver(match)));
  }

  private hear(news: HandleNews<G>): void {
    const { output, running } = this;
    if (news.type === 'changed') this.changed(news.change, news.withdrawn);
    else if (news.type === 'asked') this.request();
    else if (news.type === 'declined' && running.handle.ownSeat !== undefined)
      void output.report({ declined: news.request.kind }, sessionText.declined(this.nameOf(news.event.seat)));
    else if (news.type === 'answered' && news.reason) void output.refusal(news.reason);
  }

  private hearLink(news: LinkNews): void {
    const { output } = this;
    switch (news.type) {
      case 'link':
        return void output.report({ link: this.linkState }, this.linkWords);
      case 'said':
        return void output.said(spokenIn(this.running, news), numberOf(news.by));
      case 'left':
        return void output.report(
          { left: numberOf(news.seat) },
          describeLeaving(this.running.handle.match, news.seat),
        );
      case 'took':
        return void output.report(
          { took: numberOf(news.seat), name: news.name },
          sessionText.took(shortName(news), this.nameOf(news.seat)),
        );
      case 'rejected':
        return void output.refusal(news.reason);
      case 'warning':
        return output.notice(news.reason);
      case 'dismissed':
        return this.dismiss(new Refusal(news.reason));
    }
  }
}
