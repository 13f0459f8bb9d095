import type { Text, Wording } from '../basics';
import type { Color, Input, KeyCommand, KeyRow, Look, Size, StyledText, Window } from '../terminal';
import type { Cell, Explanation } from './coach';
import type { Coaching } from './coaching';
import type { Match } from './match';
import type { Arguments, SetupOption } from './options';
import type { PuzzleNotation } from './puzzle';
import type { GameTypes, Rules } from './rules';
import type { Seat } from './seat';

/** A few sentences beside a board, on which some moves are then played. */
export interface Slide<G extends GameTypes> {
  readonly text: Text;
  readonly setup: G['setup'];
  /** The moves that lead to the position, as text. */
  readonly moves: readonly string[];
  /** The moves that are shown one by one. */
  readonly play: readonly string[];
  /** Marked once those have been played. */
  readonly cells: readonly Cell[];
  readonly lines?: readonly (readonly Cell[])[];
}

export interface Lesson<G extends GameTypes> {
  readonly id: string;
  readonly title: Text;
  /** Null if there are no endless puzzles for it. */
  readonly theme: string | null;
  /** The coach's reasons that this lesson teaches to avoid. */
  readonly reasons: readonly string[];
  readonly slides: readonly Slide<G>[];
  /** Puzzle IDs, the easiest first. */
  readonly exercises: readonly string[];
}

/** The move that a person has under the cursor. It is no part of the game's state. */
export interface Aim<G extends GameTypes> {
  readonly seat: Seat;
  readonly move: G['move'];
}

/** What the mouse can do on a board. */
export interface Pointer<G extends GameTypes> {
  aim(move: G['move']): void;
  /** A click plays the move. A tap only aims it, unless it is aimed already and `isLargeEnough` for a finger. */
  drop(move: G['move'], isLargeEnough: boolean): void;
}

export interface BoardView<G extends GameTypes> {
  readonly match: Match<G>;
  readonly look: Look;
  readonly aim?: Aim<G>;
  /** Given whenever the board takes moves. */
  readonly pointer?: Pointer<G>;
  readonly advice?: G['advice'];
  /** Cells to mark, and moves to show as ghosts, in the present position. */
  readonly explanation?: Explanation<G>;
  /** Given in a review. It has `better` when the last move is the subject, even if no better one is to be shown. */
  readonly review?: { readonly better?: readonly G['move'][] };
  /** In a game with a clock, each seat's time, to draw beside its name. At most 7 cells wide. */
  readonly clocks?: readonly StyledText[];
  /** While the last move is animated, the frame to show. */
  readonly frame?: number;
  /** On a narrow screen, the rows that the scene needs under the board, which shrinks to make room if it can. */
  readonly panelRows?: number;
}

/** Areas that a scene may cover. On a narrow screen both are what is left under the board, which may be nothing. */
export interface Panels {
  /** Leaves in sight all that is needed to choose a move. */
  readonly lower: Window;
  readonly whole: Window;
}

/** The cursor is itself a move. */
export interface Controls<G extends GameTypes> {
  /** The game's own commands, each with its default key. */
  readonly commands?: Readonly<Partial<Record<KeyCommand, { readonly key: string; readonly meaning: Text }>>>;
  /** `previous` itself if it still suits `state`, or else a cursor as near to it as may be. */
  settle(state: G['state'], previous?: G['move']): G['move'];
  /**
   * The cursor after a key, or null if the key does not aim. May throw a `Refusal`.
   * `repeated` tells whether the key's command has already been given in this turn.
   */
  steer(state: G['state'], cursor: G['move'], input: Input, repeated: boolean): G['move'] | null;
  /** The move that a digit plays at once. */
  shortcut?(digit: string): G['move'];
  /** The keys that aim and drop. The board gives them to `steer` and `shortcut`. */
  keys(state: G['state']): KeyRow[];
}

export interface WrittenGame {
  /** As `parseMove` takes them. They are yet to be played, and may be illegal. */
  readonly moves: readonly string[];
  /** The set-up on which they were read, as flags. */
  readonly flags?: Arguments;
  readonly notice?: Text;
}

/** All that the shared front ends need of a game. */
export interface Game<G extends GameTypes> extends Rules<G> {
  readonly title: string;
  readonly tagline: Text;
  /** Where `host` listens, unless it is told otherwise. */
  readonly port: number;
  /** Paragraphs, for the help screen. */
  readonly rulebook: readonly Text[];
  /** How a move is typed in line mode. */
  readonly moveSyntax: Text;
  /** Tells a newcomer what to do, until the first move. */
  readonly opening: Text;
  readonly controls: Controls<G>;
  readonly coaching: Coaching<G>;
  readonly puzzles?: PuzzleNotation<G>;
  /** The lessons in their order, for the grid that `setup` gives. */
  course?(setup: G['setup']): readonly Lesson<G>[];

  /** The game's own flags, each named after the field of the set-up that it fills. */
  readonly options: Readonly<Record<string, SetupOption>>;
  /** The flags for the set-up in which the robots have their ratings, if that is not any. */
  readonly robotFlags?: Arguments;
  /** The set-up that those flags ask for, which the first seat starts. `seats` is how many players are wanted. */
  setupOf(flags: Arguments, seats?: number): G['setup'];
  describeSetup(setup: G['setup']): Text;
  /** For a game that can be played alone: the best possible score, and the set-up in a word or two. */
  readonly solo?: { maximum(setup: G['setup']): number; size(setup: G['setup']): Text };

  /**
   * Reads a game so far, whole, as people write it, or throws a `Refusal`. What the text says of the
   * set-up may not contradict `flags`, and outranks `defaults`.
   */
  readGame(written: string, flags: Arguments, defaults: Arguments): WrittenGame;
  /** What stands between moves when a game is shown to be passed on. */
  readonly moveSeparator: string;

  /** What the last move did, or how the game ended on the board. `you` is the only seat at this keyboard. */
  narrate(match: Match<G>, you?: Seat): Text | null;
  /** What the player in `seat` must not miss before moving, such as an attack. */
  alert?(match: Match<G>, seat: Seat): Text | null;
  /** What is worth knowing about a move before it is played. */
  describeAim?(state: G['state'], aim: Aim<G>): Text | null;
  /** Why the player is asked first, if the move loses on the spot. Throws a `Refusal` if it is illegal. */
  fatalWarning?(state: G['state'], move: G['move']): Text | null;

  /** The game's own keys of a `--json` state. */
  toJson(match: Match<G>): object;
  toLines(match: Match<G>): Wording[];
  /** The position without a drawing, for a screen reader. */
  inWords(match: Match<G>): Wording[];

  /** Those that the settings can change. */
  readonly colorNames?: readonly string[];
  logoColors(look: Look): readonly Color[];
  seatColor(look: Look, setup: G['setup'], seat: Seat): Color;
  /** How many milliseconds each frame of the last move's animation lasts. */
  animation(match: Match<G>): number[];
  draw(window: Window, view: BoardView<G>): Panels;
  /** Draws the position alone, as large as fits, and returns its area. Any game for two fits in `thumbnailSize`. */
  drawThumbnail(window: Window, match: Match<G>, look: Look): Window;
  readonly thumbnailSize: Size;
}

/** Some moves in a row, for a person to read. */
export const listMoves = <G extends GameTypes>(game: Game<G>, moves: readonly G['move'][]): string =>
  moves.map(game.formatMove).join(`${game.moveSeparator} `);
