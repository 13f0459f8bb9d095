import { join, present, range, type Text, type Wording } from '../basics';
import { formatPlayer, nameAndLevel, opponent, shortName, stateOf } from '../game';
import type { Aim, Match, Seat } from '../game';
import { visibleFault } from './coach/visible';
import { columnHeight, EMPTY, HEIGHT, overflows, WIDTH } from './field';
import { formatMove } from './move';
import { PIECES } from './pieces';
import { ATTACK_ROWS, kindsIn, mostRowsWith, piecesLeft, POINTS, preview, scoreBound, start } from './rules';
import type { Ending, Setup, State } from './rules';
import { xtetrisText as text } from './text';
import type { XTetris } from './types';

export const soloMaximum = (setup: Setup): number => scoreBound(start(setup));

/** A player's name, or null for the one whom messages call "you". */
const nameOf = ({ players }: Match<XTetris>, seat: Seat, you?: Seat): string | null =>
  seat === you ? null : shortName(players[seat]);

function describeEnding(match: Match<XTetris>, ending: Ending, you?: Seat): Text {
  const { setup, scores, winner } = stateOf(match);
  const reason = text.endings[ending](nameOf(match, winner === null ? 0 : opponent(winner), you));
  if (setup.mode === 'solo')
    return join([reason, ': ', text.points(scores[0]), match.goal ? '' : text.outOf(soloMaximum(setup))]);
  const result = winner === null ? text.drawn : text.wins(nameOf(match, winner, you));
  const finalScore = ending === 'stock' ? `, ${scores.toSorted((a, b) => b - a).join('-')}` : '';
  return join([reason, ': ', result, finalScore]);
}

export function narrate(match: Match<XTetris>, you?: Seat): Text | null {
  const { last, ending } = stateOf(match);
  if (ending) return describeEnding(match, ending, you);
  if (!last) return null;
  const name = nameOf(match, last.seat, you);
  const rows = last.completed.length;
  if (rows === 0) return text.played(name, formatMove(last.move));
  const attack = last.inverted ? text.inverted(nameOf(match, opponent(last.seat), you), last.inverted) : '';
  return join([text.cleared(name, rows, POINTS[rows]), attack]);
}

function largestAttackOn(state: State, seat: Seat): number {
  const { setup, turn, stock } = state;
  const attacker = opponent(seat);
  const movesAgain = turn === attacker || (turn === seat && piecesLeft(stock) > 1);
  if (setup.mode === 'solo' || !movesAgain) return 0;
  const rows = mostRowsWith(state, attacker, kindsIn(stock));
  return rows >= ATTACK_ROWS ? rows : 0;
}

/** A cache for `rowsAtRisk`, which every frame calls. Without it, that would take half of a frame's time. */
const risks = new WeakMap<State, number[]>();

/** How many of the rows of `seat` the opponent could invert with its next move. */
export function rowsAtRisk(state: State, seat: Seat): number {
  const known = risks.get(state) ?? state.fields.map((_, each) => largestAttackOn(state, each as Seat));
  risks.set(state, known);
  return known[seat];
}

export function alert(match: Match<XTetris>, seat: Seat): Text | null {
  const state = stateOf(match);
  if (state.turn !== seat) return null;
  if (state.last?.inverted) return narrate(match, seat);
  const rows = rowsAtRisk(state, seat);
  return rows > 0 ? text.mayAttack(shortName(match.players[opponent(seat)]), rows) : null;
}

export function describeAim(state: State, { seat, move }: Aim<XTetris>): Text | null {
  const { cells, completed, inverted } = preview(state, seat, move);
  if (overflows(cells)) return text.wouldOverflow;
  const rows = completed.length;
  const gain = rows > 0 && join([text.wouldClear(rows, POINTS[rows]), inverted ? text.wouldAttack : '']);
  const effects = present(gain, visibleFault(state, seat, move));
  return effects.length > 0 ? join([text.thisDrop, join(effects, text.but)], ' ') : null;
}

export function toJson(match: Match<XTetris>): object {
  const { fields, scores, stock, ending } = stateOf(match);
  return {
    fields: fields.map((field) => field.toReversed()),
    scores,
    stock,
    players: match.players.map(formatPlayer),
    ending,
  };
}

const stockLine = ({ stock }: State): Text =>
  join([text.stock, PIECES.map((piece) => `${piece} ${stock[piece]}`).join('  ')], ': ');

export function inWords(match: Match<XTetris>): Wording[] {
  const state = stateOf(match);
  const fields = state.fields.flatMap((field, seat) => {
    const heights = range(WIDTH).map((x) => columnHeight(field, x));
    const holes = heights.flatMap((height, x) => {
      const rows = range(height).filter((y) => field[y][x] === EMPTY);
      return rows.length > 0 ? text.holesInWords(x + 1, rows.map((y) => y + 1).join(', ')) : [];
    });
    return [text.heightsInWords(shortName(match.players[seat]), heights.join(', ')), ...holes];
  });
  return [...fields, stockLine(state)];
}

export function toLines(match: Match<XTetris>): Wording[] {
  const { fields, scores } = stateOf(match);
  const sideBySide = (row: (seat: number) => string): string => range(fields.length).map(row).join('   ');
  const ruler = range(WIDTH).map((x) => (x + 1) % 10);
  const standings = match.players.map((player, seat) => join([nameAndLevel(player), ` ${scores[seat]}`]));
  return [
    ...range(HEIGHT).map((y) => sideBySide((seat) => `|${[...fields[seat][HEIGHT - 1 - y]].join(' ')}|`)),
    sideBySide(() => `+${ruler.join('-')}+`),
    stockLine(stateOf(match)),
    join([text.score, join(standings, ', ')], ': '),
  ];
}
