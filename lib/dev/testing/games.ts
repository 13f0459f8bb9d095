import fc from 'fast-check';
import { openColumns } from '../../forza4/rules';
import { openSession, stateOf, step, withMove, type GameTypes, type Match } from '../../game';
import { PLACEMENTS } from '../../xtetris/field';
import { ANNA, BRUNO, forza4Match, xtetrisMatch } from '../samples';

/** The match after an action by the side to move. Throws if it is refused. */
export function update<G extends GameTypes>(match: Match<G>, action) {
  return step(openSession(match), { seat: stateOf(match).turn ?? 0, at: match.played, ...action }).session
    .match;
}

function playOut<G extends GameTypes>(
  start: Match<G>,
  choices: number[],
  legal: (state: G['state']) => G['move'][],
) {
  return choices.reduce((match, choice) => {
    if (stateOf(match).turn === null) return match;
    const moves = legal(stateOf(match));
    return withMove(match, moves[choice % moves.length]);
  }, start);
}

const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 45, size: 'max' });

export const anyForza4Match = (...boards: ('6x7' | '7x6')[]) =>
  fc
    .tuple(fc.constantFrom(...boards), choices)
    .map(([board, picks]) => playOut(forza4Match('', undefined, board), picks, openColumns));

export const anyXtetrisMatch = fc
  .tuple(fc.constantFrom([ANNA], [ANNA, BRUNO]), fc.integer({ min: 1, max: 4 }), choices)
  .map(([players, pieces, picks]) =>
    playOut(xtetrisMatch([], players, pieces), picks, ({ stock }) =>
      PLACEMENTS.filter(({ piece }) => stock[piece] > 0),
    ),
  );

export const anyMatch = fc.oneof(anyForza4Match('6x7', '7x6'), anyXtetrisMatch) as fc.Arbitrary<
  Match<GameTypes>
>;
