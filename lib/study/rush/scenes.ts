// A timed run on the full screen: the menu before and after it, and its board.
import type { App } from '../../app';
import { join, plural, present, sum, t, type Text, type Wording } from '../../basics';
import { Board } from '../../board/board';
import { boardStatus } from '../../board/status';
import { formatTimeLeft, isDecided, SECOND, SHORT_OF_TIME_MS, type GameTypes } from '../../game';
import { USUAL_RUN_MINUTES } from '../../profile';
import {
  BOLD,
  drawLogo,
  LOGO_ROWS,
  Menu,
  onBack,
  Pages,
  PLAIN,
  unlisted,
  Waiting,
  whileBusy,
} from '../../terminal';
import type { Cancel, KeyRow, MenuItem, ReactionTime, Scene, StyledText, Window } from '../../terminal';
import { notationOf, type PosedPuzzle } from '../puzzles/posed';
import { GOAL_ROWS } from '../puzzles/scene';
import { openRetries } from '../puzzles/sets';
import { puzzleText } from '../puzzles/text';
import { Run, type RunTerms } from './run';
import { rushText } from './text';

/** How long a finished puzzle stays on screen. The clock stands still meanwhile. */
const PAUSES_MS = { solved: 500, failed: 1500 };
const MENU_WIDTH = 72;

const text = {
  ...rushText,
  start: t('Start', 'Via'),
  again: t('Run again', "Un'altra corsa"),
  replay: t('Replay the misses', 'Rigioca gli errori'),
  count: (count: number): Text =>
    t(plural(count, 'puzzle', 'puzzles'), plural(count, 'problema', 'problemi')),
  stop: t('stop', 'ferma'),
};

class RunScene<G extends GameTypes> implements Scene {
  private posed: PosedPuzzle<G>;
  private board: Board<G>;
  private readonly waiting: Waiting;
  private readonly pages = new Pages();
  private cancelTick: Cancel | undefined;
  private cancelPause: Cancel | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly run: Run<G>,
    first: PosedPuzzle<G>,
  ) {
    this.waiting = new Waiting(app);
    this.posed = first;
    this.board = this.boardFor(first);
    run.onTimeUp = (): void => app.handle(() => this.board.playback.isVisible && this.showResult());
  }

  enter(): void {
    // The time may have run out behind the help.
    if (this.run.ending) return this.showResult();
    this.board.enter();
    this.tick();
  }

  leave(): void {
    this.board.leave();
    this.waiting.stop();
    this.cancelTick?.();
    this.cancelPause?.();
  }

  close(): void {
    this.run.end('left');
  }

  title(): Wording {
    return text.rush;
  }

  corner(): StyledText {
    const { left } = this.run;
    return [formatTimeLeft(left), left <= SHORT_OF_TIME_MS ? this.app.look.bad : BOLD];
  }

  status(): StyledText | null {
    const { app, board, waiting } = this;
    if (waiting.spinner.glyph) return [join([puzzleText.making, waiting.spinner.glyph], ' '), PLAIN];
    return this.run.isRunning ? boardStatus(app, board) : null;
  }

  keys(): KeyRow[] {
    const { board } = this;
    return [
      ...this.pages.keys(),
      ...board.moveKeys(),
      ...board.helpKeys(),
      ...onBack(() => this.showResult(), text.stop),
      // A key that comes between two puzzles was meant for the last one.
      unlisted('any', () => isDecided(board.handle.session)),
    ];
  }

  help(): Wording[] {
    return [text.help];
  }

  draw(body: Window): void {
    const { run, board } = this;
    const { game, look } = this.app;
    const { status = 'open' } = board.handle.session.verdict ?? {};
    const tone = { open: look.accent, solved: look.good, failed: look.bad }[status];
    const words: StyledText =
      status === 'open'
        ? [notationOf(game).describeGoal(this.posed.puzzle), PLAIN]
        : [puzzleText[status], tone];
    const { lower } = game.draw(body, { ...board.view, panelRows: GOAL_ROWS });
    this.pages.draw(lower, lower.panel(run.tally, tone), [words], look);
  }

  private boardFor(posed: PosedPuzzle<G>): Board<G> {
    return new Board(this.app, this.run.pose(posed), {
      idle: () => this.idle(),
      hear: () => this.tick(),
    });
  }

  /** Asks for a frame whenever the clock's figure changes. */
  private tick(): void {
    const { left, isRunning } = this.run;
    this.cancelTick?.();
    if (isRunning) this.cancelTick = this.app.after(left % SECOND || SECOND, () => this.tick());
  }

  private idle(): void {
    const { run, waiting } = this;
    const { status = 'open' } = this.board.handle.session.verdict ?? {};
    if (status === 'open') return;
    this.cancelPause?.();
    this.cancelPause = this.app.after(PAUSES_MS[status], () =>
      run.ending ? this.showResult() : waiting.for(run.supply.next(), (posed) => this.show(posed)),
    );
  }

  private show(posed: PosedPuzzle<G>): void {
    const board = this.boardFor(posed);
    this.leave();
    this.board.close();
    [this.posed, this.board] = [posed, board];
    this.enter();
  }

  private showResult(): void {
    this.run.end('left');
    this.app.replace(new RunMenu(this.app, this.run.terms, this.run));
  }
}

/** The score of the `last` run, or else the rules, over a menu. The first puzzles are made meanwhile. */
export class RunMenu<G extends GameTypes> implements Scene {
  private readonly run: Run<G>;
  private readonly menu: Menu;
  private readonly justOpened: ReactionTime;

  constructor(
    private readonly app: App<G>,
    terms: RunTerms<G>,
    private readonly last?: Run<G>,
  ) {
    this.run = new Run(app.context, terms);
    this.menu = new Menu(app, this.listItems());
    this.justOpened = app.guard.reactionTime();
    if (last) this.justOpened.start();
  }

  enter(): void {
    void this.run.supply.prepare();
  }

  leave(): void {
    this.run.supply.stop();
  }

  title(): Wording {
    return text.rush;
  }

  keys(): KeyRow[] {
    // A move that comes just after the time is up must not start another run.
    return [unlisted('drop 0-9', () => this.justOpened.isRunning), ...this.menu.keys()];
  }

  draw(body: Window): void {
    const { last, menu } = this;
    const { look } = this.app;
    const width = Math.min(MENU_WIDTH, body.width);
    const lines = body.wrap(last?.result ?? text.help, width - 2);
    const heights = [
      last ? LOGO_ROWS : 0,
      lines.length,
      menu.height(body, width - 4) + menu.items.length + 1,
    ];
    const [score, words, box] = body.upTo(width, sum(heights) + 2).rows(heights, 1);
    if (last) drawLogo(score, String(last.solved), this.app.game.logoColors(look), 1);
    lines.forEach((line, y) => words.center(y, line, last ? BOLD : PLAIN));
    menu.draw(box.box('', look.muted), box, 1);
  }

  private listItems(): MenuItem[] {
    const { app, run, last } = this;
    const failed = last?.failed ?? [];
    const start = (): void =>
      whileBusy(app, puzzleText.making, run.supply.next(), (first) =>
        app.replace(new RunScene(app, run, first)),
      );
    return present<MenuItem>(
      { label: last ? text.again : text.start, detail: describeRun(run.minutes, run.best), choose: start },
      failed.length > 0 && {
        label: text.replay,
        detail: text.count(failed.length),
        choose: () =>
          openRetries(
            app,
            failed.map((posed) => async () => posed),
          ),
      },
    );
  }
}

const describeRun = (minutes: number, best: number): Text =>
  join(present(text.terms(minutes), best > 0 && text.best(best)), '; ');

/** The entry of the Puzzles menu. */
export const rushItem = <G extends GameTypes>(app: App<G>): MenuItem => ({
  label: text.rush,
  detail: describeRun(USUAL_RUN_MINUTES, app.context.record.runs.best()),
  choose: () => app.push(new RunMenu(app, { setup: app.context.usualSetup })),
});
