import { isOver, type Match } from '../../game/match';
import { clamp, range } from '../../basics/numbers';
import { Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import { storyOf } from '../../game/story';
import type { Analysis } from './analysis';
import { PLAIN } from '../../terminal/drawing/style';
import type { Span, Window } from '../../terminal/drawing/window';
import { keysText } from '../../terminal/widgets/text';
import { learnText as text } from '../text';
import { sentences, type Wording } from '../../basics/text';
import { Animator } from '../../terminal/widgets/animator';
import { escapeHint, isDigit, keyLabel, type Input, type KeyHint } from '../../terminal/widgets/keymap';
import { Pace } from '../../terminal/widgets/pace';
import type { Help, Scene } from '../../terminal/widgets/scene';
import type { App } from '../../app/app';
import { Analyser } from './analyser';
import { BoardScene } from './board';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';
import { PuzzleScene } from '../puzzles/scene';
import { drawReview } from './review-panel';

const PAGE = 10;
const JUMPS: Record<string, number> = {
  left: -1,
  undo: -1,
  right: 1,
  redo: 1,
  first: -Infinity,
  last: Infinity,
  pageup: -PAGE,
  pagedown: PAGE,
};

/** Steps through a game, with the coach's remark on each move. */
export class ReviewScene<G extends GameTypes> implements Scene {
  private played: number;
  /** Until the player takes over, the review goes to the decisive mistake as that comes to light. */
  private guided: boolean;
  private readonly analyser: Analyser<G>;
  private readonly animator: Animator;
  private readonly pace: Pace;

  constructor(
    private readonly app: App<G>,
    private readonly analysis: Analysis<G>,
    played?: number,
  ) {
    this.played = played ?? analysis.match.played;
    this.guided = played === undefined;
    this.analyser = new Analyser(app, analysis, {
      inView: () => this.played - 1,
      progressed: () => this.guide(),
    });
    this.animator = new Animator(app, () => this.keepPlaying());
    this.pace = new Pace(app, true);
  }

  enter(): void {
    this.guide();
    this.analyser.start();
    this.keepPlaying();
  }

  leave(): void {
    for (const running of [this.animator, this.pace, this.analyser]) running.stop();
  }

  title(): Wording {
    return text.review;
  }

  corner(): Span {
    return [text.position(this.played, this.length), PLAIN];
  }

  status(): Span | null {
    const { game, look } = this.app;
    const { known } = this.analysis;
    if (known < this.length) return [text.analysing(known, this.length), look.muted];
    if (!isOver(this.match))
      return game.coaching.estimate ? [game.coaching.estimate.caveat, look.muted] : null;
    return [sentences(storyOf(game, this.match)), look.accent];
  }

  hints(): KeyHint[] {
    const { app, pace } = this;
    const still = pace.paused ? [...app.hint('playOn'), ...app.hint('board'), ...app.hint('retry')] : [];
    const mistakes: KeyHint = ['↑↓', text.mistakes, { key: 'down', command: 'down' }];
    return [
      ['←→', keysText.step, { key: 'right', command: 'right' }],
      mistakes,
      ...pace.hints(),
      ...still,
      ...app.hint('help'),
      escapeHint(),
    ];
  }

  help(): Help {
    const { keyRow, game } = this.app;
    return {
      paragraphs: [sentences(game.coaching.legend[0], text.cardLegend), ...game.coaching.legend.slice(1)],
      keys: [
        keyRow(['left', 'right'], keysText.step),
        keyRow(['up', 'down'], text.mistakes),
        keyRow(['first', 'last'], text.startAndEnd),
        ['PgUp PgDn', text.tenMoves],
        [keyLabel('space'), text.autoplay],
        keyRow(['retry'], text.retryMistakes),
        keyRow(['board'], text.boardKey),
        keyRow(['playOn']),
        keyRow(['position'], text.positionKey),
        keyRow(['quit'], keysText.back),
      ],
    };
  }

  draw(body: Window): void {
    const { app, analysis, match, played } = this;
    const { frame } = this.animator;
    const remark = frame === undefined ? analysis.remarks[played - 1] : undefined;
    const { whole } = app.game.draw(body, {
      match,
      look: app.look,
      remark,
      explanation: remark?.explanation,
      frame,
    });
    drawReview(whole, app, analysis, played, (target) => this.jump(target - played));
  }

  press(input: Input): boolean {
    const { app } = this;
    const { key, command } = input;
    const shortcut = isDigit(key) ? app.game.controls.shortcut?.(key) : undefined;
    this.animator.finish();
    if (this.pace.press(input)) {
      this.guided = false;
      if (!this.pace.paused && this.played === this.length) this.played = 0;
      this.keepPlaying();
    } else if ((command ?? key) in JUMPS) this.jump(JUMPS[command ?? key]);
    else if (command === 'up' || command === 'down') this.jumpToMistake(command === 'down');
    else if (command === 'board' || command === 'drop' || shortcut !== undefined)
      this.openBoard(this.match, shortcut);
    else if (command === 'retry') this.retry();
    else if (command === 'playOn') playFromHere(app, this.match);
    else if (command === 'position')
      app.push(positionScene(app, this.match, (typed) => this.openBoard(typed)));
    else return false;
    return true;
  }

  private get match(): Match<G> {
    return { ...this.analysis.match, played: this.played };
  }

  private get length(): number {
    return this.analysis.remarks.length;
  }

  private guide(): void {
    const [decisive] = this.analysis.mistakes;
    if (this.guided && decisive !== undefined) this.played = decisive + 1;
  }

  private jump(moves: number): void {
    const from = this.played;
    this.guided = false;
    this.pace.paused = true;
    this.pace.stop();
    this.played = clamp(from + moves, 0, this.length);
    // After a failure, this is what sets the work going again.
    this.analyser.start();
    if (moves === 1 && this.played > from) this.animate();
  }

  private animate(): void {
    const { game, context } = this.app;
    this.animator.start(
      context.settings.current.animations && !this.pace.isHurried ? game.animation(this.match) : [],
    );
  }

  private jumpToMistake(forwards: boolean): void {
    const graded = range(this.length + 1).filter((played) => this.analysis.remarks[played - 1]?.grade);
    const target = forwards
      ? graded.find((played) => played > this.played)
      : graded.findLast((played) => played < this.played);
    if (target === undefined)
      throw new Refusal(this.analysis.known < this.length ? text.stillAnalysing : text.noMoreMistakes);
    this.jump(target - this.played);
  }

  private keepPlaying(): void {
    if (this.played === this.length) this.pace.paused = true;
    this.pace.schedule(() => {
      this.played++;
      this.animate();
    });
  }

  private openBoard(match: Match<G>, firstMove?: G['move']): void {
    this.guided = false;
    this.app.push(new BoardScene(this.app, match, firstMove));
  }

  /** The one in view first, and then the others from the most decisive. */
  private retry(): void {
    const { analysis } = this;
    const order = analysis.mistakes.sort(
      (a, b) => Number(b === this.played - 1) - Number(a === this.played - 1),
    );
    const [first, ...queue] = order.map((index) => analysis.challengeAt(index));
    if (!first) throw new Refusal(analysis.ownMovesKnown ? text.noMistakes : text.stillAnalysing);
    this.app.push(new PuzzleScene(this.app, first, { queue }));
  }
}
