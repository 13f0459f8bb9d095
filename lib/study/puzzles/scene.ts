import { stateOf, triedMoves, type Match } from '../../game/match';
import type { GameTypes } from '../../game/rules';
import { isDecided, openSession } from '../../game/session';
import type { Arguments } from '../../game/options';
import { currentProgress, freshChallenge, notationOf, puzzleMatch, type Challenge } from './challenges';
import { isOwnMistake, type Progress } from '../record/progress';
import { Scorekeeper } from './scorekeeper';
import { Runner } from '../../runner/runner';
import { think } from '../../runner/thinker';
import { REST } from '../../terminal/drawing/layout';
import { BOLD, PLAIN } from '../../terminal/drawing/style';
import type { Span, Window } from '../../terminal/drawing/window';
import { keysText } from '../../terminal/widgets/text';
import { learnText as text } from '../text';
import { join, type Wording } from '../../basics/text';
import { whileBusy } from '../../terminal/widgets/busy';
import { drawToCopy } from '../../terminal/widgets/copyable';
import { escapeHint, isDigit, type Input, type KeyHint } from '../../terminal/widgets/keymap';
import type { Help, Response, Scene } from '../../terminal/widgets/scene';
import type { Cancel } from '../../terminal/widgets/shell';
import type { App } from '../../app/app';
import { boardKeys } from '../../board/help';
import { tableStatus } from '../../board/status';
import { Table } from '../../board/table';

const SOLUTION_STEP_MS = 900;

/** What comes after this puzzle: those in `queue`, or else endless new ones, made as `args` say. */
export interface Course<G extends GameTypes> {
  readonly queue?: readonly Challenge<G>[];
  readonly args?: Arguments;
}

/** One puzzle, or one mistake that is tried again. */
export class PuzzleScene<G extends GameTypes> implements Scene {
  private readonly table: Table<G>;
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
    const runner = new Runner(course.begun ?? puzzleMatch(context, challenge.puzzle), context.thinker);
    this.scorekeeper = new Scorekeeper(context, runner, challenge, (failure) => app.warn(failure.text));
    this.progress = currentProgress(context);
    runner.listen((news) => {
      if (news.type !== 'changed' || news.change === 'hint') return;
      this.hintsGiven = 0;
      if (isDecided(runner.session)) this.progress = currentProgress(context);
    });
    this.table = new Table(app, runner, { idle: () => this.rest(), hint: () => this.hint() });
  }

  enter(): void {
    this.table.enter();
  }

  leave(): void {
    this.table.leave();
    this.cancelStep?.();
  }

  title(): Wording {
    const { key, day, puzzle } = this.challenge;
    if (isOwnMistake(key)) return text.myMistakes;
    return join([day ? text.dailyOf(day) : text.puzzle, text.level(puzzle.goal.level)], ', ');
  }

  corner(): Span {
    const { course, progress, challenge } = this;
    if (course.queue) return [text.dueCount(course.queue.length + 1), PLAIN];
    return [
      challenge.day ? text.streak(progress.streak) : text.rating(progress.rating, progress.level),
      PLAIN,
    ];
  }

  status(): Span | null {
    const { table, app } = this;
    const { status = 'open', explanation } = table.runner.session.verdict ?? {};
    if (status === 'open') return table.runner.needsCpu ? null : tableStatus(app, table);
    return explanation ? [explanation.sentence, BOLD] : null;
  }

  hints(): KeyHint[] {
    const { app, table } = this;
    const { session, match } = table.runner;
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
    const { status = 'open' } = this.table.runner.session.verdict ?? {};
    const tone = { open: look.accent, solved: look.good, failed: look.bad }[status];
    const inside = game.draw(body, this.table.view).lower.box(text.goal, tone);
    const next = inside.paragraph(0, notationOf(game).describeGoal(this.challenge.puzzle));
    if (this.showsSolution) inside.paragraph(next + 1, text.shown, look.accent);
    else if (status !== 'open') inside.paragraph(next + 1, text[status], tone);
  }

  interrupts(input: Input): boolean {
    return this.table.interrupts(input);
  }

  press(input: Input): Response {
    const { command } = input;
    const { runner } = this.table;
    // After a wrong move, a key that aims or drops means to try again.
    const triesAgain =
      runner.session.verdict?.status === 'failed' && (command === 'drop' || isDigit(input.key));
    if (triesAgain) runner.act({ type: 'undo' });
    if (triesAgain && command === 'drop') return true;
    if (command === 'again') this.advance();
    else if (command === 'solution') this.showSolution();
    else if (command === 'position' && !isOwnMistake(this.challenge.key)) this.share();
    else {
      if (command === 'undo') this.showsSolution = false;
      this.cancelStep?.();
      const response = !this.showsSolution && this.table.press(input);
      if (this.showsSolution) this.table.proceed();
      return response;
    }
    return true;
  }

  private rest(): void {
    const { app, table, course } = this;
    if (this.showsSolution && !isDecided(table.runner.session)) {
      table.waiting.for(this.scorekeeper.nextMove(), (move) => {
        table.showMove(move);
        this.cancelStep?.();
        this.cancelStep = app.after(SOLUTION_STEP_MS, () => table.runner.act({ type: 'move', move }));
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
    const { app, table } = this;
    table.runner.act({ type: 'hint' });
    const { match, waiting } = table;
    waiting.for(
      think(app.context.thinker, match, 'nudges', this.challenge.puzzle, triedMoves(match)),
      (nudges) => {
        const explanation = nudges[this.hintsGiven++];
        if (explanation) table.tip = { explanation };
        else waiting.for(this.scorekeeper.nextMove(), (move) => table.showMove(move));
      },
    );
  }

  private showSolution(): void {
    const { context } = this.app;
    this.scorekeeper.giveUp();
    this.progress = currentProgress(context);
    this.showsSolution = true;
    this.cancelStep?.();
    this.table.runner.replace(openSession(puzzleMatch(context, this.challenge.puzzle)));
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
