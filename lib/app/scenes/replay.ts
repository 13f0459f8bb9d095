import { isOver, stateOf, withAssist, withoutUndone, type Match } from '../../core/match';
import { clamp, range } from '../../core/numbers';
import { HUMAN, isHuman, withKind } from '../../core/player';
import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { PLAIN } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { playText as text } from '../../text/play';
import { sessionText } from '../../text/session';
import type { Wording } from '../../text/text';
import type { Review } from '../../ui/game';
import { keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import { advise } from '../cpu/thinker';
import type { OpenedGame } from '../game-files';
import { Animator } from '../shell/animator';
import { Pace } from '../shell/pace';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { Waiting } from '../shell/waiting';

const PAGE = 10;
const JUMPS: Record<string, number> = { home: -Infinity, end: Infinity, pageup: -PAGE, pagedown: PAGE };

/** Steps through a game, with the coach's review if the game has one. */
export class ReplayScene<G extends GameTypes> implements Scene {
  private match: Match<G>;
  private readonly analysis: (G['advice'] | undefined)[] = [];
  private readonly animator: Animator<G>;
  private readonly pace: Pace<G>;
  private readonly waiting: Waiting<G>;

  constructor(
    private readonly shell: Shell<G>,
    match: Match<G>,
    private readonly play: (game: OpenedGame<G>) => void,
  ) {
    this.match = { ...withoutUndone(match), played: 0 };
    this.animator = new Animator(shell, () => this.keepPlaying());
    this.pace = new Pace(shell, true);
    this.waiting = new Waiting(shell);
  }

  enter(): void {
    this.analyseNext();
    this.keepPlaying();
  }

  leave(): void {
    this.animator.stop();
    this.pace.stop();
    this.waiting.stop();
  }

  title(): Wording {
    return this.review ? text.reviewTitle : text.replay;
  }

  corner(): Span {
    return [text.position(this.match.played, this.match.moves.length), PLAIN];
  }

  status(): Span | null {
    const story = this.shell.context.game.narrate(this.match);
    return story && [story, isOver(this.match) ? this.shell.look.accent : PLAIN];
  }

  hints(): KeyHint[] {
    const { paused } = this.pace;
    const mistakes: KeyHint[] = this.review && paused ? [['↑↓', keysText.mistakes]] : [];
    const takeOver: KeyHint[] = paused && !isOver(this.match) ? [[keyLabel('enter'), keysText.takeOver]] : [];
    return [['←→', keysText.step], ...mistakes, ...this.pace.hints(), ...takeOver, ['Esc', keysText.back]];
  }

  draw(body: Window): void {
    const {
      match,
      analysis,
      shell: { context, look },
    } = this;
    const { turn } = stateOf(match);
    // With a review, the move that comes next hovers over the board, to be compared with the others.
    const upcoming = this.review && turn !== null && match.played < match.moves.length;
    const aim = upcoming ? { seat: turn, move: match.moves[match.played] } : undefined;
    const panel = context.game.draw(body, {
      match,
      look,
      aim,
      advice: analysis[match.played],
      frame: this.animator.frame,
    });
    this.review?.draw(panel, match, analysis, look);
  }

  press(input: Input): boolean {
    const { key, command } = input;
    this.animator.finish();
    if (this.pace.press(input)) {
      if (!this.pace.paused && this.atEnd) this.match = { ...this.match, played: 0 };
      this.keepPlaying();
    } else if (command === 'quit') this.shell.pop();
    else if (command === 'drop') this.takeOver();
    else if (command === 'left' || command === 'undo') this.jump(-1);
    else if (command === 'right' || command === 'redo') this.jump(1);
    else if (key in JUMPS) this.jump(JUMPS[key]);
    else if (this.review && (command === 'up' || command === 'down'))
      this.jumpToMistake(this.review, command === 'down');
    else return false;
    return true;
  }

  private get review(): Review<G> | undefined {
    return this.shell.context.game.review;
  }

  private get atEnd(): boolean {
    return this.match.played === this.match.moves.length;
  }

  private jump(moves: number): void {
    this.pace.paused = true;
    this.pace.stop();
    const from = this.match.played;
    this.match = { ...this.match, played: clamp(from + moves, 0, this.match.moves.length) };
    if (this.match.played === from + 1) this.animator.start(this.match);
  }

  private jumpToMistake(review: Review<G>, forwards: boolean): void {
    const { moves, played } = this.match;
    const mistakes = range(moves.length).filter((index) => {
      const advice = this.analysis[index];
      return advice && review.isMistake(advice, moves[index]);
    });
    const target = forwards
      ? mistakes.find((index) => index > played)
      : mistakes.findLast((index) => index < played);
    if (target === undefined) throw new Refusal(text.noMoreMistakes);
    this.jump(target - played);
  }

  private keepPlaying(): void {
    if (this.atEnd) this.pace.paused = true;
    this.pace.schedule(() => {
      this.match = { ...this.match, played: this.match.played + 1 };
      if (this.pace.isHurried) this.keepPlaying();
      else this.animator.start(this.match);
    });
  }

  /** From the last position back: the late ones are quick, and what they teach the solver speeds up the rest. */
  private analyseNext(): void {
    const played = this.match.states.findLastIndex(
      ({ turn }, index) => turn !== null && !this.analysis[index],
    );
    if (!this.review || played < 0) return;
    this.waiting.for(advise(this.shell.host.thinker, { ...this.match, played }), (advice) => {
      this.analysis[played] = advice;
      this.analyseNext();
    });
  }

  /** A new game from this position. Between CPUs, the viewer takes the side to move. */
  private takeOver(): void {
    const { turn } = stateOf(this.match);
    if (turn === null) throw new Refusal(sessionText.gameOver);
    const seated = this.match.players;
    const players = seated.some(isHuman)
      ? seated
      : this.shell.context.named(seated.with(turn, withKind(seated[turn], HUMAN)));
    this.play({ match: withAssist({ ...withoutUndone(this.match), players }, 'undo') });
  }
}
