import { seededRandom } from '../../../basics';
import { createMatch, person, step } from '../../../game';
import { course, drawnSetup } from '../../course/course';
import { chooseMove } from '../../cpu/brain';
import { xtetris } from '../../game';
import { formatMove, parseMove } from '../../move';
import { PIECES } from '../../pieces';
import { fittingMoves, play } from '../../rules';
import { maker } from '../maker';
import { notation } from '../notation';
import { stateIn } from '../position';

const exercisesOf = (id: string) =>
  course()
    .find((lesson) => lesson.id === id)
    .exercises.map(notation.parseId);
const EXERCISES = ['opening', 'tower', 'recovery', 'endgame'].flatMap(exercisesOf);

/** Plays the player's moves and the replies, up to the first verdict that is not `open`. */
function attempt(puzzle, choose) {
  for (const tried = []; ;) {
    const state = stateIn(puzzle, tried);
    tried.push(state.turn === 0 ? choose(state, tried) : maker.solution(puzzle, tried)[0]);
    const verdict = maker.judgeTry(puzzle, tried);
    if (verdict.status !== 'open') return { ...verdict, tried };
  }
}

const scripted = (moves: string) => (_, tried) => parseMove(moves.split('; ')[tried.length / 2]);

function meets({ goal: { kind, target } }, state): boolean {
  const { last, taken } = state;
  if (target)
    return (
      last.inverted > 0 && taken[0].length <= target && (kind !== 'tower' || Math.min(...last.completed) > 2)
    );
  const ends = state.turn === null ? [state] : fittingMoves(state).map((move) => play(state, move));
  return ends.every(({ winner }) => winner === 0 || (winner === null && kind === 'play-draw'));
}

test.each(EXERCISES.map((puzzle) => [notation.formatId(puzzle), puzzle]))(
  'in %s the replies are those of the printed solution, which meets the goal',
  (_, puzzle) => {
    const solution = maker.solution(puzzle, []);
    expect(attempt(puzzle, (_, tried) => solution[tried.length])).toMatchObject({
      status: 'solved',
      tried: solution,
    });
    expect(meets(puzzle, stateIn(puzzle, solution))).toBe(true);
  },
);

test('a try with moves of its own is solved by the goal, and after a failure the goal can still be reached', () => {
  const results = EXERCISES.map((puzzle, seed) => {
    const random = seededRandom(seed);
    const {
      status,
      tried,
      retryFrom = tried.length - 1,
    } = attempt(puzzle, (state) => chooseMove(state, 1100, random));
    const kept = status === 'solved' ? tried : tried.slice(0, retryFrom);
    expect(meets(puzzle, stateIn(puzzle, [...kept, ...maker.solution(puzzle, kept)]))).toBe(true);
    return status;
  });
  expect(new Set(results).size).toBe(2);
});

test('a move that surely throws the win away stops the try, and says why', () => {
  const { status, explanation, retryFrom } = attempt(exercisesOf('endgame')[0], scripted('L 3 9'));
  expect([status, retryFrom]).toEqual(['failed', undefined]);
  expect(explanation.sentence.en).toBe(
    'This drop clears only 2 rows: waiting would clear 3 at once. The best that we find now ends 24-25.',
  );
});

test.each([
  ['tower', 2, 'J 1 4; I 0 1; I 0 5; O 0 1; I 0 3; J 2 7; I 0 3; O 0 7; L 3 9'],
  ['opening', 1, 'I 0 1; I 0 5; O 0 1; I 0 3; J 2 7; I 0 3; O 0 7; L 3 9'],
  ['endgame', 0, 'O 0 7; L 3 9; S 0 1; Z 0 1'],
])('in the lesson %s, exercise %i is solved by the moves that the slides teach', (id, index, moves) => {
  const choose = (state, tried) =>
    [scripted(moves)(state, tried), ...fittingMoves(state)].find(({ piece }) => state.stock[piece] > 0);
  expect(attempt(exercisesOf(id)[index], choose).status).toBe('solved');
});

test('a doubtful move gets one more move, and an undo then goes back to it', () => {
  const puzzle = exercisesOf('endgame')[3];
  const { tried, ...verdict } = attempt(puzzle, scripted('I 1 6; Z 0 6; T 1 4'));
  expect(verdict).toMatchObject({ status: 'failed', retryFrom: 2 });
  expect(verdict.explanation.sentence.en).toContain('a move earlier. The Z in columns 6-8');
  expect(maker.nudges(puzzle, tried.slice(0, 4))[0].sentence.en).toContain('Undo');

  const lineup = {
    setup: puzzle.setup,
    players: [person('a'), person('b')],
    seed: 0,
    goal: { ...puzzle.goal, from: 0 },
  };
  const match = createMatch(xtetris, lineup, tried.map(formatMove));
  expect(step({ match, verdict }, { type: 'undo', seat: 0, at: 5 }).session.match.played).toBe(2);
});

test.each([
  ['play-win', undefined, 3],
  ['attack', 15, 20],
  ['tower', 0, 20],
  ['first-attack', 7, 20],
])('the goal %s with the target %s and %i of each piece is refused on empty fields', (kind, target, each) => {
  const stock = PIECES.map((piece) => piece.repeat(each)).join('');
  const setup = drawnSetup({ picture: ['.......... ..........'], stock, scores: [50, 0] });
  const id = notation.formatId({ setup, moves: [], goal: { kind, level: 1, target } });
  expect(maker.isSound(notation.parseId(id))).toBe(false);
});
