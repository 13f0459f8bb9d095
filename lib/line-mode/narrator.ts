import { puzzleOf } from '../game/match';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { playerNumber, type Seat } from '../game/seat';
import { awaitsVerdict } from '../game/session';
import { shortName } from '../game/names';
import { notationOf } from '../study/puzzles/challenges';
import type { News } from '../runner/runner';
import type { Sitting } from '../app/sitting';
import { learnText } from '../study/text';
import { lineText as text } from './text';
import { playText } from '../play/text';
import { join } from '../basics/text';
import type { Output, Postscript } from '../app/output';

/** Prints what happens in a running game. */
export class Narrator<G extends GameTypes> {
  /** Rejects if the game's link is ended from the other side for good. */
  readonly dismissal: Promise<never>;

  constructor(
    private readonly output: Output<G>,
    private readonly sitting: Sitting<G>,
  ) {
    this.dismissal = new Promise((_, reject) =>
      sitting.runner.listen((news) =>
        news.type === 'dismissed' ? reject(new Refusal(news.reason)) : this.hear(news),
      ),
    );
  }

  /** How things stand at the start. */
  open(): void {
    this.hear({ type: 'replaced' });
    if (this.sitting.runner.link?.isUp) this.hear({ type: 'link' });
  }

  /** A puzzle's move is told together with its verdict. */
  private state(): void {
    const { runner } = this.sitting;
    if (awaitsVerdict(runner.session)) return;
    const seat = runner.link && { keys: { you: playerNumber(runner.ownSeat ?? null) }, lines: [] };
    void this.output.state(runner.match, seat ?? this.puzzle());
  }

  /** It may have been made while the link was down. */
  private request(): void {
    const { session, match, ownSeat } = this.sitting.runner;
    if (!session.request || ownSeat === undefined) return;
    const { kind, by } = session.request;
    const question = join([playText.asks[kind](shortName(match.players[by])), text.yesOrNo], '. ');
    void this.output.report({ asks: kind, by: by + 1 }, by === ownSeat ? playText.askedOther : question);
  }

  private puzzle(): Postscript | undefined {
    const { match, verdict } = this.sitting.runner.session;
    const puzzle = puzzleOf(match);
    if (!puzzle || !verdict) return undefined;
    const notation = notationOf(this.output.game);
    const { kind, level, target } = puzzle.goal;
    const { status, explanation } = verdict;
    const id = notation.formatId(puzzle);
    const heading = join([
      learnText.puzzle,
      ` ${id}, `,
      learnText.level(level),
      ': ',
      notation.describeGoal(puzzle),
    ]);
    return {
      keys: { puzzle: { id, level, goal: kind, [notation.targetKey]: target, status } },
      lines: [status === 'open' ? heading : join([learnText[status], explanation?.sentence ?? ''], ' ')],
    };
  }

  private hear(news: News<G>): void {
    const { output } = this;
    const { runner, autosave } = this.sitting;
    const nameOf = (seat: Seat): string => shortName(runner.match.players[seat]);
    if (news.type === 'replaced' || (news.type === 'changed' && news.change !== 'hint')) {
      output.notice(autosave.failure);
      this.state();
      this.request();
    } else if (news.type === 'link') {
      const link = runner.link?.isUp ? 'up' : 'down';
      void output.report({ link }, text.link[link]);
    } else if (news.type === 'asked') this.request();
    else if (news.type === 'declined' && runner.ownSeat !== undefined)
      void output.report({ declined: news.request.kind }, playText.declined(nameOf(news.event.seat)));
    else if (news.type === 'said')
      void output.report({ said: news.words, by: news.by + 1 }, `${nameOf(news.by)}: ${news.words}`);
    else if (news.type === 'rejected') void output.refusal(news.reason);
  }
}
