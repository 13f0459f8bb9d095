import { createMatch, stateOf, type Match } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import { opponent } from '../../core/seat';
import { truncate } from '../../screen/glyphs';
import { BOLD } from '../../screen/style';
import type { Window } from '../../screen/window';
import { menusText } from '../../text/menus';
import { playText as text } from '../../text/play';
import { join, type Wording } from '../../text/text';
import type { OpenedGame } from '../game-files';
import { rematchSeed } from '../lineup';
import { Menu } from '../shell/menu';
import type { Shell } from '../shell/shell';
import { ReplayScene } from './replay';
import { saveByHand } from './saving';
import type { Table } from './table';

/** The results of a run of rematches. */
export interface Tally {
  readonly wins: readonly number[];
  readonly draws: number;
}

export const NO_GAMES: Tally = { wins: [0, 0], draws: 0 };

const TALLY_NAME_WIDTH = 12;

const withDraws = (wording: Wording, { draws }: Tally): Wording =>
  draws > 0 ? join([wording, text.draws(draws)], ', ') : wording;

export function describeTally<G extends GameTypes>({ players }: Match<G>, tally: Tally): Wording {
  const [first, second] = players.map(({ name }) => truncate(name, TALLY_NAME_WIDTH, '…'));
  return withDraws(`${first} [${tally.wins.join('-')}] ${second}`, tally);
}

/** What follows a game, beside the final position: the tally, and a menu. */
export class Ending<G extends GameTypes> {
  readonly menu: Menu<G>;

  constructor(
    private readonly shell: Shell<G>,
    private readonly table: Table<G>,
    private readonly earlierGames: Tally,
    private readonly play: (game: OpenedGame<G>, tally?: Tally) => void,
  ) {
    const onceSaved = (leave: () => void) => () =>
      shell.unsaved ? saveByHand(shell, table, leave) : leave();
    this.menu = new Menu(shell, [
      { label: this.isSolo ? text.playAgain : text.rematch, choose: onceSaved(() => this.rematch()) },
      { label: text.review, choose: () => shell.push(new ReplayScene(shell, table.match, play)) },
      { label: text.menu, choose: onceSaved(() => shell.go(shell.routes.menu(shell))) },
      { label: menusText.quit, choose: () => shell.quit() },
    ]);
  }

  draw(panel: Window): void {
    const {
      menu,
      shell: { look },
      tally,
    } = this;
    const inside = panel.box(this.isSolo ? text.gameOver : withDraws(text.tally, tally), look.accent);
    const heading = this.isSolo ? 0 : Math.min(3, inside.height - menu.items.length);
    const content = inside.centered(menu.width(inside), heading + menu.items.length);
    menu.draw(content.sub(0, heading));
    if (this.isSolo) return;
    this.table.match.players.forEach(({ name }, seat) => {
      const row = content.sub(2, seat, content.width - 3, 1);
      row.write(0, 0, row.fit(name, row.width - 3), BOLD);
      row.right(0, String(tally.wins[seat]), look.accent);
    });
  }

  private get isSolo(): boolean {
    return this.table.match.players.length === 1;
  }

  private get tally(): Tally {
    const { winner } = stateOf(this.table.match);
    const { wins, draws } = this.earlierGames;
    return winner === null
      ? { wins, draws: draws + 1 }
      : { wins: wins.with(winner, wins[winner] + 1), draws };
  }

  /** The players take turns to start. */
  private rematch(): void {
    const { rules, setup, players, seed } = this.table.match;
    const first = this.isSolo ? setup.first : opponent(setup.first);
    const match = createMatch(rules, { setup: { ...setup, first }, players, seed: rematchSeed(seed) });
    this.play({ match }, this.isSolo ? undefined : this.tally);
  }
}
