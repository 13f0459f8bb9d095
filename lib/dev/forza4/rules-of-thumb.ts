// The rules of thumb that the course teaches, and how often each holds in games between modelled people.
import { bestBy, seededRandom, sum } from '../../basics';
import { CENTRE, forcingLine } from '../../forza4/coach/best-line';
import { waysThrough } from '../../forza4/coach/fours';
import { winScore } from '../../forza4/coach/judge';
import { allThreats, fourAt, moverOf, nextThreats } from '../../forza4/coach/threats';
import { openThreats, rowOwner, waiterOf } from '../../forza4/coach/threats';
import { winOf } from '../../forza4/coach/win';
import { solver } from '../../forza4/cpu/brain';
import { dangerIn, rightColumns } from '../../forza4/puzzles/goals';
import { GREEN, openColumns, play, start, YELLOW } from '../../forza4/rules';
import type { BoardName, Cell, Color, Column, State } from '../../forza4/rules';
import { isAmong, opponent } from '../../game';
import { cpu, playGame } from './contest';

/** From 0 to 1, how far a rule holds in a position of a `game`; undefined if it says nothing there. */
type Rule = (state: State, game: readonly State[]) => number | undefined;

export interface Measure {
  readonly share: number;
  readonly cases: number;
}

const RATINGS = [1000, 1100, 1200, 1300];
/** The parts of a game, by the discs on the grid. */
const [OPENING_ENDS, SECOND_HALF, LAST_THIRD] = [16, 21, 28];
/** A win by threats alone, of up to this many moves, comes before any plan. */
const NEAR_WIN = 4;
/** A quiet move, two threats, and the four. */
const SHORT_TRAP = 3;

const shareOf = (columns: readonly Column[], holds: (column: Column) => boolean): number | undefined =>
  columns.length > 0 ? columns.filter(holds).length / columns.length : undefined;

const isCalm = (state: State): boolean =>
  [GREEN, YELLOW].every((color) => openThreats(state, color as Color).length === 0);

/** The position if the mover could pass. The solver cannot read it. */
const passed = (state: State): State => ({
  ...state,
  moves: state.moves.slice(1),
  turn: opponent(state.turn ?? 0),
});

const winnerOf = (state: State): Color | null =>
  [waiterOf(state), null, moverOf(state)][1 + Math.sign(solver().score(state))];

const isOwnRow = (state: State, [, row]: Cell, color: Color): boolean => rowOwner(state, row) === color;

/** The new threats, out of reach for now, that the mover makes in this column. */
export function waitingThreatsBy(state: State, column: Column): Cell[] {
  const [color, next] = [moverOf(state), play(state, column)];
  return allThreats(next, color).filter(
    (cell) => !fourAt(state, cell, color) && !isAmong(openThreats(next, color), cell),
  );
}

export const buildsOnOwnRow = (state: State, column: Column): boolean =>
  waitingThreatsBy(state, column).some((cell) => isOwnRow(state, cell, moverOf(state)));

export const spoilsTheirRow = (state: State, column: Column): boolean =>
  buildsOnOwnRow(passed(state), column);

/** The columns that allow no near win by threats. There are none if either side has something urgent. */
export const calmColumns = (state: State): Column[] =>
  !isCalm(state) || forcingLine(state, NEAR_WIN)
    ? []
    : openColumns(state).filter((column) => !forcingLine(play(state, column), NEAR_WIN));

/** How often the calm columns that `choose` picks keep the win or the draw, in a position that is not lost. */
const keepsResult =
  (choose: (state: State, columns: Column[]) => readonly Column[]): Rule =>
  (state) => {
    const calm = calmColumns(state);
    const chosen = calm.length > 1 ? choose(state, calm) : [];
    const result = chosen.length > 0 ? Math.sign(solver().score(state)) : -1;
    return result < 0 ? undefined : shareOf(chosen, (column) => solver().achieves(state, column, result));
  };

const among = (holds: (state: State, column: Column) => boolean): Rule =>
  keepsResult((state, columns) => columns.filter((column) => holds(state, column)));

const when =
  (applies: (state: State) => boolean, rule: Rule): Rule =>
  (state, game) =>
    applies(state) ? rule(state, game) : undefined;

const isPastOpening = ({ moves }: State): boolean => moves.length >= OPENING_ENDS;
const isLate = ({ moves }: State): boolean => moves.length >= SECOND_HALF;

/** From the third move of each side, with nothing to stop and no threat on an own row to make or to spoil. */
export const isQuiet = (state: State): boolean =>
  state.moves.length >= 4 &&
  !isPastOpening(state) &&
  calmColumns(state).length === openColumns(state).length &&
  !openColumns(state).some((column) => buildsOnOwnRow(state, column) || spoilsTheirRow(state, column));

/** Where the opponent is about to win by a line of threats that can be stopped, whether one of the `tried` columns does it. */
const stopsLine =
  (tried: (line: Column[]) => Column[]): Rule =>
  (state) => {
    if (!isCalm(state) || forcingLine(state, NEAR_WIN)) return undefined;
    const line = [2, 3, NEAR_WIN].map((length) => forcingLine(passed(state), length)).find(Boolean);
    const columns = line ? tried(line) : [];
    if (columns.length === 0) return undefined;
    const stops = rightColumns(solver(), state, { kind: 'stop', target: NEAR_WIN });
    return stops.length > 0 ? Number(columns.some((column) => stops.includes(column))) : undefined;
  };

/** Late in a game, where nothing is urgent and the threats are just those that `expected` accepts, whether its winner wins. */
const withThreats =
  (expected: (state: State, green: Cell[], yellow: Cell[]) => Color | undefined): Rule =>
  (state) => {
    if (state.moves.length < LAST_THIRD) return undefined;
    const winner = expected(state, allThreats(state, GREEN), allThreats(state, YELLOW));
    return winner && calmColumns(state).length > 0 ? Number(winnerOf(state) === winner) : undefined;
  };

const loneThreat = (color: Color, owner: Color): Rule =>
  withThreats((state, green, yellow) => {
    const [own, other] = color === GREEN ? [green, yellow] : [yellow, green];
    return own.length === 1 && other.length === 0 && isOwnRow(state, own[0], owner) ? color : undefined;
  });

const isOneEach = (state: State, green: Cell[], yellow: Cell[]): boolean =>
  green.length === 1 &&
  yellow.length === 1 &&
  isOwnRow(state, green[0], GREEN) &&
  isOwnRow(state, yellow[0], YELLOW);

/** The mover has a won game, and a threat on an own row. */
const hasWinningThreat = (state: State): boolean =>
  isLate(state) &&
  allThreats(state, moverOf(state)).some((cell) => isOwnRow(state, cell, moverOf(state))) &&
  solver().score(state) > 0;

const isUnderOwnThreat = (state: State, column: Column): boolean =>
  nextThreats(state, moverOf(state)).some(
    (cell) => cell[0] === column && isOwnRow(state, cell, moverOf(state)),
  );

export const RULES_OF_THUMB: Readonly<Record<string, Rule>> = {
  'take-double-cell': stopsLine((line) => (line.length === 3 && line[1] !== line[2] ? [line[0]] : [])),
  'take-stacking-cell': stopsLine((line) => (line.length === 3 && line[1] === line[2] ? [line[0]] : [])),
  'defend-on-the-line': stopsLine((line) => (line.length > 3 ? line : [])),
  'defend-against-trap'(state) {
    const task = { kind: 'stop', target: NEAR_WIN };
    if (calmColumns(state).length === 0) return undefined;
    const stops = rightColumns(solver(), state, task);
    const win = stops.length > 0 && stops.length <= 2 ? dangerIn(solver(), state, task)?.win : undefined;
    if (win?.idea !== 'trap') return undefined;
    return Number(stops.some((column) => win.continuation.includes(column)));
  },
  'stacked-threats-win'(state) {
    const color = waiterOf(state);
    const isAboveTheirs = ([x, y]: Cell): boolean =>
      allThreats(state, moverOf(state)).some(([column, row]) => column === x && row <= y);
    const isStacked = allThreats(state, color).some(
      ([x, y]) => fourAt(state, [x, y + 1], color) && !isAboveTheirs([x, y]),
    );
    return isStacked && calmColumns(state).length > 0 ? Number(winnerOf(state) === color) : undefined;
  },
  'trap-prepares-a-win'(state) {
    const trapScore = Math.max(1, winScore(SHORT_TRAP, state.moves.length));
    const isNear = (column: Column): boolean => solver().achieves(state, column, trapScore);
    if (calmColumns(state).length === 0 || !openColumns(state).some(isNear)) return undefined;
    const { idea, first } = winOf(solver(), state);
    if (idea !== 'trap') return undefined;
    return Number(forcingLine(passed(play(state, first[0])), SHORT_TRAP - 1) !== null);
  },

  'green-on-own-row': loneThreat(GREEN, GREEN),
  'yellow-on-own-row': loneThreat(YELLOW, YELLOW),
  'yellow-on-wrong-row': loneThreat(YELLOW, GREEN),
  'lower-threat': withThreats((state, green, yellow) => {
    if (!isOneEach(state, green, yellow) || green[0][0] !== yellow[0][0]) return undefined;
    return green[0][1] < yellow[0][1] ? GREEN : YELLOW;
  }),
  'one-threat-each': withThreats((state, green, yellow) =>
    isOneEach(state, green, yellow) && green[0][0] !== yellow[0][0] ? GREEN : undefined,
  ),
  'two-for-yellow': withThreats((state, green, yellow) => {
    const columns = new Set(yellow.map(([x]) => x));
    const isOnGreenRows = yellow.every((cell) => isOwnRow(state, cell, GREEN));
    return green.length === 0 && columns.size > 1 && isOnGreenRows ? YELLOW : undefined;
  }),
  'leave-your-threat': when(hasWinningThreat, (state) => {
    const calm = calmColumns(state);
    const others = calm.filter((column) => !isUnderOwnThreat(state, column));
    if (others.length === calm.length) return undefined;
    return Number(others.some((column) => solver().achieves(state, column, 1)));
  }),
  'answer-on-top': when(
    hasWinningThreat,
    among((state, column) => column === state.moves.at(-1) && !isUnderOwnThreat(state, column)),
  ),

  'build-on-own-row': among(buildsOnOwnRow),
  'spoil-their-row': when(isPastOpening, among(spoilsTheirRow)),
  'ignore-their-row': when(
    isPastOpening,
    keepsResult((state, columns) => {
      const others = columns.filter((column) => !spoilsTheirRow(state, column));
      return others.length < columns.length ? others : [];
    }),
  ),
  'spoil-to-draw': when((state) => isLate(state) && solver().score(state) === 0, among(spoilsTheirRow)),
  'most-ways': when(
    isQuiet,
    keepsResult((state, columns) => bestBy(columns, (column) => waysThrough(state, column).length)),
  ),
  centre: when(
    isQuiet,
    keepsResult((state, columns) => bestBy(columns, (column) => -CENTRE(column, state))),
  ),
  edge: when(
    isQuiet,
    among(({ columns }, column) => column === 0 || column === columns.length - 1),
  ),

  'starts-in-centre': (state, game) =>
    state.moves.length === 0 ? Number(CENTRE(game[1].moves[0], state) <= 1) : undefined,
  'won-opening-slips': (state, game) =>
    state.moves.length === 1 && winnerOf(state) === GREEN
      ? Number(game.slice(1, -1).some((later) => winnerOf(later) !== GREEN))
      : undefined,
};

/** A rare rule is measured on fewer cases than were asked for: those in this many games. */
const GAMES_PER_CASE = 20;

/** The figures in a slide's text. "More than 9 times in 10" stands for the middle of the last tenth. */
export const figuresIn = (text: string): number[] =>
  [...text.matchAll(/(about|circa|more than|più di) (\d) (?:times in|volte su) 10/g)].map(
    ([, word, tenths]) => (Number(tenths) + (['about', 'circa'].includes(word) ? 0 : 0.5)) / 10,
  );

/** Whether a figure is the measured share to the nearest tenth, give or take two standard errors. */
export const agrees = (figure: number, { share, cases }: Measure): boolean =>
  Math.abs(figure - share) <= 0.05 + 2 * Math.sqrt((figure * (1 - figure)) / cases);

/** How often a rule holds. Each game counts once, at a position drawn from those to which the rule applies. */
export function measureRule(name: string, board: BoardName, cases: number, firstSeed = 0): Measure {
  const results: number[] = [];
  for (let seed = firstSeed; results.length < cases && seed < firstSeed + GAMES_PER_CASE * cases; seed++) {
    const game = gameOf(board, seed);
    const random = seededRandom(seed);
    const shuffled = game.slice(0, -1).map((state) => ({ state, place: random() }));
    for (const { state } of shuffled.sort((a, b) => a.place - b.place)) {
      const result = RULES_OF_THUMB[name](state, game);
      if (result === undefined) continue;
      results.push(result);
      break;
    }
  }
  return { share: sum(results) / results.length, cases: results.length };
}

/** The moves of the games played so far, which all the rules share. */
const played: Record<string, readonly Column[]> = {};

function gameOf(board: BoardName, seed: number): State[] {
  const player = cpu(RATINGS[seed % RATINGS.length]);
  const states = [start({ board, first: 0 })];
  for (const column of (played[`${board} ${seed}`] ??= playGame(board, [player, player], seed).moves))
    states.push(play(states[states.length - 1], column));
  return states;
}
