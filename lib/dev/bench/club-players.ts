// Members who play Forza 4 on the full screen. They only note when bytes come, so they take little of the cores.
import { setTimeout as sleep } from 'node:timers/promises';

import { range, seededRandom } from '../../basics';
import { arrival, DRAWN_GAME, logIn, logInByBrowser, type RunningClub, type Screen } from './club-process';

/**
 * Words that tell what a screen shows. A space may come as a step of the cursor. A board says whose move it is only
 * once its animation has ended.
 */
const SIGNS = {
  anything: /^/,
  board: /Players/,
  noMoves: /none.{1,4}yet/,
  ownTurn: /Your.{1,4}move/,
  othersTurn: /to.{1,4}move/,
  endMenu: /Rematch/,
  question: /rematch/,
};

/** Two members who play the same drawn game again and again, so that results and rematches are part of the load. */
export class Pair {
  private played = 0;

  /** Whoever starts the game comes first in `screens`. */
  private constructor(private readonly screens: Screen[]) {}

  /** With `hasBrowser` the first of them is in a browser. */
  static async seated(club: RunningClub, game: number, hasBrowser = false): Promise<Pair> {
    const screens = await Promise.all([
      (hasBrowser ? logInByBrowser : logIn)(club, 2 * game),
      logIn(club, 2 * game + 1),
    ]);
    for (const screen of screens) screen.write('\r');
    await Promise.all(screens.map((screen) => arrival(screen, SIGNS.board)));
    return new Pair(screens);
  }

  /**
   * Plays until both screens are at rest, and resolves to the milliseconds from the key to the move's first frame on
   * the opponent's screen. If the move is animated, that is the animation's first frame.
   */
  async move(): Promise<number> {
    const { screens } = this;
    if (this.played === DRAWN_GAME.length) await this.rematch();
    const turn = this.played % 2;
    const key = DRAWN_GAME[this.played++];
    const atRest = this.atRest();
    const seen = arrival(screens[1 - turn], SIGNS.anything);
    const began = performance.now();
    screens[turn].write(key);
    await atRest;
    return (await seen) - began;
  }

  private async rematch(): Promise<void> {
    const [first, second] = this.screens;
    first.write('n');
    await arrival(second, SIGNS.question);
    second.write('n');
    await Promise.all(this.screens.map((screen) => arrival(screen, SIGNS.noMoves)));
    this.screens.reverse();
    this.played = 0;
  }

  private atRest(): Promise<unknown> {
    const { screens, played } = this;
    const signOf = (seat: number): RegExp =>
      played === DRAWN_GAME.length ? SIGNS.endMenu : seat === played % 2 ? SIGNS.ownTurn : SIGNS.othersTurn;
    return Promise.all(screens.map((screen, seat) => arrival(screen, signOf(seat))));
  }
}

/** Each member moves every two seconds, so a game has a move every second. */
const MOVE_EVERY_MS = 1000;
/** How many pairs log in and play their first moves at once. */
const ARRIVING = 40;

/** Many pairs, who play from `gather` until `stop`. */
export class Crowd {
  private readonly random = seededRandom(1);
  private readonly games: Promise<void>[] = [];
  private moves: Promise<number>[] = [];
  private isPlaying = true;

  /** The games begin at different moves, or they would all end in the same second. */
  static async gather(club: RunningClub, games: number, { haveBrowsers = false } = {}): Promise<Crowd> {
    const pairs: Pair[] = [];
    const waiting = range(games).values();
    const seat = async (): Promise<void> => {
      for (const game of waiting) {
        const pair = await Pair.seated(club, game, haveBrowsers);
        for (let moves = game % DRAWN_GAME.length; moves > 0; moves--) await pair.move();
        pairs.push(pair);
      }
    };
    await Promise.all(range(ARRIVING).map(seat));
    const crowd = new Crowd();
    crowd.games.push(...pairs.map((pair) => crowd.play(pair)));
    await sleep(2 * MOVE_EVERY_MS);
    return crowd;
  }

  /** The times of the moves that begin during `work`. */
  async timesDuring(work: () => Promise<unknown>): Promise<number[]> {
    this.moves = [];
    await work();
    return Promise.all(this.moves);
  }

  async stop(): Promise<void> {
    this.isPlaying = false;
    await Promise.all(this.games);
  }

  private async play(pair: Pair): Promise<void> {
    await sleep(MOVE_EVERY_MS * this.random());
    while (this.isPlaying) {
      const move = pair.move();
      this.moves.push(move);
      await Promise.all([move, sleep(MOVE_EVERY_MS * (0.8 + 0.4 * this.random()))]);
    }
  }
}
