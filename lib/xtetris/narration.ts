// Tells a line of play, and the end of a game, from what the moves did.
import { bestBy, join, plural, range, sentences, sum, t, type Text } from '../basics';
import { explanation, opponent, shortName, stateOf, withMove } from '../game';
import type { Coaching, Match, Seat, LineStep } from '../game';
import { describeMove } from './coach/text';
import type { Move, Piece } from './pieces';
import { narrate as narrateLast } from './report';
import { ATTACK_ROWS, POINTS } from './rules';
import { points, rows } from './text';
import type { XTetris } from './types';

const text = {
  drops: (name: string, { en, it }: Text): Text => t(`${name} drops the ${en}.`, `${name} gioca la ${it}.`),
  clears: (count: number): Text =>
    t(
      `That clears ${rows(count).en}, for ${points(POINTS[count]).en}`,
      `Così toglie ${rows(count).it}, per ${points(POINTS[count]).it}`,
    ),
  attacks: (name: string): Text =>
    t(`, and inverts ${name}'s bottom rows`, `, e inverte le righe in fondo di ${name}`),
  difference: (size: number, winner: Text, loser: Text): Text =>
    t(
      `Clears of ${rows(size).en} made the difference: ${winner.en}, and ${loser.en}.`,
      `Hanno deciso le righe tolte ${size} alla volta: ${winner.it}, e ${loser.it}.`,
    ),
  countBy: (count: number, name: string): Text =>
    t(`${name} made ${count || 'none'}`, `${name} ${count ? plural(count, 'volta', 'volte') : 'mai'}`),
  smallClears: (small: number, all: number): Text =>
    t(
      `${small} of ${all} rows went one or two at a time, which scores the least.`,
      `${small} righe su ${all} sono state tolte una o due alla volta, e così valgono meno.`,
    ),
  takesLast: (piece: Piece): Text =>
    t(`That takes the last ${piece} from the stock.`, `Così prende l'ultima ${piece} della scorta.`),
  later: (moves: number): Text =>
    moves === 1
      ? t('One more piece is played.', 'Si gioca un altro pezzo.')
      : t(`${moves} more pieces are played.`, `Si giocano altri ${moves} pezzi.`),
  attacked: (name: string, count: number): Text =>
    t(`Attacks on ${name}'s field: ${count}.`, `Attacchi al campo di ${name}: ${count}.`),
};

/** A line of up to this many moves is told move by move. Of a longer one, only the first, the last and the clears are. */
const LONGEST_TOLD = 5;

export function narrate(from: Match<XTetris>, moves: readonly Move[]): LineStep<XTetris>[] {
  let match = from;
  let passed: Move[] = [];
  const nameOf = (seat: Seat): string => shortName(match.players[seat]);
  return moves.flatMap((move, index) => {
    match = withMove(match, move);
    passed.push(move);
    const { last, ending, stock } = stateOf(match);
    const isQuiet = index > 0 && index < moves.length - 1 && last?.completed.length === 0;
    if (!last || (isQuiet && moves.length > LONGEST_TOLD)) return [];
    const { seat, completed, inverted } = last;
    const sentence = sentences(
      passed.length > 1 && text.later(passed.length - 1),
      text.drops(nameOf(seat), describeMove(move)),
      completed.length > 0 &&
        join([text.clears(completed.length), inverted > 0 ? text.attacks(nameOf(opponent(seat))) : '', '.']),
      // A line that ends without a clear is about the piece that has run out.
      index === moves.length - 1 &&
        completed.length === 0 &&
        stock[move.piece] === 0 &&
        match.players.length > 1 &&
        text.takesLast(move.piece),
      ending && ending !== 'stock' && narrateLast(match),
    );
    const step = { moves: passed, explanation: explanation<XTetris>(sentence) };
    passed = [];
    return step;
  });
}

export const howWon: Coaching<XTetris>['howWon'] = ({ states, played, players }) => {
  const { winner, ending, clears } = states[played];
  if (players.length === 1) {
    const cleared = clears[0].map((count, size) => count * (size + 1));
    const [small, all] = [sum(cleared.slice(0, ATTACK_ROWS - 1)), sum(cleared)];
    return 2 * small > all
      ? { explanation: explanation(text.smallClears(small, all)), reason: 'early-clear' }
      : null;
  }
  if (winner === null) return null;
  const loser = opponent(winner);
  if (ending !== 'stock') {
    const attacks = sum(clears[winner].slice(ATTACK_ROWS - 1));
    const sentence = text.attacked(shortName(players[loser]), attacks);
    return attacks > 0 ? { explanation: explanation(sentence), reason: 'open-to-inversion' } : null;
  }
  const gain = (size: number): number => POINTS[size + 1] * (clears[winner][size] - clears[loser][size]);
  const [size] = bestBy(range(clears[winner].length), gain);
  const countOf = (seat: Seat): Text => text.countBy(clears[seat][size], shortName(players[seat]));
  const sentence = text.difference(size + 1, countOf(winner), countOf(loser));
  return {
    explanation: explanation(sentence),
    reason: size + 1 >= ATTACK_ROWS ? 'missed-attack' : 'missed-clear',
  };
};
