// The goals `attack`, `first-attack` and `tower`: attack within a number of moves, which is the goal's target.
import { present, range, sum, t, type Text } from '../../../basics';
import { explanation, type Explanation, type Goal } from '../../../game';
import { firstAttack, lineOf, type Turn } from '../../coach/line';
import { faultText } from '../../coach/text';
import { coveredBy } from '../../coach/visible';
import { duelOf } from '../../cpu/network/network';
import { CELLS_IN } from '../../cpu/stack';
import { HEIGHT, overflows, WIDTH } from '../../field';
import { CELLS_PER_PIECE, type Move, type Piece } from '../../pieces';
import { ATTACK_ROWS, LARGEST_CLEAR, play, POINTS, type State } from '../../rules';
import type { XTetris } from '../../types';
import { cellsAfter } from '../judge';
import { rowsOf } from '../position';
import { playOutJudge, type Loss, type Plan, type Slip } from './judge';
import { racerMove, searchRace, type Race } from './race-search';

const text = {
  build: (low: number, high: number, column: number, piece: Piece): Text =>
    t(
      `Fill rows ${low + 1} to ${high + 1}, and keep column ${column + 1} open for the ${piece}.`,
      `Riempi le righe da ${low + 1} a ${high + 1}, e tieni libera la colonna ${column + 1} per la ${piece}.`,
    ),
  leg: t(
    'First stand a J or an L on end, with its hook at the top, as a leg.',
    'Prima metti in piedi una J o una L, con il gancio in alto: è la gamba.',
  ),
  dig: t(
    'Clear a row or two first: that opens the way to an attack.',
    "Togli prima una riga o due: ti apre la via all'attacco.",
  ),
  solved: {
    first: t('You attack first.', 'Attacchi per primo.'),
    tower: t(
      'Your tower strikes, from above the bottom rows.',
      'La tua torre colpisce, da sopra le righe in fondo.',
    ),
    attack: t('Your attack comes in time.', 'Il tuo attacco arriva in tempo.'),
  },
  lands: (low: number, high: number): Text =>
    t(
      `adds nothing to rows ${low + 1} to ${high + 1}`,
      `non aggiunge niente alle righe da ${low + 1} a ${high + 1}`,
    ),
  outside: (cells: number, low: number, high: number): Text =>
    t(
      `puts ${cells} of its cells outside rows ${low + 1} to ${high + 1}`,
      `mette ${cells} delle sue caselle fuori dalle righe da ${low + 1} a ${high + 1}`,
    ),
  awkward: t('leaves gaps that take too long to fill', 'lascia vuoti troppo lenti da riempire'),
  tooLow: t('attacks from the bottom rows, which does not count', 'attacca dalle righe in fondo, e non vale'),
  noMoves: t('That was your last move.', 'Era la tua ultima mossa.'),
  tooFew: (missing: number, cells: number): Text =>
    t(
      `Three rows still lack ${missing} cells, and your moves bring only ${cells}.`,
      `A tre righe mancano ancora ${missing} caselle, e le tue mosse ne portano solo ${cells}.`,
    ),
  beaten: t('Now your opponent gets there first.', "Ora arriva prima l'avversario."),
  late: t('You can no longer attack in time.', 'Non fai più in tempo ad attaccare.'),
  notFound: t('We find no way now to attack in time.', 'Ora non troviamo modo di attaccare in tempo.'),
};

/** The most moves that a goal may allow. */
const MOST_MOVES = 14;
/** A search that finds no attack is followed by a wider one. */
const WIDTHS = [12, 80];

const raceAt = ({ kind, target = 0 }: Goal, { taken }: State): Race => ({
  moves: target - taken[0].length,
  lowestRow: kind === 'tower' ? ATTACK_ROWS : 0,
  mustBeFirst: kind === 'first-attack',
});

/** Whether the goal is met, or undefined if play goes on. */
function outcome(race: Race, { last, turn }: State): boolean | undefined {
  if (last?.inverted && last.seat === 0 && last.completed.every((y) => y >= race.lowestRow)) return true;
  const isBeaten = race.mustBeFirst && Boolean(last?.inverted);
  return isBeaten || turn === null || race.moves <= 0 ? false : undefined;
}

/** The fewest cells that three rows lack, if the player's moves cannot bring so many. */
function shortfall(race: Race, { fields }: State): Text | undefined {
  const lacking = (seat: number, lowest: number, mayInvert: boolean): number => {
    const rows = rowsOf(fields[seat]);
    const gaps = range(HEIGHT).map((y) =>
      mayInvert && y < LARGEST_CLEAR ? 0 : WIDTH - CELLS_IN[rows[y] ?? 0],
    );
    return sum(
      gaps
        .slice(lowest)
        .sort((a, b) => a - b)
        .slice(0, ATTACK_ROWS),
    );
  };
  const cells = CELLS_PER_PIECE * race.moves;
  const missing = lacking(0, race.lowestRow, !race.mustBeFirst && lacking(1, 0, false) <= cells);
  return missing > cells ? text.tooFew(missing, cells) : undefined;
}

function search(goal: Goal, state: State): Plan {
  const race = raceAt(goal, state);
  const meetsGoal = outcome(race, state);
  if (meetsGoal !== undefined) return { moves: [], meetsGoal, isExact: true };
  const reply = state.turn === 1 && racerMove(duelOf(state))?.placement.move;
  if (reply) {
    const plan = search(goal, play(state, reply));
    return { ...plan, moves: [reply, ...plan.moves] };
  }
  // Rows that look quickest to finish may be inverted first, so those out of reach are tried too.
  const floors = race.mustBeFirst ? [0] : [0, ATTACK_ROWS, LARGEST_CLEAR].filter((y) => y >= race.lowestRow);
  let first: Plan | undefined;
  for (const width of WIDTHS)
    for (const floor of floors) {
      const { line, attacks, isExact } = searchRace(duelOf(state), race, floor, width);
      const plan = { moves: line.map(({ move }) => move), meetsGoal: attacks, isExact };
      if (attacks || isExact) return plan;
      first ??= plan;
    }
  return first ?? { moves: [], meetsGoal: false, isExact: false };
}

type Blame = Pick<Loss, 'phrase' | 'cells'>;

/** The slip, and the attack that the better moves lead to, with its rows unless a clear on the way would move them. */
function compare({ before, move, better }: Slip): { first: Turn; attack: Turn; rows: readonly number[] } {
  const { own, last } = lineOf(before, better);
  const rows = own.some((turn) => turn !== last && turn.rows > 0) ? [] : last.completed;
  return { first: lineOf(before, [move]).first, attack: last, rows };
}

/** What the slip does to that attack, if it can be seen at once. */
function plainFault(slip: Slip): Blame | undefined {
  const { first, attack, rows } = compare(slip);
  const covered = coveredBy(slip.before, first).filter(([, y]) => rows.includes(y));
  const { piece } = attack.move;
  return present<Blame>(
    overflows(first.cells) && { phrase: faultText.overflows },
    first.inverted > 0 && { phrase: text.tooLow },
    attack.wait === 0 && { phrase: faultText.missesClear(first.rows, attack.rows) },
    covered.length > 0 && { phrase: faultText.makesHoles(covered.length), cells: cellsAfter(first, covered) },
    first.rows > 0 && { phrase: faultText.clearsFew(first.rows, POINTS[first.rows]) },
    first.after.stock[piece] === 0 && { phrase: faultText.spendsPiece(piece, attack.rows) },
  ).at(0);
}

function slowMove(slip: Slip): Blame {
  const { first, rows } = compare(slip);
  const [outside, needed] = [first, lineOf(slip.before, slip.better).first].map(({ cells }) =>
    cells.filter(([, y]) => !rows.includes(y)),
  );
  if (outside.length <= needed.length) return { phrase: text.awkward };
  const [low, high] = [Math.min(...rows), Math.max(...rows)];
  const phrase =
    outside.length === CELLS_PER_PIECE ? text.lands(low, high) : text.outside(outside.length, low, high);
  return { phrase, cells: cellsAfter(first, outside) };
}

function result(goal: Goal, { before, move, after }: Slip): Text {
  const state = play(before, move);
  const race = raceAt(goal, state);
  if (state.turn === null || race.moves === 0) return text.noMoves;
  const isBeaten = race.mustBeFirst && after.moves.length > 0 && firstAttack(lineOf(state, after.moves).own);
  return shortfall(race, state) ?? (after.isExact ? (isBeaten ? text.beaten : text.late) : text.notFound);
}

function hint(state: State, moves: readonly Move[]): Explanation<XTetris> {
  const { first, own, last } = lineOf(state, moves);
  const isLeg =
    first.cells.filter(([, y]) => y === ATTACK_ROWS - 1).length === 2 && 'JL'.includes(first.move.piece);
  if (isLeg && rowsOf(state.fields[0]).length === 0 && last.completed[0] >= ATTACK_ROWS)
    return explanation(text.leg);
  // A clear on the way moves the rows, and their numbers would mislead.
  if (own.some((turn) => turn !== last && turn.rows > 0)) return explanation(text.dig);
  const { completed, cells, move } = last;
  const [column] = cells.toSorted((a, b) => a[1] - b[1])[0];
  return explanation(text.build(Math.min(...completed), Math.max(...completed), column, move.piece), cells);
}

export const raceJudge = playOutJudge({
  isSmall: ({ target = 0 }) => target <= MOST_MOVES,
  search,
  isPlain(goal, slip) {
    const state = play(slip.before, slip.move);
    return Boolean(plainFault(slip) ?? shortfall(raceAt(goal, state), state));
  },
  loss: (goal, slip) => ({ ...(plainFault(slip) ?? slowMove(slip)), result: result(goal, slip) }),
  hint,
  praise: ({ kind }) =>
    explanation(text.solved[kind === 'first-attack' ? 'first' : kind === 'tower' ? 'tower' : 'attack']),
});
