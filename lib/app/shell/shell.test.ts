import { pick, seededRandom } from '../../core/random';
import { forza4Match, playing } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { jsonFiles, scratch } from '../../dev/testing/fixtures';
import { openColumns } from '../../forza4/rules';
import { textWidth } from '../../screen/glyphs';
import { fittingMoves } from '../../xtetris/rules';
import { forza4Product } from '../forza4/product';
import { xtetrisProduct } from '../xtetris/product';

const KEYS = [
  ...Array(6).fill(['enter', 'left', 'right', 'space']).flat(),
  ...Array(2)
    .fill([...'123456', 'up', 'down'])
    .flat(),
  ...'07890iotszjlJuyhrdq?+-è小🎲\u0301',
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

/** Any legal answer will do, and it is far quicker than a search. */
function carelessAnswer({ game, state, level }, random) {
  const move = pick(random, game === 'forza4' ? openColumns(state) : fittingMoves(state));
  const score = (column) => (openColumns(state).includes(column) ? Math.floor(random() * 7) - 3 : null);
  return level ? move : { move, scores: state.columns?.map((_, column) => score(column)) };
}

test.each([forza4Product, xtetrisProduct])(
  '$game.id survives thousands of random keys and resizes',
  async (product) => {
    const random = seededRandom(7);
    const folder = scratch();
    const keyLines = new Set();
    for (let run = 0; run < 45; run++) {
      const conditions = {
        folder,
        language: pick(random, ['en', 'it']),
        ascii: random() < 0.3,
        depth: pick(random, ['none', '16', '256']),
      };
      const simulator = new Simulator(product, conditions).openMenu().press(String(1 + (run % 9)));
      for (let step = 0; step < 150 && !simulator.exit; step++) {
        const roll = random();
        const cramped = simulator.frame.width < 80;
        if (roll < (cramped ? 0.5 : 0.02)) simulator.resize(...pick(random, SIZES));
        else if (roll < 0.12) simulator.wait(random() * 700);
        else if (roll < 0.5 && simulator.pending)
          await simulator.answer((question) => carelessAnswer(question, random));
        else simulator.press(pick(random, KEYS));

        const lines = simulator.text.split('\n');
        if (simulator.frame.strays > 0) throw new Error(`Drawn out of bounds:\n${simulator.text}`);
        expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(simulator.frame.width);
        keyLines.add(lines.at(-2)?.trim());
      }
    }
    expect(keyLines.size).toBeGreaterThan(30);
  },
);

test('a window that is too small takes no move, and gives the game back when it grows', () => {
  const folder = scratch();
  const game = playing(forza4Product, { folder }, forza4Match('12'));
  const before = game.text;
  expect(game.resize(12, 4).press('3').text).toContain('80x24');
  expect(game.resize(80, 24).text).toBe(before);
  expect(jsonFiles(folder)).toEqual([]);
});
