import type { App } from '../../app/app';
import { runUnsaved } from '../../app/running-game';
import { join, sentences, type Wording } from '../../basics/text';
import { Board } from '../../board/board';
import { boardKeys } from '../../board/help';
import { boardText } from '../../board/text';
import type { Remark } from '../../game/coach';
import { isOver, stateOf, withoutUndone, writtenMoves, type Match } from '../../game/match';
import { HUMAN } from '../../game/player';
import type { GameTypes } from '../../game/rules';
import { openSession } from '../../game/session';
import { storyOf } from '../../game/story';
import { saveAs } from '../../play/saving';
import { think } from '../../runner/thinker';
import { truncate } from '../../terminal/drawing/glyphs';
import { PLAIN } from '../../terminal/drawing/style';
import type { StyledText, Window } from '../../terminal/drawing/window';
import { escapeHint, type Input, type KeyHint } from '../../terminal/widgets/keymap';
import type { Help, KeyResponse, Scene } from '../../terminal/widgets/scene';
import { keysText } from '../../terminal/widgets/text';
import { learnText as text } from '../text';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';

const LONGEST_LINE_SHOWN = 32;

/** The same moves with both sides in the player's hands, and nothing forbidden. */
const forStudy = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  players: match.players.map(({ name }) => ({ name, kind: HUMAN })),
  policy: {},
  clock: undefined,
  series: undefined,
  goal: undefined,
  end: undefined,
});

/** A board to try things on, beside a game to come back to. */
export class BoardScene<G extends GameTypes> implements Scene {
  private game: Match<G>;
  /** What is known so far of the position on the board. */
  private findings: { bestPlay?: readonly G['move'][]; lastMove?: Remark<G> } = {};
  private readonly board: Board<G>;

  constructor(
    private readonly app: App<G>,
    game: Match<G>,
    firstMove?: G['move'],
  ) {
    const handle = runUnsaved(app.context, forStudy(game));
    this.game = handle.match;
    handle.listen(({ type }) => type === 'changed' && (this.findings = {}));
    this.board = new Board(app, handle, { idle: () => this.rest() });
    if (firstMove === undefined) return;
    handle.act({ type: 'move', move: firstMove });
    app.guard.ignoreNextEnter({ howeverLate: true });
  }

  enter(): void {
    this.board.enter();
  }

  leave(): void {
    this.board.leave();
  }

  title(): Wording {
    return text.board;
  }

  corner(): StyledText | null {
    const { fork, game, board } = this;
    if (fork !== undefined) return [text.inSideLine(fork + 1), this.app.look.accent];
    return game.moves.length > 0 ? [text.position(board.match.played, game.moves.length), PLAIN] : null;
  }

  status(): StyledText | null {
    const { game, look } = this.app;
    const { match, waiting } = this.board;
    const { isAnimating } = this.board.playback;
    if (isOver(match)) return isAnimating ? null : [sentences(storyOf(game, match)), look.accent];
    if (waiting.spinner.glyph && !this.findings.bestPlay)
      return [join([boardText.findingHint, waiting.spinner.glyph], ' '), look.muted];
    const { bestPlay, lastMove } = this.findings;
    if (!bestPlay) return null;
    const line = truncate(
      bestPlay.map(game.formatMove).join(`${game.moveSeparator} `),
      LONGEST_LINE_SHOWN,
      '…',
    );
    const cost = lastMove && (lastMove.grade ? game.coaching.estimate?.loss(lastMove.loss) : text.noLoss);
    return [
      sentences(cost && text.lastMoveCost(cost), text.bestPlay(line)),
      lastMove?.grade ? look.bad : PLAIN,
    ];
  }

  hints(): KeyHint[] {
    const { app } = this;
    const drop = app.game.controls.hints(stateOf(this.board.match)).slice(-1);
    const [keys, step] = app.keyRow(['undo', 'redo'], keysText.step);
    const commands = (['position', 'playOn', 'help'] as const).flatMap((command) => app.hint(command));
    return [
      ...drop,
      [keys, step, { key: '', command: 'undo' }],
      ...commands,
      escapeHint(this.fork === undefined ? keysText.back : text.backToGame),
    ];
  }

  help(): Help {
    const { keyRow } = this.app;
    const own = [
      keyRow(['undo', 'redo'], keysText.step),
      keyRow(['playOn']),
      keyRow(['position'], text.positionKey),
    ];
    return {
      paragraphs: [text.boardHelp],
      keys: [...boardKeys(this.app), ...own, ['Ctrl-S', keysText.save], keyRow(['quit'], keysText.back)],
    };
  }

  draw(body: Window): void {
    this.app.game.draw(body, this.board.view);
  }

  paste(moves: string): void {
    const scene = positionScene(this.app, this.board.match, (match) => this.setUp(match));
    this.app.push(scene);
    scene.paste?.(moves);
  }

  press(input: Input): KeyResponse {
    const { app, board, fork } = this;
    const { key, command } = input;
    if (command === 'quit' && fork !== undefined) this.show({ ...this.game, played: fork });
    else if (command === 'playOn') playFromHere(app, board.match);
    else if (command === 'position') this.paste('');
    else if (key === 'ctrl-s') saveAs(app, withoutUndone(board.match), {}, (saved) => app.inform(saved));
    else return board.press(input);
    return true;
  }

  /** How many moves the board shares with the game, if it has left it. */
  private get fork(): number | undefined {
    const { game, board } = this;
    const original = writtenMoves({ ...game, played: game.moves.length });
    const index = writtenMoves(board.match).findIndex((move, number) => move !== original[number]);
    return index < 0 || original.length === 0 ? undefined : index;
  }

  private setUp(match: Match<G>): void {
    this.game = forStudy(match);
    this.show(this.game);
  }

  private show(match: Match<G>): void {
    this.board.handle.act({ type: 'load', session: openSession(match) });
  }

  private rest(): void {
    const { board, game } = this;
    const { match } = board;
    // Back on the game's own moves, redo follows the game again.
    if (game.moves.length > 0 && this.fork === undefined && match.moves !== game.moves)
      return this.show({ ...game, played: match.played });
    if (!isOver(match) && !this.findings.bestPlay) this.study(match);
  }

  /** An exact coach scores every move in its advice. One that estimates shows its choice, and prices the last move. */
  private study(match: Match<G>): void {
    const { board, findings } = this;
    const { thinker, game } = this.app.context;
    const last = match.played - 1;
    const show = (bestPlay: readonly G['move'][]): void => {
      findings.bestPlay = bestPlay;
      if (!game.coaching.estimate) return;
      board.tip = {
        explanation: { sentence: text.bestPlay(''), cells: [], continuation: bestPlay.slice(0, 1) },
      };
      if (last < 0) return;
      const remark = think(
        thinker,
        { ...match, played: last },
        'review',
        match.states[last],
        match.moves[last],
      );
      board.waiting.for(remark, (known) => (findings.lastMove = known));
    };
    const findBestPlay = (): void =>
      board.waiting.for(think(thinker, match, 'bestPlay', stateOf(match)), show);
    if (game.coaching.estimate) return findBestPlay();
    board.waiting.for(think(thinker, match, 'advise', stateOf(match)), (advice) => {
      board.tip = { advice };
      findBestPlay();
    });
  }
}
