import { runUnsaved, saveAs, type App } from '../../app';
import { insist, join, present, sentences, t, wrapAround, type Text, type Wording } from '../../basics';
import { Board } from '../../board/board';
import { isOver, listMoves, person, startsWith, storyOf, withoutUndone, writtenMoves } from '../../game';
import type { GameTypes, Match } from '../../game';
import { dispatch, keysText, List, onBack, onCommand, onKey, PLAIN, REST } from '../../terminal';
import type { Input, KeyRow, Scene, StyledText, Window } from '../../terminal';
import { BestPlay } from './best-play';
import { Explorer } from './explorer';
import { drawExplorer, EXPLORER_BOX_ROWS, EXPLORER_HEAD_ROWS, explorerText } from './explorer-panel';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';
import { reviewText } from './text';

const allMoves = <G extends GameTypes>(match: Match<G>): string[] =>
  writtenMoves({ ...match, played: match.moves.length });

/** A game, and the other ways to play it that have been tried on the analysis board. */
export class SideLines<G extends GameTypes> {
  /** From the oldest. */
  lines: Match<G>[] = [];

  constructor(readonly game: Match<G>) {}

  /** How many moves `match` shares with the game, if it has left it. On an empty board nothing is a side line. */
  forkOf(match: Match<G>): number | undefined {
    const original = allMoves(this.game);
    const index = writtenMoves(match).findIndex((move, number) => move !== original[number]);
    return index < 0 || original.length === 0 ? undefined : index;
  }

  /** The game or the side line that has the moves played in `match`. If none has, they become a side line. */
  lineThrough(match: Match<G>): Match<G> {
    if (this.game.moves.length === 0) return match;
    const moves = writtenMoves(match);
    const isIn = (line: Match<G>): boolean => startsWith(allMoves(line), moves);
    const known = [this.game, this.lines.find((line) => line.moves === match.moves), ...this.lines].find(
      (line) => line && isIn(line),
    );
    if (known) return known;
    const extended = this.lines.findIndex((line) => startsWith(moves, allMoves(line)));
    this.lines = extended < 0 ? [...this.lines, match] : this.lines.with(extended, match);
    return match;
  }
}

const SIDE_LINE_ROWS = 3;

const text = {
  board: t('Analysis board', 'Tavolo di analisi'),
  help: t(
    "Both sides are yours, and the best play is always shown. A move that differs from the game's starts a side line, and Esc comes back. Paste a game to set it up. Nothing is saved unless you ask.",
    'Muovi per entrambi, e il gioco migliore è sempre in vista. Una mossa diversa da quella della partita apre una variante, ed Esc torna indietro. Incolla una partita per impostarla. Non si salva nulla, se non lo chiedi.',
  ),
  sideLines: t('Side lines (PgUp PgDn)', 'Varianti (PgUp PgDn)'),
  moves: t('moves', 'mosse'),
  sideLinesKey: t('side lines', 'varianti'),
  otherSideLine: t('other side lines', 'altre varianti'),
  inSideLine: (move: number): Text => t(`Side line from move ${move}`, `Variante dalla mossa ${move}`),
  backToGame: t('to the game', 'alla partita'),
  noMoves: t('There are no moves to review yet', 'Non ci sono ancora mosse da rivedere'),
};

/** The same moves with both sides in the player's hands, and nothing forbidden. */
export const sideLinesOf = <G extends GameTypes>(match: Match<G>): SideLines<G> =>
  new SideLines({
    ...match,
    players: match.players.map(({ name }) => person(name)),
    policy: {},
    clock: undefined,
    series: undefined,
    goal: undefined,
    end: undefined,
  });

interface Options<G extends GameTypes> {
  /** The scene that opens the board keeps them, so they are still there the next time. */
  readonly sideLines: SideLines<G>;
  readonly firstMove?: G['move'];
  review(match: Match<G>): void;
}

/** A board to try things on, beside a game to come back to. */
export class BoardScene<G extends GameTypes> implements Scene {
  private sideLines: SideLines<G>;
  private board: Board<G>;
  private bestPlay: BestPlay<G>;
  private readonly lineList: List<Match<G>>;
  private readonly explorer: Explorer<G> | undefined;
  private showsExplorer = true;

  /** It starts after `played` moves of the game. */
  constructor(
    private readonly app: App<G>,
    played: number,
    private readonly options: Options<G>,
  ) {
    this.sideLines = options.sideLines;
    this.lineList = new List(app, () => this.sideLines.lines, { open: (line) => this.show(line) });
    this.bestPlay = new BestPlay(app.context);
    const exploring = app.game.coaching.explorer;
    this.explorer = exploring && new Explorer(app.context, exploring);
    this.board = this.boardFor({ ...this.sideLines.game, played });
    if (options.firstMove === undefined) return;
    this.board.handle.act({ type: 'move', move: options.firstMove });
    app.guard.ignoreNextEnter({ howeverLate: true });
  }

  enter(): void {
    this.board.enter();
  }

  leave(): void {
    this.board.leave();
  }

  title(): Wording {
    return join([text.board, this.app.game.describeSetup(this.board.match.setup)], ', ');
  }

  corner(): StyledText | null {
    const { fork, board } = this;
    const { game } = this.sideLines;
    if (fork !== undefined) return [text.inSideLine(fork + 1), this.app.look.accent];
    return game.moves.length > 0 ? [reviewText.position(board.match.played, game.moves.length), PLAIN] : null;
  }

  status(): StyledText | null {
    const { game, look } = this.app;
    const { match, playback } = this.board;
    if (!isOver(match)) return this.bestPlay.status(this.board, look);
    return playback.isAnimating ? null : [sentences(storyOf(game, match)), look.accent];
  }

  keys(): KeyRow[] {
    const { app, board, fork } = this;
    const { game, lines } = this.sideLines;
    const turn = ({ key }: Input): void => {
      const step = key === 'pagedown' ? this.lineShown + 1 : Math.max(0, this.lineShown) - 1;
      this.show(lines[wrapAround(step, lines.length)]);
    };
    const other = !this.showsExplorer ? explorerText.key : lines.length > 0 ? text.sideLinesKey : text.moves;
    const save = (): void => saveAs(app, withoutUndone(board.match), {}, (saved) => app.inform(saved));
    return present(
      ...board.moveKeys().map((row) => ({ ...row, isOnLine: row.on[0] === 'drop' })),
      onKey('undo redo', keysText.step, (input) => dispatch(board.helpKeys(), input)),
      lines.length > 0 && onKey('pageup pagedown', text.otherSideLine, turn, false),
      onCommand('playOn', () => playFromHere(app, board.match)),
      onCommand('position', () => this.paste('')),
      onCommand('review', () => this.review()),
      this.explorer && onKey('filter', other, () => void (this.showsExplorer = !this.showsExplorer)),
      onKey('ctrl-s', keysText.save, save, false),
      ...(fork === undefined ? [] : onBack(() => this.show({ ...game, played: fork }), text.backToGame)),
    );
  }

  help(): Wording[] {
    return present(text.help, this.explorer && explorerText.help);
  }

  draw(body: Window): void {
    const { app, board, explorer } = this;
    const { view } = board;
    const lineRows = this.sideLines.lines.length && SIDE_LINE_ROWS;
    if (!explorer || !this.showsExplorer)
      return this.drawSideLines(app.game.draw(body, { ...view, panelRows: lineRows }).lower);
    const moveRows = explorer.exploring.mostMoves(view.match.setup);
    const { lower, whole } = app.game.draw(body, { ...view, panelRows: EXPLORER_HEAD_ROWS + moveRows });
    if (isOver(view.match)) return this.drawSideLines(lower);
    // On a narrow screen the rows spread out for a finger, before the side lines get any room.
    const wanted = body.isNarrow ? EXPLORER_HEAD_ROWS + 2 * moveRows : EXPLORER_BOX_ROWS + moveRows;
    const fitsBoth = lineRows > 0 && lower.height >= wanted + lineRows;
    const [table, below] = lower.rows(fitsBoth ? [wanted, REST] : [REST, 0]);
    drawExplorer(table, app, explorer, board, this.bestPlay.explored);
    // Beside a board they can take the place of the players' names.
    this.drawSideLines(fitsBoth ? below : whole.rows([REST, lower.height])[0]);
  }

  private drawSideLines(lower: Window): void {
    const { sideLines } = this;
    const { game, look } = this.app;
    if (sideLines.lines.length === 0 || lower.height < 2) return;
    this.lineList.select(this.lineShown);
    this.lineList.draw(lower.panel(text.sideLines, look.muted), (row, line, isShown) => {
      const fork = sideLines.forkOf(line) ?? 0;
      const moves = listMoves(game, line.moves.slice(fork, line.played));
      row.write(0, 0, `${fork + 1}. ${moves}`, isShown ? look.accent : PLAIN);
    });
  }

  paste(moves: string): void {
    const scene = positionScene(this.app, this.board.match, (match) => {
      this.sideLines = sideLinesOf(match);
      this.show(this.sideLines.game);
    });
    this.app.push(scene);
    scene.paste?.(moves);
  }

  private get fork(): number | undefined {
    return this.sideLines.forkOf(this.board.match);
  }

  /** The index of the side line on the board, or -1. */
  private get lineShown(): number {
    return this.sideLines.lines.findIndex(({ moves }) => moves === this.board.match.moves);
  }

  private review(): void {
    const { match } = this.board;
    insist(match.moves.length > 0, text.noMoves);
    // Under an ID of its own, it cannot be taken for the player's game in the record.
    this.options.review({ ...match, id: '', played: match.moves.length });
  }

  private boardFor(match: Match<G>): Board<G> {
    const hear = (): void => {
      this.bestPlay = new BestPlay(this.app.context);
      this.sideLines.lineThrough(this.board.match);
    };
    return new Board(this.app, runUnsaved(this.app.context, match), {
      hasNoHints: true,
      idle: () => this.idle(),
      hear: ({ type }) => type === 'changed' && hear(),
    });
  }

  private show(match: Match<G>): void {
    this.board.leave();
    this.board.close();
    this.bestPlay = new BestPlay(this.app.context);
    this.board = this.boardFor(match);
    this.board.enter();
  }

  private idle(): void {
    const { match } = this.board;
    const line = this.sideLines.lineThrough(match);
    // On moves that are known, redo follows the game or that side line.
    if (line.moves !== match.moves) this.show({ ...line, played: match.played });
    else if (!isOver(match)) this.bestPlay.search(this.board, this.explorer);
  }
}
