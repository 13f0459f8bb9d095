import { isOver, stateOf, withoutUndone, writtenMoves, type Match } from '../../core/match';
import { HUMAN } from '../../core/player';
import type { GameTypes } from '../../core/rules';
import { openSession } from '../../core/session';
import { storyOf } from '../../game/story';
import { Runner } from '../../play/runner';
import { think } from '../../play/thinker';
import { PLAIN } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { learnText as text } from '../../text/learn';
import { playText } from '../../text/play';
import { join, sentences, type Wording } from '../../text/text';
import { escapeHint, type Input, type KeyHint } from '../../ui/keymap';
import type { Help, Response, Scene } from '../../ui/scene';
import type { App } from '../app';
import { boardKeys } from '../play/help';
import { saveAs } from '../play/saving';
import { Table } from '../play/table';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';

const LONGEST_LINE_SHOWN = 60;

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
  private bestPlay: readonly G['move'][] | undefined;
  private readonly table: Table<G>;

  constructor(
    private readonly app: App<G>,
    game: Match<G>,
    firstMove?: G['move'],
  ) {
    const runner = new Runner(forStudy(game), app.context.thinker);
    this.game = runner.match;
    runner.listen(() => (this.bestPlay = undefined));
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
    if (waiting.spinner.glyph) return [join([playText.findingHint, waiting.spinner.glyph], ' '), look.muted];
    const line = this.bestPlay?.map(game.formatMove).join(`${game.moveSeparator} `);
    return line
      ? [
          text.bestPlay(line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line),
          PLAIN,
        ]
      : null;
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
    const { match, waiting } = table;
    const { thinker } = this.app.context;
    // Back on the game's own moves, redo follows the game again.
    if (game.moves.length > 0 && this.fork === undefined && match.moves !== game.moves)
      return this.show({ ...game, played: match.played });
    if (isOver(match) || this.bestPlay) return;
    waiting.for(think(thinker, match, 'advise', stateOf(match)), (advice) => {
      table.tip = { advice };
      waiting.for(think(thinker, match, 'bestPlay', stateOf(match)), (moves) => (this.bestPlay = moves));
    });
  }
}
