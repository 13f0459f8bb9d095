import { clamp, formatDay, nextDayAt, type Wording } from '../basics';
import type { GameTypes } from '../game';
import { beforeAnyKey, drawLogo, LOGO_ROWS, logoWidth, Menu, REST } from '../terminal';
import type { Cancel, KeyRow, MenuItem, Scene, Window } from '../terminal';
import type { App } from './app';

const WIDEST = 76;
const NARROWEST = 44;
/** The logo keeps its place, whichever menu is under it. */
const MENU_ROWS = 11;

/** A menu under the game's logo. Its items are made anew each time that it comes to the top, and each new day. */
export class MenuScene<G extends GameTypes> implements Scene {
  protected readonly menu: Menu;
  private day = '';
  private cancelMidnight: Cancel | undefined;

  constructor(
    protected readonly app: App<G>,
    private readonly heading: Wording,
    private readonly makeItems: () => MenuItem[],
  ) {
    this.menu = new Menu(app, []);
  }

  enter(): void {
    const { surroundings, timeZone } = this.app.context;
    const now = surroundings.now();
    this.leave();
    this.day = formatDay(now, timeZone);
    this.cancelMidnight = this.app.after(nextDayAt(now, timeZone) - now, () => this.enter());
    this.menu.items = this.makeItems();
  }

  leave(): void {
    this.cancelMidnight?.();
  }

  keys(): KeyRow[] {
    // Timers stand still while a computer sleeps.
    const refresh = (): unknown => this.app.context.today !== this.day && this.enter();
    return [beforeAnyKey(refresh), ...this.menu.keys()];
  }

  draw(body: Window): void {
    const { game, look } = this.app;
    const { menu } = this;
    const height = (scale: number): number =>
      (LOGO_ROWS + 1) * scale + 2 + clamp(menu.items.length + 2, MENU_ROWS, body.height);
    const scale = logoWidth(game.title, 2) + 4 <= body.width && height(2) + 4 <= body.height ? 2 : 1;
    const [logo, tagline, rest] = body
      .upTo(body.width, height(scale))
      .rows([LOGO_ROWS * scale + scale - 1, 1, REST], 1);
    drawLogo(logo, game.title, game.logoColors(look), scale);
    tagline.center(0, game.tagline, look.muted);
    const details = Math.max(...menu.items.map(({ detail = '' }) => body.measure(detail)));
    const width = clamp(menu.width(body) + details + 6, NARROWEST, WIDEST);
    const [rows] = rest.rows([Math.min(menu.items.length + 2, rest.height)]);
    const box = rows.upTo(width, rows.height);
    menu.draw(box.box(this.heading, look.muted), box);
  }
}
