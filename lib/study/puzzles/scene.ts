import type { App } from '../../app/app';
import { runUnsaved } from '../../app/running-game';
import { join, type Wording } from '../../basics/text';
import { Board } from '../../board/board';
import { boardKeys } from '../../board/help';
import { boardStatus } from '../../board/status';
import { stateOf, triedMoves, type Match } from '../../game/match';
import type { Arguments } from '../../game/options';
import type { GameTypes } from '../../game/rules';
import { isDecided, openSession } from '../../game/session';
import { think } from '../../runner/thinker';
import { REST } from '../../terminal/drawing/layout';
import { BOLD, PLAIN } from '../../terminal/drawing/style';
import type { StyledText, Window } from '../../terminal/drawing/window';
import { whileBusy } from '../../terminal/widgets/busy';
import { drawToCopy } from '../../terminal/widgets/copyable';
import { escapeHint, isDigit, type Input, type KeyHint } from '../../terminal/widgets/keymap';
import type { Help, KeyResponse, Scene } from '../../terminal/widgets/scene';
import type { Cancel } from '../../terminal/widgets/shell';
import { keysText } from '../../terminal/widgets/text';
import { isOwnMistake, type Progress } from '../record/progress';
import { learnText as text } from '../text';
import { currentProgress, freshChallenge, notationOf, puzzleMatch, type Challenge } from './challenges';
import { Scorekeeper } from './scorekeeper';

const SOLUTION_STEP_MS = 900;

/** What comes after this puzzle: those in `queue`, or else endless new ones, made as `args` say. */
export interface Course<G extends GameTypes> {
  readonly queue?: readonly Challenge<G>[];
  readonly args?: Arguments;
}

/** One puzzle, or one mistake that is tried again. */
export class PuzzleScene<G extends GameTypes> implements Scene {
  private readonly board: Board<G>;
  private readonly scorekeeper: Scorekeeper<G>;
  private progress: Progress;
  private prepared: Challenge<G> | undefined;
  private hintsGiven = 0;
  private showsSolution = false;
  private cancelStep: Cancel | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly challenge: Challenge<G>,
    private readonly course: Course<G> & { readonly begun?: Match<G> },
  ) {
    const { context } = app;
    const handle = runUnsaved(context, course.begun ?? puzzleMatch(context, challenge.puzzle));
    this.scorekeeper = new Scorekeeper(context, handle, challenge, (failure) => app.warn(failure.text));
    this.progress = currentProgress(context);
    handle.listen((news) => {
      if (news.type !== 'changed' || news.change === 'hint') return;
      this.hintsGiven = 0;
      if (isDecided(handle.session)) this.progress = currentProgress(context);
    });
    this.board = new Board(app, handle, { idle: () => this.rest(), hint: () => this.hint() });
  }

  enter(): void {
    this.board.enter();
  }

  leave(): void {
    this.board.leave();
    this.cancelStep?.();
  }

  title(): Wording {
    const { key, day, puzzle } = this.challenge;
    if (isOwnMistake(key)) return text.myMistakes;
    return join([day ? text.dailyOf(day) : text.puzzle, text.level(puzzle.goal.level)], ', ');
  }

  corner(): StyledText {
    const { course, progress, challenge } = this;
    if (course.queue) return [text.dueCount(course.queue.length + 1), PLAIN];
    return [
      challenge.day ? text.streak(progress.streak) : text.rating(progress.rating, progress.level),
      PLAIN,
    ];
  }

  status(): StyledText | null {
    const { board, app } = this;
    const { status = 'open', explanation } = board.handle.session.verdict ?? {};
    if (status === 'open') return board.handle.needsCpu ? null : boardStatus(app, board);
    return explanation ? [explanation.sentence, BOLD] : null;
  }

  hints(): KeyHint[] {
    const { app, board } = this;
    const { session, match } = board.handle;
    const undo =
      triedMoves(match).length > 0
        ? app.hint('undo', isDecided(session) ? keysText.tryAgain : undefined)
        : [];
    const share = isOwnMistake(this.challenge.key) ? [] : app.hint('position', text.share);
    const next = app.hint('again', text.next);
    const end = [...app.hint('help'), escapeHint()];
    if (isDecided(session)) return [...next, ...undo, ...share, ...app.hint('solution'), ...end];
    // What it takes to move comes last, so that a short line keeps it.
    const controls = app.game.controls.hints(stateOf(match));
    return [
      ...controls.toSpliced(2, 0, ...share, ...next, ...undo, ...app.hint('solution')),
      ...app.hint('hint'),
      ...end,
    ];
  }

  help(): Help {
    const { keyRow } = this.app;
    const own = [
      keyRow(['undo']),
      keyRow(['hint']),
      keyRow(['solution']),
      keyRow(['again'], text.next),
      keyRow(['position'], text.share),
    ];
    return {
      paragraphs: [text.puzzleHelp],
      keys: [...boardKeys(this.app), ...own, keyRow(['quit'], keysText.back)],
    };
  }

  draw(body: Window): void {
    const { game, look } = this.app;
    const { status = 'open' } = this.board.handle.session.verdict ?? {};
    const tone = { open: look.accent, solved: look.good, failed: look.bad }[status];
    const inside = game.draw(body, this.board.view).lower.box(text.goal, tone);
    const next = inside.paragraph(0, notationOf(game).describeGoal(this.challenge.puzzle));
    if (this.showsSolution) inside.paragraph(next + 1, text.shown, look.accent);
    else if (status !== 'open') inside.paragraph(next + 1, text[status], tone);
  }

  interrupts(input: Input): boolean {
    return this.board.interrupts(input);
  }

  press(input: Input): KeyResponse {
    const { command } = input;
    const { handle } = this.board;
    // After a wrong move, a key that aims or drops means to try again.
    const triesAgain =
      handle.session.verdict?.status === 'failed' && (command === 'drop' || isDigit(input.key));
    if (triesAgain) handle.act({ type: 'undo' });
    if (triesAgain && command === 'drop') return true;
    if (command === 'again') this.advance();
    else if (command === 'solution') this.showSolution();
    else if (command === 'position' && !isOwnMistake(this.challenge.key)) this.share();
    else {
      if (command === 'undo') this.showsSolution = false;
      this.cancelStep?.();
      const response = !this.showsSolution && this.board.press(input);
      if (this.showsSolution) this.board.playback.proceed();
      return response;
    }
    return true;
  }

  private rest(): void {
    const { app, board, course } = this;
    if (this.showsSolution && !isDecided(board.handle.session)) {
      board.waiting.for(this.scorekeeper.nextMove(), (move) => {
        board.showMove(move);
        this.cancelStep?.();
        this.cancelStep = app.after(SOLUTION_STEP_MS, () => board.handle.act({ type: 'move', move }));
      });
    } else if (!course.queue && !this.nextIsReady) {
      // The next puzzle is made while the player thinks. Any other question to the brain goes first, and ends this one.
      freshChallenge(app.context, course.args ?? {}).then(
        (challenge) => (this.prepared = challenge),
        () => undefined,
      );
    }
  }

  private get nextIsReady(): boolean {
    return this.prepared?.puzzle.goal.level === Number(this.course.args?.level ?? this.progress.level);
  }

  /** Ever plainer nudges, and then the move. */
  private hint(): void {
    const { app, board } = this;
    board.handle.act({ type: 'hint' });
    const { match, waiting } = board;
    waiting.for(
      think(app.context.thinker, match, 'nudges', this.challenge.puzzle, triedMoves(match)),
      (nudges) => {
        const explanation = nudges[this.hintsGiven++];
        if (explanation) board.tip = { explanation };
        else waiting.for(this.scorekeeper.nextMove(), (move) => board.showMove(move));
      },
    );
  }

  private showSolution(): void {
    const { context } = this.app;
    this.scorekeeper.giveUp();
    this.progress = currentProgress(context);
    this.showsSolution = true;
    this.cancelStep?.();
    this.board.handle.act({
      type: 'load',
      session: openSession(puzzleMatch(context, this.challenge.puzzle)),
    });
  }

  private advance(): void {
    const { app, prepared } = this;
    const { queue, args = {} } = this.course;
    const pose = (challenge: Challenge<G>): void =>
      app.replace(new PuzzleScene(app, challenge, { queue: queue?.slice(1), args }));
    if (queue?.length === 0) {
      app.pop();
      app.inform(text.allRetried);
    } else if (queue) pose(queue[0]);
    else if (prepared && this.nextIsReady) pose(prepared);
    else whileBusy(app, text.making, freshChallenge(app.context, args), pose);
  }

  private share(): void {
    const { app, challenge } = this;
    app.push({
      selectable: true,
      title: () => this.title(),
      hints: () => [escapeHint()],
      press: () => false,
      draw(body) {
        const [, heading, line] = body.rows([REST, 1, REST], 1);
        heading.write(2, 0, text.sendThis);
        drawToCopy(line, `${app.game.id} puzzle ${challenge.key}`, app.look);
      },
    });
  }
}
