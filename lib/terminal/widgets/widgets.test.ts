import { MenuScene } from '../../app';
import { range } from '../../basics';
import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { Frame, Pages, Window } from '..';
import { dialog, prompt, yesOrNo } from './dialog';
import { buttonField, formScene } from './form';
import { onKey } from './key-table';
import { helpScene } from './help';

function showing(makeScene) {
  const simulator = new Simulator(forza4Program, { folder: scratch() });
  const scene = makeScene(simulator.app);
  simulator.app.handle(() => simulator.app.push(scene));
  return { simulator, scene };
}

const ITEMS = range(40).map((number) => ({ label: `Item ${number}`, choose: () => undefined }));
const LONG = 'A message that is a good deal wider than forty columns, and so must wrap';

test.each([
  [
    'form',
    (app) =>
      formScene(
        app,
        'Form',
        ITEMS.map(({ label }) => buttonField(label, () => 'x', jest.fn())),
        {},
      ),
  ],
  ['question', (app) => dialog(app, { title: 'Sure?', message: LONG }, yesOrNo(ITEMS[0]))],
  ['prompt', (app) => prompt(app, { title: 'Name', message: LONG, verb: 'go', submit: jest.fn() })],
  ['menu', (app) => new MenuScene(app, 'Menu', () => ITEMS)],
  ['help', (app) => helpScene(app, [LONG], [onKey('drop', 'drop')])],
])('a %s is laid out for the window that it is given', (_, makeScene) => {
  const { simulator, scene } = showing(makeScene);
  for (const width of [40, 61, 200]) {
    const frame = new Frame({ width, height: 21 });
    scene.draw(Window.over(frame, simulator.app.locale));
    expect([frame.strays, frame.toString()]).toEqual([0, expect.stringMatching(/╭.*╮/)]);
  }
});

test('a list scrolls to its selection, and shows that more follows', () => {
  const { simulator } = showing((app) => new MenuScene(app, 'Menu', () => ITEMS));
  expect(simulator.text).toMatch(/► 1 {2}Item 0[^]*▼/);
  expect(simulator.press('up').text).toMatch(/► +Item 39/);
  expect(simulator.text).not.toMatch(/Item 0|▼/);
});

test('text that is too long for its panel is shown a page at a time, and none is lost', () => {
  const pages = new Pages();
  const { simulator } = showing((app) => ({
    keys: () => pages.keys(),
    draw: (body) =>
      pages.draw(
        body,
        body.sub(0, 1, 20, 3),
        [
          ['Short.', {}],
          [`${LONG}. The end.`, {}],
        ],
        app.look,
      ),
  }));
  const words = range(pages.count).flatMap(() => {
    const rows = simulator.text.split('\n').slice(2, 5);
    simulator.tap('M more');
    return rows.filter(Boolean);
  });
  expect([pages.count, words.join(' ')]).toEqual([3, `Short. ${LONG}. The end.`]);
});

test('a key that does not fit is left to the help, but never the one that confirms', () => {
  const keys = () => [
    ...range(12).map((n) => onKey(`ctrl-${n}`, 'something', jest.fn())),
    onKey('drop', 'go', jest.fn()),
  ];
  const { simulator } = showing(() => ({ keys, draw: () => undefined }));
  expect(simulator.resize(40, 24).text).toMatch(/Ctrl-0.*Ctrl-1.*\n.*Enter go +\? help +Esc back/);
});

test('one row gives a key, its place on the bottom line, a click and the help', () => {
  const [shown, quiet] = [jest.fn(), jest.fn()];
  const keys = () => [onKey('undo', 'take back', shown), onKey('ctrl-s', 'store', quiet, false)];
  const { simulator } = showing(() => ({ keys, draw: () => undefined }));
  expect(simulator.text.trim().split('\n').at(-1).trim()).toBe('U take back   Esc back');
  simulator.press('U ctrl-s').click('take back');
  expect([shown.mock.calls.length, quiet.mock.calls.length]).toEqual([2, 1]);
  expect(simulator.press('?').text).toMatch(/U +take back[^]*Ctrl-S +store/);
});
