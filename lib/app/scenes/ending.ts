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

const TALLY_NAME_WIDTH = 11;

function standings<G extends GameTypes>({ players }: Match<G>, { wins }: Tally): string {
  const [first, second] = players.map(({ name }) => truncate(name, TALLY_NAME_WIDTH, '…'));
  return `${first} ${wins.join('-')} ${second}`;
}

export const describeTally = <G extends GameTypes>(match: Match<G>, tally: Tally): Wording =>
  join([standings(match, tally), ...(tally.draws > 0 ? [text.draws(tally.draws)] : [])], ', ');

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
    const { look } = this.shell;
    const { tally } = this;
    const inside = panel.box(text.gameOver, look.accent);
    const heading = this.isSolo ? 0 : Math.min(3, inside.height - this.menu.items.length);
    const content = inside.centered(inside.width, heading + this.menu.items.length);
    if (!this.isSolo) content.center(0, standings(this.table.match, tally), BOLD);
    if (!this.isSolo && tally.draws > 0) content.center(1, text.draws(tally.draws), look.muted);
    this.menu.draw(content.sub(0, heading).centered(this.menu.width(content), this.menu.items.length));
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
