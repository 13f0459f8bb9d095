// A club may deny a member the engine's opinion of a position. This finds the positions that a question tells about.
import { createMatch, stateOf, type GameTypes, type Puzzle, type Rules } from '../game';
import type { Question, Thinker } from '../runner';

type States<G extends GameTypes> = readonly G['state'][];

/** The position that a question is about, and then each that its moves lead to. */
function statesIn<G extends GameTypes>(rules: Rules<G>, { task, inputs }: Question): States<G> {
  const after = ({ setup, moves }: Pick<Puzzle<G>, 'setup' | 'moves'>): G['state'] =>
    stateOf(createMatch(rules, { setup, players: [], seed: 0 }, moves));
  switch (task) {
    case 'chooseMove':
    case 'advise':
    case 'bestPlay':
    case 'likelyMoves':
      return [inputs[0] as G['state']];
    case 'review':
    case 'explain':
      return along(rules, inputs[0] as G['state'], [inputs[1]]);
    case 'isSound':
    case 'judgeTry':
    case 'solution':
    case 'nudges':
      return along(rules, after(inputs[0] as Puzzle<G>), (inputs[1] ?? []) as G['move'][]);
    case 'puzzleFromMistake':
      return [after({ setup: inputs[0] as G['setup'], moves: inputs[1] as string[] })];
    case 'makePuzzle':
    case 'makeThemedPuzzle':
    case 'makeDailyGame':
      return [];
  }
}

function along<G extends GameTypes>(
  rules: Rules<G>,
  start: G['state'],
  moves: readonly G['move'][],
): States<G> {
  const states = [start];
  for (const move of moves) states.push(rules.play(states[states.length - 1], move));
  return states;
}

/** The same thinker, but `check` may refuse each question, and again its answer, since a game may have begun meanwhile. */
export const checkedThinker = <G extends GameTypes>(
  thinker: Thinker,
  rules: Rules<G>,
  check: (states: States<G>) => void,
): Thinker => ({
  async ask(question, signal) {
    const states = statesIn(rules, question);
    check(states);
    const answer = await thinker.ask(question, signal);
    // A line of best play gives the move in each position that it passes through.
    const isLine = question.task === 'bestPlay' || question.task === 'solution';
    const passed = isLine
      ? along(rules, states[states.length - 1], (answer as G['move'][]).slice(0, -1))
      : [];
    check([...states, ...passed]);
    return answer;
  },
});
