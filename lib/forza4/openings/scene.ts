import { Choices, newMatch, type App, type Context, type OwnScreen } from '../../app';
import { join, present, sentences, t, type Wording } from '../../basics';
import { Board } from '../../board/board';
import { boardStatus } from '../../board/status';
import { numberIn, storyOf, type Arguments, type BoardView } from '../../game';
import { boardScene } from '../../study';
import { BOLD, dispatch, keysText, onCommand, onKey, Pages, PLAIN, unlisted, Waiting } from '../../terminal';
import type { Input, KeyRow, ReactionTime, Scene, StyledText, Window } from '../../terminal';
import { colorName } from '../coach/text';
import { boardNamed, GREEN, YELLOW, type Color } from '../rules';
import type { Forza4 } from '../types';
import { Drill, type DrillRequest } from './drill';
import type { Round } from './round';
import { drillText } from './text';
import { wordsOf } from './words';

/** The rows that the words ask for under a board. */
const WORD_ROWS = 7;

export const SIDES: Readonly<Record<string, Color>> = { green: GREEN, yellow: YELLOW };

const text = {
  preparing: t('Choosing an opening', "Scelgo un'apertura"),
  explaining: t('The coach is working out why', "L'allenatore cerca il perché"),
  nextRound: t('next round', 'altro giro'),
  skip: t('skip', 'salta'),
  explore: t('explore', 'esplora'),
  choose: t('side, grid', 'colore, griglia'),
  side: t('Side', 'Colore'),
  eitherSide: t('both', 'entrambi'),
  help: [
    t(
      'A round goes through the first four moves of each side. Any move that keeps the result is right. If you are lost against best play, a right move holds out as long as the best one, or one move less if the end is far off.',
      'Un giro copre le prime quattro mosse per parte. È giusta ogni mossa che mantiene il risultato. Se contro il gioco migliore hai perso, è giusta quella che resiste quanto la migliore, o una mossa in meno se la fine è lontana.',
    ),
    t(
      'What you get wrong, or need a hint for, comes back tomorrow, and then ever more seldom. After those come the openings of your own games, and then new ones. The opponent is a model of people of your rating.',
      "Ciò che sbagli, o per cui chiedi un consiglio, torna domani, e poi sempre più di rado. Seguono le aperture delle tue partite, e poi aperture nuove. L'avversario è un modello di persone con il tuo Elo.",
    ),
  ],
};

export const requestFrom = (context: Context<Forza4>, args: Arguments): DrillRequest => ({
  board: boardNamed(context.withUsualFlags(args).board),
  isAnyBoard: args.board === undefined,
  side: SIDES[args.side ?? ''],
  seed: numberIn(args.seed) ?? context.surroundings.freshSeed(),
});

/** Rounds of the drill, one after another. */
export class DrillScene implements Scene {
  private readonly drill: Drill;
  private readonly waiting: Waiting;
  private readonly pages = new Pages();
  private readonly justChanged: ReactionTime;
  /** Missing until the first round is ready. */
  private current: { readonly round: Round; readonly board: Board<Forza4> } | undefined;
  /** Kept while the help covers the scene, so that no round is lost. */
  private coming: Promise<Round> | undefined;
  private dueCount = 0;

  constructor(
    private readonly app: App<Forza4>,
    args: Arguments,
  ) {
    this.drill = new Drill(app.context, requestFrom(app.context, args));
    this.waiting = new Waiting(app);
    this.justChanged = app.guard.reactionTime();
  }

  enter(): void {
    if (this.current && !this.coming) this.current.board.enter();
    else this.next();
  }

  leave(): void {
    this.waiting.stop();
    this.current?.board.leave();
  }

  title(): Wording {
    const { board } = this.current?.board.match.setup ?? this.drill.request;
    return join([drillText.drill, this.app.game.describeSetup({ board, first: 0 })], ', ');
  }

  corner(): StyledText | null {
    const { current, dueCount } = this;
    if (!current) return null;
    return [dueCount > 0 ? drillText.due(dueCount) : drillText.round(current.round.number), PLAIN];
  }

  status(): StyledText | null {
    const { board, round } = this.current ?? {};
    const waits = [
      [text.preparing, this.waiting.spinner.glyph],
      [text.explaining, board?.waiting.spinner.glyph],
    ] as const;
    for (const [words, glyph] of waits) if (glyph) return [join([words, glyph], ' '), PLAIN];
    if (board?.playback.thinking.glyph) return boardStatus(this.app, board);
    if (!board || round?.status !== 'open') return null;
    return [sentences(storyOf(this.app.game, board.match) ?? this.app.game.opening), PLAIN];
  }

  keys(): KeyRow[] {
    const { app, current, waiting, justChanged } = this;
    const next = (meaning: Wording): KeyRow => onKey('again', meaning, () => this.next());
    const choose = onKey('filter', text.choose, () => this.askSideAndGrid());
    // A move that is typed ahead is meant for the round that is coming.
    if (!current || waiting.active)
      return [next(text.nextRound), choose, unlisted('drop 0-9', () => waiting.active && 'later')];
    const { round, board } = current;
    const { status, history } = round;
    const explore = (): void =>
      app.push(boardScene(app, { ...board.match, played: history[0].state.moves.length }));
    const hint = (): unknown => (board.handle.needsCpu && !board.failed ? 'later' : this.hint(round, board));
    return present(
      ...this.pages.keys(),
      ...board.moveKeys().map((row) => ({ ...row, isOnLine: row.isOnLine && row.on[0] === 'drop' })),
      status === 'failed' && onKey('undo', keysText.tryAgain, () => board.handle.act({ type: 'undo' })),
      status === 'failed' && unlisted('drop 0-9', (input) => this.tryAgainWith(board, input)),
      status === 'done' && unlisted('drop', () => justChanged.isRunning || this.next()),
      status === 'open' && onCommand('hint', hint),
      status === 'done' && next(text.nextRound),
      // Before an answer the explorer would give it away.
      (status !== 'open' || history[0].isShown) && onKey('board', text.explore, explore),
      status !== 'done' && next(text.skip),
      choose,
    );
  }

  help(): Wording[] {
    return text.help;
  }

  draw(body: Window): void {
    const { game, look, context } = this.app;
    if (!this.current) {
      const match = newMatch(context, {
        setup: { board: this.drill.request.board, first: 0 },
        starter: 0,
        seed: 0,
      });
      return void game.draw(body, { match, look, panelRows: WORD_ROWS }).whole.fill();
    }
    const { round, board } = this.current;
    const { status } = round;
    // The board has no other use for a tap then.
    if (status !== 'open') body.onClick(() => dispatch(this.keys(), { key: '', command: 'drop' }));
    const { lower } = game.draw(body, { ...board.view, ...this.marks(round), panelRows: WORD_ROWS });
    const tone = { open: look.accent, failed: look.bad, done: look.good }[status];
    const { verdict, details, task } = wordsOf(context, round);
    const paragraphs = present<StyledText>(
      verdict && [verdict, status === 'failed' ? look.bad : look.good],
      status === 'done' && task && [task, BOLD],
      details.length > 0 && [sentences(...details), PLAIN],
      status !== 'done' && task && [task, BOLD],
    );
    this.pages.draw(lower, lower.panel(drillText.youAre(round.side), tone), paragraphs, look);
  }

  interrupts(input: Input): boolean {
    return this.current?.board.interrupts(input) ?? false;
  }

  /** Arrows on the right moves once they are known, and what the coach's reason is about. */
  private marks({ status, history: [turn], handle, reason }: Round): Partial<BoardView<Forza4>> {
    const isAsked = handle.match.played === turn.state.moves.length;
    if (!turn.isShown || !(isAsked || status === 'failed')) return {};
    // The move is the player's to make, so it is not drawn for them.
    return {
      review: { better: turn.right },
      explanation: reason && isAsked ? { ...reason, continuation: [] } : reason,
    };
  }

  private hint(round: Round, board: Board<Forza4>): void {
    board.cursor.aim(round.hint().best);
    this.dueCount = this.drill.due.length;
    this.explain();
  }

  private explain(): void {
    const { round, board } = this.current ?? {};
    if (round?.needsReason) board?.waiting.for(round.findReason(), () => undefined);
  }

  /** Enter takes a wrong move back, and a digit then goes on to play. */
  private tryAgainWith(board: Board<Forza4>, input: Input): unknown {
    if (input.command === 'drop' && this.justChanged.isRunning) return true;
    board.handle.act({ type: 'undo' });
    this.app.guard.ignoreNextEnter();
    return input.command === 'drop' || dispatch(board.moveKeys(), input);
  }

  private next(): void {
    if (this.waiting.active) return;
    this.leave();
    // If no round comes, the last one goes on.
    const settled = (): void => {
      this.coming = undefined;
      this.current?.board.enter();
    };
    this.waiting.for((this.coming ??= this.drill.nextRound()), (round) => this.show(round), settled);
  }

  private show(round: Round): void {
    const { app, drill } = this;
    const hear = (): void => {
      if (round.status === 'open') return;
      this.dueCount = drill.due.length;
      // Enter now goes on, unless it comes so soon that it still belongs to the digit.
      app.guard.acceptNextEnter();
      this.justChanged.start();
    };
    this.leave();
    this.current?.board.close();
    this.current = {
      round,
      board: new Board(app, round.handle, { hasNoHints: true, hear, idle: () => this.explain() }),
    };
    this.dueCount = drill.due.length;
    // A second Enter must not count as a wrong answer.
    app.guard.ignoreNextEnter();
    this.current.board.enter();
  }

  private askSideAndGrid(): void {
    const { app } = this;
    const choices = new Choices(app, 'drill');
    const side = choices.field('side', text.side, ['', ...Object.keys(SIDES)], (name) =>
      name ? colorName(SIDES[name]) : text.eitherSide,
    );
    choices.open(drillText.drill, [side, ...choices.setupFields()], (args) => {
      app.pop();
      app.replace(new DrillScene(app, args));
    });
  }
}

export const drillScreen: OwnScreen<Forza4> = {
  label: drillText.drill,
  open: (app) => new DrillScene(app, {}),
  due: ({ record }) => record.drill.due.length,
};
