import path from 'node:path';
import { isOver } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import { isStoredGame, type DamagedFile, type StoredGame } from '../../saves/library';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { menusText as text } from '../../text/menus';
import { playText } from '../../text/play';
import { join, type Wording } from '../../text/text';
import { keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import { describePlayers } from '../../ui/names';
import { formatDate } from '../dates';
import { Dialog } from '../shell/dialog';
import { stepSelection } from '../shell/menu';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { startPlaying } from './play';
import { ReplayScene } from './replay';

type Entry<G extends GameTypes> = StoredGame<G> | DamagedFile;

const PREVIEW_WIDTH = 46;
const LARGEST = { width: 110, height: 31 };
const ROWS_PER_ENTRY = 3;

const headline = <G extends GameTypes>(entry: Entry<G>): Wording =>
  isStoredGame(entry) ? describePlayers(entry.match.players) : path.basename(entry.file);

/** The games in the data folder, newest first, beside a picture of the selected one. */
export class GameList<G extends GameTypes> implements Scene {
  private entries: readonly Entry<G>[];
  private selected = 0;

  constructor(
    private readonly shell: Shell<G>,
    private readonly finished: boolean,
  ) {
    const all = [...shell.context.library.entries()];
    const games = all.filter(isStoredGame).filter(({ match }) => isOver(match) === finished);
    this.entries = [...games, ...all.filter((entry) => !isStoredGame(entry))];
  }

  title(): Wording {
    return this.finished ? text.finishedGames : text.savedGames;
  }

  status(): Span | null {
    const entry = this.entries[this.selected];
    if (!entry || !isStoredGame(entry)) return null;
    const { game } = this.shell.context;
    return [(this.finished && game.narrate(entry.match)) || game.describeSetup(entry.match.setup), PLAIN];
  }

  hints(): KeyHint[] {
    const actions: KeyHint[] = [
      ['↑↓', keysText.choose],
      [keyLabel('enter'), keysText.open],
      ['D', keysText.delete],
    ];
    return [...(this.entries.length > 0 ? actions : []), ['Esc', keysText.back]];
  }

  press(input: Input): boolean {
    const entry = this.entries[this.selected];
    const stepped = entry ? stepSelection(this.selected, this.entries.length, input) : null;
    if (entry && ['d', 'D', 'delete'].includes(input.key)) this.confirmDelete(entry);
    else if (stepped !== null) this.selected = stepped;
    else if (input.command === 'quit') this.shell.pop();
    else if (entry && input.command === 'drop') this.open(entry);
    else return false;
    return true;
  }

  draw(body: Window): void {
    const { context, look } = this.shell;
    const stage = body.centered(Math.min(body.width, LARGEST.width), Math.min(body.height, LARGEST.height));
    const entry = this.entries[this.selected];
    if (!entry) {
      const lines = stage
        .wrap(text.noGames(context.abbreviate(context.library.folder)), stage.width - 4)
        .slice(0, 8);
      return lines.forEach((line, y) => stage.centered(stage.width, lines.length).center(y, line));
    }
    const list = stage.sub(0, 0, stage.width - PREVIEW_WIDTH);
    this.drawList(list.box(`${this.selected + 1}/${this.entries.length}`, look.muted));
    const preview = stage.sub(list.width + 1, 0);
    if (isStoredGame(entry)) return context.game.drawThumbnail(preview, entry.match, look);
    const report = preview.centered(preview.width - 4, 12);
    const cause = report.fit(entry.cause, 7 * report.width);
    report.paragraph(report.paragraph(0, cause, look.bad) + 1, text.leftInPlace);
  }

  private drawList(inside: Window): void {
    const { look } = this.shell;
    const perPage = Math.floor((inside.height + 1) / ROWS_PER_ENTRY);
    const first = this.selected - (this.selected % perPage);
    this.entries.slice(first, first + perPage).forEach((entry, index) => {
      const selected = first + index === this.selected;
      const y = index * ROWS_PER_ENTRY;
      inside.write(0, y, [
        [selected ? '► ' : '  ', look.accent],
        [headline(entry), selected ? BOLD : PLAIN],
      ]);
      if (!isStoredGame(entry)) return inside.write(2, y + 1, text.damaged, look.bad);
      inside.write(
        2,
        y + 1,
        join([formatDate(entry.savedAt), text.moveCount(entry.match.played)], ', '),
        look.muted,
      );
    });
  }

  private open(entry: Entry<G>): void {
    const { shell } = this;
    if (!isStoredGame(entry)) shell.warn(entry.cause);
    else if (this.finished)
      shell.push(new ReplayScene(shell, entry.match, (game) => startPlaying(shell, game)));
    else startPlaying(shell, { match: entry.match, origin: entry });
  }

  private confirmDelete(entry: Entry<G>): void {
    const choose = (): void => {
      this.shell.context.library.remove(entry.file);
      this.entries = this.entries.filter((other) => other !== entry);
      this.selected = Math.max(0, Math.min(this.selected, this.entries.length - 1));
    };
    const question = { title: playText.areYouSure, message: text.confirmDelete(headline(entry)) };
    this.shell.push(new Dialog(this.shell, question, [{ label: text.keep }, { label: text.delete, choose }]));
  }
}
