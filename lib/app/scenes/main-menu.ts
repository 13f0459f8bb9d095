import type { GameTypes } from '../../core/rules';
import type { Span, Window } from '../../screen/window';
import { menusText as text } from '../../text/menus';
import { join, type Text } from '../../text/text';
import type { Input, KeyHint } from '../../ui/keymap';
import { drawLogo, LOGO_ROWS, logoWidth } from '../../ui/block-letters';
import { describePlayers } from '../../ui/names';
import { findContinuation, type Continuation } from '../continuation';
import { Menu, type MenuItem } from '../shell/menu';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { GameList } from './game-list';
import { startPlaying } from './play';
import { settingsScene } from './settings';

const WIDTH = 76;

/** The entries that both games have, for each to put in its own order. */
export type CommonItems = Readonly<Record<'resume' | 'unfinished' | 'finished' | 'settings', MenuItem>>;

function placesSearched<G extends GameTypes>({ context }: Shell<G>): Text {
  const legacyFiles = context.legacy ? [`./${context.legacy.fileName}`] : [];
  return text.nothingToContinue([...legacyFiles, context.abbreviate(context.library.folder)]);
}

function continueItem<G extends GameTypes>(
  shell: Shell<G>,
  { game, legacyFile, problem }: Continuation<G>,
): MenuItem {
  if (!game)
    return {
      label: text.continue,
      detail: text.nothingYet,
      choose: () => shell.warn(problem ?? placesSearched(shell)),
    };
  const { players, played } = game.match;
  const detail = join([
    legacyFile ? `${legacyFile}: ` : '',
    describePlayers(players),
    ', ',
    text.moveCount(played),
  ]);
  return { label: text.continue, detail, choose: () => startPlaying(shell, game) };
}

export class MainMenu<G extends GameTypes> implements Scene {
  private readonly menu: Menu<G>;
  private remark: Span | null = null;

  constructor(
    private readonly shell: Shell<G>,
    private readonly arrange: (common: CommonItems) => MenuItem[],
  ) {
    this.menu = new Menu(shell, []);
  }

  /** The folder is read again each time, since a game may have been deleted meanwhile. */
  enter(): void {
    const { shell } = this;
    const continuation = findContinuation(shell.context);
    const problem = continuation.problem ?? continuation.damage;
    if (problem) this.remark = [problem, shell.look.bad];
    else if (!continuation.game) this.remark = [placesSearched(shell), shell.look.muted];
    else this.remark = continuation.passedOver ? [text.seeUnfinished, shell.look.muted] : null;
    this.menu.items = this.arrange({
      resume: continueItem(shell, continuation),
      unfinished: { label: text.savedGames, choose: () => shell.push(new GameList(shell, false)) },
      finished: { label: text.finishedGames, choose: () => shell.push(new GameList(shell, true)) },
      settings: { label: text.settings, choose: () => shell.push(settingsScene(shell)) },
    });
  }

  status(): Span | null {
    return this.remark;
  }

  hints(): KeyHint[] {
    return [...this.menu.hints(), this.shell.hint('help'), this.shell.hint('quit')];
  }

  press(input: Input): boolean {
    if (input.command !== 'quit') return this.menu.press(input);
    this.shell.quit();
    return true;
  }

  draw(body: Window): void {
    const {
      context: { game },
      look,
    } = this.shell;
    const menuRows = this.menu.items.length + 2;
    const height = (scale: number): number => (LOGO_ROWS + 1) * scale + 2 + menuRows;
    const scale = logoWidth(game.title, 2) + 4 <= body.width && height(2) + 4 <= body.height ? 2 : 1;
    const stage = body.centered(body.width, height(scale));
    drawLogo(stage, game.title, game.logoColors(look), scale);
    stage.center((LOGO_ROWS + 1) * scale, game.tagline, look.muted);
    const details = Math.max(...this.menu.items.map(({ detail = '' }) => body.measure(detail)));
    const width = Math.min(WIDTH, this.menu.width(body) + details + 6);
    this.menu.draw(
      stage
        .sub(0, stage.height - menuRows)
        .centered(width, menuRows)
        .box('', look.muted),
    );
  }
}
