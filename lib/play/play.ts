import { isOver, stateOf } from '../game/match';
import { policyOf, redoTarget, undoTarget } from '../game/policy';
import type { GameTypes } from '../game/rules';
import type { News } from '../runner/runner';
import type { Sitting } from '../app/sitting';
import { think } from '../runner/thinker';
import type { Span, Window } from '../terminal/drawing/window';
import { keysText } from '../terminal/widgets/text';
import { playText as text } from './text';
import { join, type Wording } from '../basics/text';
import { enterHint, type Input, type KeyHint } from '../terminal/widgets/keymap';
import type { Help, Response, Scene } from '../terminal/widgets/scene';
import type { App } from '../app/app';
import { Company } from './company';
import { describeTally, Ending } from './ending';
import { rulesAndKeys } from '../board/help';
import { openPauseMenu } from './pause';
import { rescueDialog, saveByHand } from './saving';
import { tableStatus } from '../board/status';
import { Table } from '../board/table';

/** A game, or a series of them: at one keyboard, against a CPU, between CPUs or online. */
export class PlayScene<G extends GameTypes> implements Scene {
  private readonly table: Table<G>;
  private readonly company: Company<G> | undefined;
  /** Set once the last move has been shown. */
  private ending: Ending<G> | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly sitting: Sitting<G>,
  ) {
    const { runner } = sitting;
    runner.listen((news) => this.hear(news));
    this.table = new Table(app, runner, { idle: () => this.rest(), hint: () => this.hint() });
    this.company = runner.link && new Company(app, runner, runner.link, this);
  }

  enter(): void {
    this.table.enter();
  }

  leave(): void {
    this.table.leave();
    this.ending?.leave();
  }

  close(): void {
    void this.sitting.runner.link?.close();
  }

  title(): Wording {
    const { setup, fair } = this.table.match;
    return join([this.app.game.describeSetup(setup), ...(fair ? [text.fair] : [])], ', ');
  }

  corner(): Span | null {
    const { look, unsaved } = this.app;
    if (unsaved) return [text.notSaved, look.bad];
    const tally = describeTally(this.table.match);
    return this.company?.corner(tally) ?? (tally ? [tally, look.muted] : null);
  }

  status(): Span | null {
    return this.company?.status() ?? this.ending?.status() ?? tableStatus(this.app, this.table);
  }

  hints(): KeyHint[] {
    const { app, table } = this;
    const { match, ownSeat = 0, link } = table.runner;
    const watching = link !== undefined && table.runner.ownSeat === undefined;
    const available = {
      redo: redoTarget(match, ownSeat) !== null,
      undo: !watching && undoTarget(match, ownSeat) !== null,
      hint: table.aim !== undefined && policyOf(match).hints,
      chat: link !== undefined && !watching,
      help: true,
      quit: true,
    };
    const commands = (['undo', 'redo', 'hint', 'chat', 'help', 'quit'] as const).filter(
      (command) => available[command],
    );
    return [...this.boardHints(), ...commands.flatMap((command) => app.hint(command))];
  }

  help(): Help {
    const { app, ending } = this;
    if (ending)
      return {
        paragraphs: [text.endingHelp],
        keys: [...ending.keys(), app.keyRow(['undo']), ['Ctrl-S', keysText.save]],
      };
    return rulesAndKeys(this.app, this.company ? [this.app.keyRow(['chat'])] : []);
  }

  draw(body: Window): void {
    const { lower } = this.app.game.draw(body, this.table.view);
    this.company?.drawChat(lower);
    this.ending?.draw(lower);
    this.company?.drawRequest(lower);
  }

  interrupts(input: Input): boolean {
    return this.table.interrupts(input);
  }

  press(input: Input): Response {
    const { app, table, sitting } = this;
    // The last animation hides the menu, and nobody chooses from a menu that they have not seen.
    const { ending } = this;
    table.animator.finish();
    if (input.key === 'ctrl-s') saveByHand(app, sitting, (saved) => app.inform(saved));
    else if (input.command === 'quit') openPauseMenu(app, sitting);
    else
      return (
        this.company?.press(input) ||
        table.press(input) ||
        (ending?.press(input) ?? this.ending !== undefined)
      );
    return true;
  }

  private boardHints(): KeyHint[] {
    const { match, pace, failed, aim } = this.table;
    if (isOver(match)) return this.ending?.hints() ?? [];
    if (pace) return [...pace.hints(), ['→', keysText.step, { key: 'right', command: 'right' }]];
    if (failed) return [enterHint(keysText.tryAgain)];
    return aim ? this.app.game.controls.hints(stateOf(match)) : [];
  }

  private rest(): void {
    if (!isOver(this.table.match)) return;
    this.ending ??= new Ending(this.app, this.sitting);
    this.ending.enter();
  }

  /** The threats first, if there are any, and the best move at the next press. */
  private hint(): void {
    const { table, app } = this;
    table.runner.act({ type: 'hint' });
    const state = stateOf(table.match);
    const explanation = !table.tip.explanation && !table.tip.advice && app.game.coaching.threats?.(state);
    if (explanation) table.tip = { explanation };
    else
      table.waiting.for(think(app.context.thinker, table.match, 'advise', state), (advice) =>
        table.showMove(advice.move, advice),
      );
  }

  private hear(news: News<G>): void {
    if (news.type !== 'changed' && news.type !== 'replaced') return;
    const { app, sitting } = this;
    const reason = sitting.autosave.failure;
    if (!app.unsaved) app.warn(reason);
    app.unsaved = reason && { reason, rescue: (goOn) => app.push(rescueDialog(app, sitting, reason, goOn)) };
    if (isOver(sitting.runner.match)) return;
    if (this.ending && news.type === 'changed' && news.change === 'undo' && !reason)
      app.inform(text.resultStays);
    this.ending?.leave();
    this.ending = undefined;
  }
}
