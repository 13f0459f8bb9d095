// Tells a line of play, and the end of a game, from what the moves did.
import { bestBy, join, range, sentences, sum, t, type Text } from '../basics';
import { explanation, opponent, shortName, stateOf, withMove } from '../game';
import type { Coaching, Match, Seat, LineStep } from '../game';
import { shapeOf, type Move } from './pieces';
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
  difference: (size: number, won: number, lost: number): Text =>
    t(
      `Clears of ${rows(size).en} counted the most: ${won} against ${lost}.`,
      `Hanno pesato di più le pulizie da ${rows(size).it}: ${won} contro ${lost}.`,
    ),
  attacked: (name: string, count: number): Text =>
    t(`Attacks on ${name}'s field: ${count}.`, `Attacchi al campo di ${name}: ${count}.`),
};

/** Names a move by what the board shows. */
export function describeMove({ piece, rotation, column }: Move): Text {
  const [left, right] = [column + 1, column + shapeOf(piece, rotation).width];
  return left === right
    ? t(`${piece} in column ${left}`, `${piece} in colonna ${left}`)
    : t(`${piece} in columns ${left}-${right}`, `${piece} nelle colonne ${left}-${right}`);
}

export function narrate(from: Match<XTetris>, moves: readonly Move[]): LineStep<XTetris>[] {
  let match = from;
  const nameOf = (seat: Seat): string => shortName(match.players[seat]);
  return moves.flatMap((move) => {
    match = withMove(match, move);
    const { last, ending } = stateOf(match);
    if (!last) return [];
    const { seat, completed, inverted } = last;
    const sentence = sentences(
      text.drops(nameOf(seat), describeMove(move)),
      completed.length > 0 &&
        join([text.clears(completed.length), inverted > 0 ? text.attacks(nameOf(opponent(seat))) : '', '.']),
      ending && ending !== 'stock' && narrateLast(match),
    );
    return { moves: [move], explanation: explanation(sentence) };
  });
}

export const howWon: Coaching<XTetris>['howWon'] = ({ states, played, players }) => {
  const { winner, ending, clears } = states[played];
  if (winner === null) return null;
  const loser = opponent(winner);
  if (ending !== 'stock') {
    const attacks = sum(clears[winner].slice(ATTACK_ROWS - 1));
    const sentence = text.attacked(shortName(players[loser]), attacks);
    return attacks > 0 ? { explanation: explanation(sentence), reason: 'open-to-inversion' } : null;
  }
  const gain = (size: number): number => POINTS[size + 1] * (clears[winner][size] - clears[loser][size]);
  const [size] = bestBy(range(clears[winner].length), gain);
  return { explanation: explanation(text.difference(size + 1, clears[winner][size], clears[loser][size])) };
};
