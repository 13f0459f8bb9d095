import { pick, seededRandom, t } from '../basics';
import { ANNA, CPU, forza4Match, playing, RAGGED, TOWER, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { jsonFiles, scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { openColumns } from '../forza4/rules';
import { xtetrisProgram } from '../xtetris/program';
import { fittingMoves } from '../xtetris/rules';

// Random keys must not open a port or a connection.
jest.mock('../online/connect');

const KEYS = [
  ...Array(6).fill(['enter', 'left', 'right', 'space']).flat(),
  ...Array(2)
    .fill([...'123456', 'up', 'down'])
    .flat(),
  ...'07890iotszjlJuyhrdqnvmcfepbgx?+-è小🎲\u0301',
  ...[
    'escape',
    'tab',
    'shift-tab',
    'backspace',
    'delete',
    'home',
    'end',
    'pageup',
    'pagedown',
    'ctrl-s',
    'ctrl-a',
  ],
];
const SIZES = [
  [80, 24],
  [81, 25],
  [97, 35],
  [120, 43],
  [160, 48],
  [230, 70],
  [79, 24],
  [12, 4],
  [1, 1],
];

const SAVED = {
  forza4: [forza4Match('121212', [ANNA, CPU]), forza4Match('13344526')],
  xtetris: [xtetrisMatch(TOWER), xtetrisMatch([...TOWER, 'I 1 4']), xtetrisMatch(RAGGED, [ANNA, CPU], 2)],
};
const ACTIONS = ['point', 'click', 'click', 'right-click', 'wheel-up', 'wheel-down'];

/** Any legal answer will do, and it is far quicker than a search. Puzzles are the brain's own, of level 1. */
function carelessAnswer(simulator, question, random) {
  const { task, inputs } = question;
  const [state] = inputs;
  if (task === 'makePuzzle') return simulator.brain({ ...question, inputs: inputs.with(0, 1) });
  if (!['chooseMove', 'advise', 'bestPlay', 'review'].includes(task)) return simulator.brain(question);
  const move = pick(random, state.columns ? openColumns(state) : fittingMoves(state));
  const score = (column) => (openColumns(state).includes(column) ? Math.floor(random() * 7) - 3 : null);
  const explanation = {
    sentence: t('word '.repeat(60 * random()), 'parola'),
    cells: [[0, 0]],
    continuation: [],
  };
  return {
    chooseMove: move,
    advise: { move, scores: state.columns?.map((_, column) => score(column)) },
    bestPlay: [move],
    review: {
      grade: pick(random, [null, null, 'slip', 'blunder']),
      explanation,
      best: [move],
      missed: { ...explanation, continuation: [move] },
      details: { score: 1, verdict: 'best', scores: [1, 0, null] },
      loss: random(),
      chances: random(),
      cost: random(),
    },
  }[task];
}

test.each([forza4Program, xtetrisProgram])(
  '$game.id survives thousands of random keys and resizes',
  async (program) => {
    const random = seededRandom(7);
    const keyLines = new Set();
    for (let run = 0; run < 30; run++) {
      const conditions = {
        folder: scratch(),
        language: pick(random, ['en', 'it']),
        ascii: random() < 0.3,
        depth: pick(random, ['none', '16', '256']),
      };
      const simulator = new Simulator(program, conditions).openMenu();
      // A game in the folder, short enough to reach its end, gives Continue and the lists something to open.
      await simulator.app.context.library
        .slot()
        .save(pick(random, SAVED[program.game.id]), { byHand: false });
      simulator.press(run % 3 === 0 ? `end enter ${1 + (run % 7)}` : String(1 + (run % 5)));
      for (let step = 0; step < 150 && !simulator.exit; step++) {
        const roll = random();
        const cramped = simulator.frame.width < 80;
        if (roll < (cramped ? 0.5 : 0.02)) simulator.resize(...pick(random, SIZES));
        else if (roll < 0.12) simulator.wait(random() * 700);
        else if (roll < 0.5 && simulator.pending)
          await simulator.answer((question) => carelessAnswer(simulator, question, random));
        else if (roll > 0.9)
          simulator.mouse(pick(random, ACTIONS), Math.floor(random() * 80), Math.floor(random() * 24));
        else if (roll > 0.89) simulator.paste('4 4\n小');
        else simulator.press(pick(random, KEYS));

        // Some keys come while a save is under way, and some after it.
        if (random() < 0.7) await simulator.written();
        const lines = simulator.text.split('\n');
        if (simulator.frame.strays > 0) throw new Error(`Drawn out of bounds:\n${simulator.text}`);
        keyLines.add(lines.at(-2)?.trim());
      }
      await simulator.written();
    }
    expect(keyLines.size).toBeGreaterThan(30);
  },
);

test('a window that is too small takes no move, and gives the game back when it grows', () => {
  const folder = scratch();
  const game = playing(forza4Program, { folder }, forza4Match('12'));
  const before = game.text;
  expect(game.resize(12, 4).press('3').text).toContain('40x24');
  expect(game.resize(80, 24).text).toBe(before);
  expect(jsonFiles(folder)).toEqual([]);
});
