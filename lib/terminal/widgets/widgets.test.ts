import { MenuScene } from '../../app';
import { range } from '../../basics';
import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { Frame, Window } from '..';
import { dialog, prompt, yesOrNo } from './dialog';
import { buttonField, formScene } from './form';
import { onKey } from './key-table';
import { helpScene } from './screen-layout';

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

test('one row gives a key, its place on the bottom line, a click and the help', () => {
  const [shown, quiet] = [jest.fn(), jest.fn()];
  const keys = () => [onKey('undo', 'take back', shown), onKey('ctrl-s', 'store', quiet, false)];
  const { simulator } = showing(() => ({ keys, draw: () => undefined }));
  expect(simulator.text.trim().split('\n').at(-1).trim()).toBe('U take back   Esc back');
  simulator.press('U ctrl-s').click('take back');
  expect([shown.mock.calls.length, quiet.mock.calls.length]).toEqual([2, 1]);
  expect(simulator.press('?').text).toMatch(/U +take back[^]*Ctrl-S +store/);
});
