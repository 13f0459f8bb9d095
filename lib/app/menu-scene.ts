import { clamp, formatDay, nextDayAt, type Wording } from '../basics';
import type { GameTypes } from '../game';
import { beforeAnyKey, drawLogo, fingerGap, LOGO_ROWS, logoWidth, Menu, REST } from '../terminal';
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
    const details = Math.max(...menu.items.map(({ detail = '' }) => body.measure(detail)));
    const width = Math.min(body.width, clamp(menu.width(body) + details + 6, NARROWEST, WIDEST));
    const tagline = body.wrap(game.tagline);
    menu.isBrief = false;
    menu.isBrief = body.isNarrow && menu.height(body, width - 4) + 2 > body.height;
    const itemRows = menu.height(body, width - 4) + 2;
    const logoRows = (scale: number): number => scale && (LOGO_ROWS + 1) * scale + tagline.length + 1;
    const height = (scale: number): number => logoRows(scale) + Math.max(itemRows, MENU_ROWS);
    const isLarge = logoWidth(game.title, 2) + 4 <= body.width && height(2) + 4 <= body.height;
    // On a narrow screen the items come first, and the logo is left out if both do not fit.
    const scale = isLarge ? 2 : Number(!body.isNarrow || logoRows(1) + itemRows <= body.height);
    const gap = fingerGap(body, menu.items.length, logoRows(scale) + itemRows - menu.items.length);
    const menuRows = itemRows + gap * (menu.items.length - 1);
    const [top, rest] = body
      .upTo(body.width, Math.max(height(scale), logoRows(scale) + menuRows))
      .rows([logoRows(scale), REST]);
    if (scale > 0) drawLogo(top, game.title, game.logoColors(look), scale);
    if (scale > 0) tagline.forEach((line, y) => top.center((LOGO_ROWS + 1) * scale + y, line, look.muted));
    const [rows] = rest.rows([Math.min(menuRows, rest.height)]);
    const box = rows.upTo(width, rows.height);
    menu.draw(box.box(this.heading, look.muted), box, gap);
  }
}
