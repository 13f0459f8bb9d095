import { EVERY_SCREEN } from '../dev/pictures/gallery';
import { scratch } from '../dev/testing/fixtures';
import { Frame, Window } from '../terminal';

const SMALLEST = { width: 40, height: 24 };
const SIZES = [
  [40, 50],
  [46, 38],
  [60, 24],
  [79, 30],
  [80, 24],
  [100, 24],
  [120, 35],
  [40, 24],
];
/** A name that is longer than its place is cut at any size. */
const LONG_NAME = /小明|Zoë/;

/** What is wrong with the frames that `draw` makes: text that is cut, lost, or written over other text. */
function faultsOf(draw) {
  const faults = [];
  const { fit, paragraph } = Window.prototype;
  const { putSimple, clear } = Frame.prototype;
  const textAt = (frame, left, y, width) =>
    Array.from({ length: width }, (_, x) => frame.cell(left + x, y).glyph).join('');
  const hasWord = (text) => /\p{Ll}{3}/u.test(text);
  const spies = [
    jest.spyOn(Window.prototype, 'fit').mockImplementation(function (words, width) {
      const fitted = fit.call(this, words, width);
      if (fitted !== this.say(words) && !LONG_NAME.test(this.say(words))) faults.push(`cut: ${fitted}`);
      return fitted;
    }),
    jest.spyOn(Window.prototype, 'paragraph').mockImplementation(function (y, words, style) {
      if (y >= this.height && this.say(words)) faults.push(`lost: ${this.say(words)}`);
      return paragraph.call(this, y, words, style);
    }),
    jest.spyOn(Frame.prototype, 'putSimple').mockImplementation(function (x, y, text, style) {
      const under = textAt(this, x, y, text.length);
      if (hasWord(under)) faults.push(`"${text}" over "${under}"`);
      putSimple.call(this, x, y, text, style);
    }),
    jest.spyOn(Frame.prototype, 'clear').mockImplementation(function (area, style) {
      const isStatus = area.height === 1 && area.width === this.width;
      const under = isStatus ? textAt(this, 0, area.top, this.width) : '';
      if (/[\p{L}\d]/u.test(under)) faults.push(`the status over "${under}"`);
      clear.call(this, area, style);
    }),
  ];
  const frame = draw();
  spies.forEach((spy) => spy.mockRestore());
  return { frame, faults: frame.strays > 0 ? [...faults, 'drawn outside its window'] : faults };
}

test('the faults are seen', () => {
  const { faults } = faultsOf(() => {
    const frame = new Frame({ width: 10, height: 2 });
    const window = Window.over(frame, { language: 'en', ascii: false });
    window.write(0, 0, 'far too long a line');
    window.write(4, 0, 'yet');
    window.paragraph(2, 'below');
    window.row(0).fill();
    window.row(2);
    return frame;
  });
  expect(faults).toEqual([
    'cut: far too l…',
    '"yet" over "too"',
    'lost: below',
    'the status over "far yet l…"',
    'drawn outside its window',
  ]);
});

describe.each(['en', 'it'])('in %s', (language) => {
  test.each(Object.keys(EVERY_SCREEN).filter((name) => name !== 'too-small'))(
    '%s is whole at every size, and keeps its place',
    async (name) => {
      const screen = await EVERY_SCREEN[name]({ folder: scratch(), language, size: SMALLEST });
      const selected = () => screen.frame.toString().match(/► +\S+/)?.[0];
      const before = selected();
      const found = SIZES.flatMap(([width, height]) => {
        const { frame, faults } = faultsOf(() => screen.resize(width, height).wait(1).frame);
        return faults.length > 0 ? [`${width}x${height}: ${faults.join('; ')}\n${frame}`] : [];
      });
      await screen.close?.();
      expect(found.slice(0, 1)).toEqual([]);
      expect(selected()).toBe(before);
    },
  );
});
