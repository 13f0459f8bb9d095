import type { Match } from '../core/match';
import type { GameTypes, Rules } from '../core/rules';
import type { Seat } from '../core/seat';
import type { Color } from '../screen/style';
import type { Window } from '../screen/window';
import type { Text, Wording } from '../text/text';
import type { Command, Input, KeyHint } from './keymap';
import type { Look } from './theme';

/** The move that a human has under the cursor. It is no part of the game's state. */
export interface Aim<G extends GameTypes> {
  readonly seat: Seat;
  readonly move: G['move'];
}

export interface BoardView<G extends GameTypes> {
  readonly match: Match<G>;
  readonly look: Look;
  readonly aim?: Aim<G>;
  readonly advice?: G['advice'];
  /** While the last move is animated, the frame to show. */
  readonly frame?: number;
}

/** The cursor is itself a move. */
export interface Controls<G extends GameTypes> {
  /** A cursor that suits `state`, as near to the previous one as may be. */
  settle(state: G['state'], previous?: G['move']): G['move'];
  /** The cursor after a key, or null if the key does not aim. May throw a `Refusal`. */
  steer(state: G['state'], cursor: G['move'], input: Input): G['move'] | null;
  /** The move that a digit plays at once. */
  shortcut?(digit: string): G['move'];
  hints(state: G['state']): KeyHint[];
  /** The game's own rows of the help screen. `row` lists the keys that the player has for a command. */
  manual(row: (command: Command) => KeyHint): KeyHint[];
}

/** Advice for each position of a game, with gaps while it is being worked out. */
export type Analysis<G extends GameTypes> = readonly (G['advice'] | undefined)[];

export interface Review<G extends GameTypes> {
  isMistake(advice: G['advice'], move: G['move']): boolean;
  draw(panel: Window, match: Match<G>, analysis: Analysis<G>, look: Look): void;
}

/** All that the shared front ends need of a game. */
export interface Game<G extends GameTypes> extends Rules<G> {
  readonly title: string;
  readonly tagline: Text;
  /** Paragraphs, for the help screen. */
  readonly rulebook: readonly Text[];
  /** How a move is typed in line mode. */
  readonly moveSyntax: Text;
  /** Tells a newcomer what to do, until the first move. */
  readonly opening: Text;
  readonly controls: Controls<G>;
  readonly review?: Review<G>;
  logoColors(look: Look): readonly Color[];

  describeSetup(setup: G['setup']): Text;
  /** What the last move did, or how the game ended. */
  narrate(match: Match<G>): Text | null;
  /** What is worth knowing about a move before it is played. */
  forecast?(state: G['state'], aim: Aim<G>): Text | null;
  /** Why the player is asked first, if the move loses on the spot. Throws a `Refusal` if it is illegal. */
  fatalWarning?(state: G['state'], move: G['move']): Text | null;

  /** The game's own keys of a `--json` state. */
  toJson(match: Match<G>): object;
  toLines(match: Match<G>): Wording[];

  /** How many milliseconds each frame of the last move's animation lasts. */
  animation(match: Match<G>): number[];
  /** Returns a panel beside the board that a menu or a review may cover. */
  draw(window: Window, view: BoardView<G>): Window;
  drawThumbnail(window: Window, match: Match<G>, look: Look): void;
}
