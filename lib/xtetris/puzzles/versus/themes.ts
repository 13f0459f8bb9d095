// Finds an endgame's theme, which is a fact about its winning first moves and its best line.
import type { Move } from '../../pieces';
import { ATTACK_ROWS, fittingMoves, kindsIn, mostRowsWith, play, preview } from '../../rules';
import type { State, Stock } from '../../rules';
import { rightMoves } from '../difficulty';
import type { Theme } from '../text';
import { bestLine, judgedMoves } from './search';

/** A won position with the player to move. */
interface Endgame {
  readonly state: State;
  /** All the first moves that win. */
  readonly winners: readonly Move[];
  /** The states after each move of the best line. */
  readonly line: readonly State[];
}

export const endgameAt = (state: State): Endgame => ({
  state,
  winners: rightMoves(judgedMoves(state)),
  line: statesAlong(state, bestLine(state)),
});

export const statesAlong = (state: State, [move, ...rest]: readonly Move[]): State[] =>
  move ? [play(state, move), ...statesAlong(play(state, move), rest)] : [];

/** The most rows that the opponent could complete with one piece of `stock`. */
const threat = (state: State, stock: Stock): number => mostRowsWith(state, 1, kindsIn(stock));

const attacks = (state: State, move: Move): boolean => preview(state, 0, move).inverted > 0;

/** The player can attack now, but that loses, and a later attack wins. */
const holdsBack = ({ state, winners, line }: Endgame): boolean =>
  !winners.some((move) => attacks(state, move)) &&
  line.some(({ last }) => last?.seat === 0 && last.inverted > 0) &&
  fittingMoves(state).some((move) => attacks(state, move));

/** Every winning move takes the last piece with which the opponent could attack, and is no attack itself. */
const denies = ({ state, winners }: Endgame): boolean =>
  winners.every(({ piece }) => piece === winners[0].piece) &&
  !winners.some((move) => attacks(state, move)) &&
  threat(state, state.stock) >= ATTACK_ROWS &&
  threat(state, play(state, winners[0]).stock) < ATTACK_ROWS;

/** The player's inversion ruins a clear that the opponent had ready. */
const ruinsClear = ({ state, line }: Endgame): boolean =>
  line.some((after, index) => {
    const before = line[index - 1] ?? state;
    if (after.last?.seat !== 0 || after.last.inverted === 0 || after.turn === null) return false;
    const ready = threat(before, after.stock);
    return ready > 1 && threat(after, after.stock) < ready;
  });

/** The opponent attacks at once, and the player still scores: before the inversion, or with what it leaves. */
const meetsInversion = ({ state, winners, line }: Endgame): boolean =>
  Boolean(line[1]?.last?.inverted) &&
  line[line.length - 1].scores[0] > state.scores[0] &&
  !winners.some((move) => attacks(state, move));

const TESTS = {
  'early-attack': holdsBack,
  'leaves-piece': denies,
  'open-to-inversion': meetsInversion,
  'missed-attack': ruinsClear,
} satisfies Partial<Record<Theme, (endgame: Endgame) => boolean>>;

export type VersusTheme = keyof typeof TESTS;

export const isVersusTheme = (theme: string): theme is VersusTheme => Object.hasOwn(TESTS, theme);

export const hasTheme = (endgame: Endgame, theme: VersusTheme): boolean => TESTS[theme](endgame);

export const themeOf = (endgame: Endgame): VersusTheme | undefined =>
  (Object.keys(TESTS) as VersusTheme[]).find((theme) => hasTheme(endgame, theme));
