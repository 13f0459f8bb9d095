import { hintedMove, runUnsaved, type App } from '../../app';
import { present, sentences, type Text, type Wording } from '../../basics';
import { Board } from '../../board/board';
import { boardStatus } from '../../board/status';
import { isDecided, isOver, type GameTypes, type Match } from '../../game';
import type { HandleNews } from '../../runner';
import {
  BOLD,
  confirmMove,
  dispatch,
  drawToCopy,
  keysText,
  onCommand,
  onKey,
  Pages,
  PLAIN,
  REST,
  unlisted,
} from '../../terminal';
import type {
  Cancel,
  Input,
  KeyRow,
  Look,
  ReactionTime,
  Scene,
  Style,
  StyledText,
  Window,
} from '../../terminal';
import { notationOf, puzzleMatch, type PosedPuzzle } from './posed';
import { TryRecorder, type Recorder, type TryOutcome } from './recorder';
import { puzzleText as text, puzzleText } from './text';

/** The command that opens this puzzle, to copy. */
const idScene = <G extends GameTypes>(
  { game, look }: App<G>,
  title: Wording,
  { puzzle }: PosedPuzzle<G>,
): Scene => ({
  selectable: true,
  title: () => title,
  keys: () => [],
  draw(body) {
    const [, heading, line] = body.rows([REST, body.wrap(text.sendThis, body.width - 2).length, REST], 1);
    heading.sub(2, 0).paragraph(0, text.sendThis);
    drawToCopy(line, `${game.id} puzzle ${notationOf(game).formatId(puzzle)}`, look);
  },
});

interface GoalContent {
  readonly goal: Wording;
  readonly tone: Style;
  /** How the try ended, if it has. */
  readonly ending?: Wording;
  readonly reason?: Wording;
}

/** The rows that the goal asks for under a board. */
export const GOAL_ROWS = 5;

/** The box beside a puzzle's board. The goal gives way to how the try ended, if there is no room for both. */
function drawGoal(
  panel: Window,
  pages: Pages,
  { goal, tone, ending, reason }: GoalContent,
  look: Look,
): void {
  const inside = panel.panel(puzzleText.goal, tone);
  const result = present<StyledText>(ending && [ending, tone], reason && [reason, BOLD]);
  const all: StyledText[] = ending ? [[goal, PLAIN], ['', PLAIN], ...result] : [[goal, PLAIN]];
  const fits = all.flatMap(([words]) => inside.wrap(words)).length <= inside.height;
  pages.draw(panel, inside, fits || !ending ? all : result, look);
}

const SOLUTION_STEP_MS = 900;

/** What differs between a puzzle, a mistake that is tried again, an exercise and the daily game. */
export interface PuzzleOptions<G extends GameTypes> {
  readonly title: Wording;
  readonly place?: string;
  readonly help?: Text;
  /** How far it has been played. */
  readonly begun?: Match<G>;
  readonly recorder?: Recorder<G>;
  corner(): Wording;
  /** Goes on to another puzzle, if there is one. */
  next?(): void;
  /** Opens the review of a whole game, once it is over. */
  review?(match: Match<G>): void;
  /** Called while the player thinks. */
  idle?(): unknown;
  /** Called when a try has ended, and is in the record. */
  recorded?(): void;
}

/** One puzzle on a board. */
export class PuzzleScene<G extends GameTypes> implements Scene {
  private board: Board<G>;
  private readonly recorder: Recorder<G>;
  private readonly pages = new Pages();
  private readonly justChanged: ReactionTime;

  private showsSolution = false;
  private cancelStep: Cancel | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly posed: PosedPuzzle<G>,
    private readonly options: PuzzleOptions<G>,
  ) {
    this.recorder = options.recorder ?? new TryRecorder(app.context, posed);
    this.justChanged = app.guard.reactionTime();
    this.board = this.boardFor(options.begun);
  }

  get place(): string | undefined {
    return this.options.place;
  }

  get selectable(): boolean {
    return this.outcome !== undefined;
  }

  enter(): void {
    this.board.enter();
  }

  leave(): void {
    this.board.leave();
    this.cancelStep?.();
  }

  title(): Wording {
    return this.options.title;
  }

  corner(): StyledText {
    return [this.options.corner(), PLAIN];
  }

  status(): StyledText | null {
    const { board, app, outcome } = this;
    const { status = 'open' } = board.handle.session.verdict ?? {};
    if (status === 'open') return board.handle.needsCpu ? null : boardStatus(app, board);
    return outcome?.line ? [outcome.line, BOLD] : null;
  }

  keys(): KeyRow[] {
    const { app, board, options, showsSolution, isFinished } = this;
    const isPlaying = !showsSolution && !isFinished;
    const hasFailed = isPlaying && isDecided(board.handle.session);
    const { next, review } = options;
    const moveKeys = showsSolution ? [] : board.moveKeys();
    const [undo, ...hint] = board.helpKeys();
    const own = present(
      next && onKey('again', text.next, next),
      review && isOver(board.match) && onCommand('review', () => review(board.match)),
      isPlaying && !hasFailed ? undo : onKey('undo', keysText.tryAgain, () => this.tryAgain()),
      onKey('position', 'ID', () => app.push(idScene(app, this.title(), this.posed))),
      onCommand('solution', () => this.askSolution()),
    );
    // A bottom line that is too long loses its keys from the third on, so the puzzle's own go there, ahead of those that move.
    const third = moveKeys.filter(({ meaning, isOnLine }) => meaning && isOnLine).at(2);
    return present(
      ...this.pages.keys(),
      hasFailed && unlisted('drop 0-9', (input) => this.tryAgainWith(input)),
      isFinished && !showsSolution && next && unlisted('drop', () => this.justChanged.isRunning || next()),
      ...moveKeys.toSpliced(third ? moveKeys.indexOf(third) : moveKeys.length, 0, ...own),
      ...(isPlaying ? hint : []),
    );
  }

  help(): Wording[] {
    return [this.options.help ?? text.help];
  }

  draw(body: Window): void {
    const { game, look } = this.app;
    const { lower } = game.draw(body, { ...this.board.view, panelRows: GOAL_ROWS });
    drawGoal(lower, this.pages, this.panelContent, look);
  }

  interrupts(input: Input): boolean {
    return this.board.interrupts(input);
  }

  private tryAgain(): void {
    if (!this.showsSolution && !this.isFinished) return this.board.handle.act({ type: 'undo' });
    this.startOver(false);
    // What was learnt in one try helps with the next.
    this.recorder.hinted();
  }

  /** After a wrong move, Enter takes it back, and a digit then goes on to aim or drop. */
  private tryAgainWith(input: Input): unknown {
    this.board.playback.animator.finish();
    this.tryAgain();
    return input.command === 'drop' || dispatch(this.board.moveKeys(), input);
  }

  /** Solved, or played to its result, so that there is no wrong step to take back. */
  private get isFinished(): boolean {
    return this.board.handle.session.verdict?.status === 'solved' || this.outcome !== undefined;
  }

  private get outcome(): TryOutcome | undefined {
    const { session } = this.board.handle;
    const hasEnded = session.verdict !== undefined && isDecided(session) && !this.showsSolution;
    return hasEnded ? this.recorder.outcome?.(session) : undefined;
  }

  private get panelContent(): GoalContent {
    const { outcome } = this;
    const { game, look } = this.app;
    const { status = 'open', explanation } = this.board.handle.session.verdict ?? {};
    const { puzzle } = this.posed;
    const goal = notationOf(game).describeGoal(puzzle, this.board.match.played - puzzle.moves.length);
    const reason = outcome ? undefined : explanation?.sentence;
    if (this.showsSolution) return { goal, tone: look.accent, ending: text.shown, reason };
    if (status === 'open') return { goal, tone: look.accent };
    return {
      goal,
      tone: status === 'solved' ? look.good : look.bad,
      ending: outcome?.words ?? text[status],
      reason,
    };
  }

  private boardFor(match = puzzleMatch(this.app.context, this.posed)): Board<G> {
    return new Board(this.app, runUnsaved(this.app.context, match), {
      idle: () => this.idle(),
      hear: (news) => this.hear(news),
    });
  }

  private hear(news: HandleNews<G>): void {
    if (news.type !== 'changed' || this.showsSolution) return;
    const { session } = this.board.handle;
    this.justChanged.start();
    this.recorder.changed(session);
    if (isDecided(session)) this.options.recorded?.();
  }

  private idle(): void {
    const { app, board } = this;
    if (!this.showsSolution || isDecided(board.handle.session)) return void this.options.idle?.();
    board.waiting.for(hintedMove(app.context, board.match), ({ move }) => {
      this.recorder.revealed();
      this.options.recorded?.();
      board.show({ move });
      this.cancelStep?.();
      this.cancelStep = app.after(SOLUTION_STEP_MS, () => board.handle.act({ type: 'move', move }));
    });
  }

  /** One key must not give the answer away, unless the player has found it or seen it already. */
  private askSolution(): void {
    const choose = (): void => {
      this.startOver(true);
    };
    const isRated = !this.options.recorder && !this.posed.source;
    const question = sentences(text.confirmSolution, isRated && text.costsRating);
    if (this.showsSolution || this.board.handle.session.verdict?.status === 'solved') choose();
    else confirmMove(this.app, question, { label: text.showSolution, choose });
  }

  private startOver(showsSolution: boolean): void {
    const match = puzzleMatch(this.app.context, this.posed);
    this.leave();
    this.board.close();
    this.showsSolution = showsSolution;
    this.board = this.boardFor(match);
    this.enter();
  }
}
