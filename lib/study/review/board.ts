import type { Remark } from '../../game/coach';
import { isOver, stateOf, withoutUndone, writtenMoves, type Match } from '../../game/match';
import { HUMAN } from '../../game/player';
import type { GameTypes } from '../../game/rules';
import { openSession } from '../../game/session';
import { storyOf } from '../../game/story';
import { Runner } from '../../runner/runner';
import { think } from '../../runner/thinker';
import { truncate } from '../../terminal/drawing/glyphs';
import { PLAIN } from '../../terminal/drawing/style';
import type { Span, Window } from '../../terminal/drawing/window';
import { keysText } from '../../terminal/widgets/text';
import { learnText as text } from '../text';
import { playText } from '../../play/text';
import { join, sentences, type Wording } from '../../basics/text';
import { escapeHint, type Input, type KeyHint } from '../../terminal/widgets/keymap';
import type { Help, Response, Scene } from '../../terminal/widgets/scene';
import type { App } from '../../app/app';
import { boardKeys } from '../../board/help';
import { saveAs } from '../../play/saving';
import { Table } from '../../board/table';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';

const LONGEST_LINE_SHOWN = 32;

/** The same moves with both sides in the player's hands, and nothing forbidden. */
const forStudy = <G extends GameTypes>(match: Match<G>): Match<G> => ({
  ...match,
  players: match.players.map(({ name }) => ({ name, kind: HUMAN })),
  fair: undefined,
  series: undefined,
  goal: undefined,
  resigned: undefined,
});

/** A board to try things on, beside a game to come back to. */
export class BoardScene<G extends GameTypes> implements Scene {
  private game: Match<G>;
  /** What is known so far of the position on the board. */
  private findings: { bestPlay?: readonly G['move'][]; lastMove?: Remark<G> } = {};
  private readonly table: Table<G>;

  constructor(
    private readonly app: App<G>,
    game: Match<G>,
    firstMove?: G['move'],
  ) {
    const runner = new Runner(forStudy(game), app.context.thinker);
    this.game = runner.match;
    runner.listen(() => (this.findings = {}));
    this.table = new Table(app, runner, { idle: () => this.rest() });
    if (firstMove === undefined) return;
    runner.act({ type: 'move', move: firstMove });
    app.ignoreNextEnter(Infinity);
  }

  enter(): void {
    this.table.enter();
  }

  leave(): void {
    this.table.leave();
  }

  title(): Wording {
    return text.board;
  }

  corner(): Span | null {
    const { fork, game, table } = this;
    if (fork !== undefined) return [text.inSideLine(fork + 1), this.app.look.accent];
    return game.moves.length > 0 ? [text.position(table.match.played, game.moves.length), PLAIN] : null;
  }

  status(): Span | null {
    const { game, look } = this.app;
    const { match, waiting, isAnimating } = this.table;
    if (isOver(match)) return isAnimating ? null : [sentences(storyOf(game, match)), look.accent];
    if (waiting.spinner.glyph && !this.findings.bestPlay)
      return [join([playText.findingHint, waiting.spinner.glyph], ' '), look.muted];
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
    const drop = app.game.controls.hints(stateOf(this.table.match)).slice(-1);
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
    this.app.game.draw(body, this.table.view);
  }

  paste(moves: string): void {
    const scene = positionScene(this.app, this.table.match, (match) => this.setUp(match));
    this.app.push(scene);
    scene.paste?.(moves);
  }

  press(input: Input): Response {
    const { app, table, fork } = this;
    const { key, command } = input;
    if (command === 'quit' && fork !== undefined) this.show({ ...this.game, played: fork });
    else if (command === 'playOn') playFromHere(app, table.match);
    else if (command === 'position') this.paste('');
    else if (key === 'ctrl-s') saveAs(app, withoutUndone(table.match), {}, (saved) => app.inform(saved));
    else return table.press(input);
    return true;
  }

  /** How many moves the board shares with the game, if it has left it. */
  private get fork(): number | undefined {
    const { game, table } = this;
    const original = writtenMoves({ ...game, played: game.moves.length });
    const index = writtenMoves(table.match).findIndex((move, number) => move !== original[number]);
    return index < 0 || original.length === 0 ? undefined : index;
  }

  private setUp(match: Match<G>): void {
    this.game = forStudy(match);
    this.show(this.game);
  }

  private show(match: Match<G>): void {
    this.table.runner.replace(openSession(match));
  }

  private rest(): void {
    const { table, game } = this;
    const { match } = table;
    // Back on the game's own moves, redo follows the game again.
    if (game.moves.length > 0 && this.fork === undefined && match.moves !== game.moves)
      return this.show({ ...game, played: match.played });
    if (!isOver(match) && !this.findings.bestPlay) this.study(match);
  }

  /** An exact coach scores every move in its advice. One that estimates shows its choice, and prices the last move. */
  private study(match: Match<G>): void {
    const { table, findings } = this;
    const { thinker, game } = this.app.context;
    const last = match.played - 1;
    const show = (bestPlay: readonly G['move'][]): void => {
      findings.bestPlay = bestPlay;
      if (!game.coaching.estimate) return;
      table.tip = {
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
      table.waiting.for(remark, (known) => (findings.lastMove = known));
    };
    const findBestPlay = (): void =>
      table.waiting.for(think(thinker, match, 'bestPlay', stateOf(match)), show);
    if (game.coaching.estimate) return findBestPlay();
    table.waiting.for(think(thinker, match, 'advise', stateOf(match)), (advice) => {
      table.tip = { advice };
      findBestPlay();
    });
  }
}
