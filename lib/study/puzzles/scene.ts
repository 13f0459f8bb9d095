import { runUnsaved, type App } from '../../app';
import type { Text, Wording } from '../../basics';
import { Board } from '../../board/board';
import { boardKeys } from '../../board/help';
import { boardStatus } from '../../board/status';
import { isDecided, stateOf, triedMoves, type GameTypes, type Match } from '../../game';
import { think, type HandleNews } from '../../runner';
import { BOLD, escapeHint, isDigit, keysText, PLAIN } from '../../terminal';
import type {
  Cancel,
  Help,
  Input,
  KeyHint,
  KeyResponse,
  ReactionTime,
  Scene,
  StyledText,
  Window,
} from '../../terminal';
import { nextMove, notationOf, puzzleMatch, type Challenge } from './challenges';
import { GoalPanel, type GoalContent } from './goal-panel';
import { idScene } from './id-scene';
import { TryRecorder, type Recorder, type TryOutcome } from './recorder';
import { puzzleText as text } from './text';

const SOLUTION_STEP_MS = 900;

/** What differs between a puzzle, a mistake that is tried again, an exercise and the daily game. */
export interface PuzzleOptions<G extends GameTypes> {
  readonly title: Wording;
  readonly help?: Text;
  /** How far it has been played. */
  readonly begun?: Match<G>;
  readonly recorder?: Recorder<G>;
  corner(): Wording;
  /** Goes on to another puzzle, if there is one. */
  next?(): void;
  /** Called while the player thinks. */
  idle?(): unknown;
  /** Called when a try has ended, and is in the record. */
  recorded?(): void;
}

/** One puzzle on a board. */
export class PuzzleScene<G extends GameTypes> implements Scene {
  private board: Board<G>;
  private readonly recorder: Recorder<G>;
  private readonly panel = new GoalPanel();
  private readonly justChanged: ReactionTime;
  private hintsGiven = 0;
  private showsSolution = false;
  private cancelStep: Cancel | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly challenge: Challenge<G>,
    private readonly options: PuzzleOptions<G>,
  ) {
    this.recorder = options.recorder ?? new TryRecorder(app.context, challenge, (cause) => app.warn(cause));
    this.justChanged = app.guard.reactionTime();
    this.board = this.boardFor(options.begun);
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
    const content = this.panelContent;
    const words = outcome?.line ?? (!this.panel.shows(content) && content.reason);
    return words ? [words, BOLD] : null;
  }

  hints(): KeyHint[] {
    const { app, options } = this;
    const { session, match } = this.board.handle;
    const isOver = isDecided(session) || this.showsSolution;
    const undo =
      isOver || triedMoves(match).length > 0 ? app.hint('undo', isOver ? keysText.tryAgain : undefined) : [];
    const share = app.hint('position', 'ID');
    const next = options.next ? app.hint('again', text.next) : [];
    const end = [...app.hint('help'), escapeHint()];
    if (isOver) return [...next, ...undo, ...share, ...app.hint('solution'), ...end];
    // What it takes to move comes last, so that a short line keeps it.
    const controls = app.game.controls.hints(stateOf(match));
    return [
      ...controls.toSpliced(2, 0, ...share, ...next, ...undo, ...app.hint('solution')),
      ...app.hint('hint'),
      ...end,
    ];
  }

  help(): Help {
    const { app, options } = this;
    const { keyRow } = app;
    const next = options.next ? [keyRow(['again'], text.next)] : [];
    const own = [
      keyRow(['undo']),
      keyRow(['hint']),
      keyRow(['solution']),
      ...next,
      keyRow(['position'], 'ID'),
    ];
    return {
      paragraphs: [options.help ?? text.help],
      keys: [...boardKeys(app), ...own, keyRow(['quit'], keysText.back)],
    };
  }

  draw(body: Window): void {
    this.panel.draw(this.app.game.draw(body, this.board.view).lower, this.panelContent);
  }

  interrupts(input: Input): boolean {
    return this.board.interrupts(input);
  }

  press(input: Input): KeyResponse {
    const { app, board, options } = this;
    const { command } = input;
    if (command === 'again' && options.next) options.next();
    else if (command === 'solution') this.showSolution();
    else if (command === 'position') app.push(idScene(app, this.title(), this.challenge));
    else if (this.showsSolution && command === 'undo') this.startOver(false);
    else if (this.showsSolution) return false;
    else if (this.isFinished) return this.pressWhenFinished(input);
    else {
      // After a wrong move, a key that aims or drops means to try again.
      const hasFailed = board.handle.session.verdict?.status === 'failed';
      if (hasFailed && (command === 'drop' || isDigit(input.key))) board.handle.act({ type: 'undo' });
      return (hasFailed && command === 'drop') || board.press(input);
    }
    return true;
  }

  private pressWhenFinished({ command }: Input): boolean {
    if (command === 'undo') {
      // What was learnt in one try helps with the next.
      this.recorder.hinted();
      this.startOver(false);
    } else if (command !== 'drop' || !this.options.next) return false;
    else if (!this.justChanged.isRunning) this.options.next();
    return true;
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
    const {
      app: { game, look },
      outcome,
    } = this;
    const { status = 'open', explanation } = this.board.handle.session.verdict ?? {};
    const goal = notationOf(game).describeGoal(this.challenge.puzzle);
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

  private boardFor(match = puzzleMatch(this.app.context, this.challenge)): Board<G> {
    const hooks = {
      idle: () => this.idle(),
      hint: () => this.hint(),
      hear: (news: HandleNews<G>) => this.hear(news),
    };
    return new Board(this.app, runUnsaved(this.app.context, match), hooks);
  }

  private hear(news: HandleNews<G>): void {
    if (news.type !== 'changed' || news.change === 'hint' || this.showsSolution) return;
    const { session } = this.board.handle;
    this.hintsGiven = 0;
    this.justChanged.start();
    this.recorder.changed(session);
    if (isDecided(session)) this.options.recorded?.();
  }

  private idle(): void {
    const { app, board } = this;
    if (!this.showsSolution || isDecided(board.handle.session)) return void this.options.idle?.();
    board.waiting.for(nextMove(app.context, board.match), (move) => {
      board.showMove(move);
      this.cancelStep?.();
      this.cancelStep = app.after(SOLUTION_STEP_MS, () => board.handle.act({ type: 'move', move }));
    });
  }

  /** Ever plainer nudges, and then the move. */
  private hint(): void {
    const {
      app: { context },
      board,
    } = this;
    board.handle.act({ type: 'hint' });
    this.recorder.hinted();
    const { match, waiting } = board;
    waiting.for(
      think(context.thinker, match, 'nudges', this.challenge.puzzle, triedMoves(match)),
      (nudges) => {
        const explanation = nudges[this.hintsGiven++];
        if (explanation) board.tip = { explanation };
        else waiting.for(nextMove(context, match), (move) => board.showMove(move));
      },
    );
  }

  private showSolution(): void {
    this.recorder.revealed();
    this.options.recorded?.();
    this.startOver(true);
  }

  private startOver(showsSolution: boolean): void {
    this.leave();
    this.board.close();
    this.showsSolution = showsSolution;
    this.hintsGiven = 0;
    this.board = this.boardFor();
    this.enter();
  }
}
