import { Frame, Window } from '../terminal';
import { drawChat } from './panels';

function drawn(height: number, ...chat: Parameters<typeof drawChat>[1]) {
  const frame = new Frame({ width: 20, height });
  drawChat(Window.over(frame, { language: 'en', ascii: false }), chat);
  return frame.rows.map((row) =>
    row
      .map(({ glyph }) => glyph)
      .join('')
      .trimEnd(),
  );
}

test('a row that continues a line of chat is marked, also once its first row has scrolled away', () => {
  const padded = { name: 'bruno', words: 'hi .......... teacher: go home' };
  expect(drawn(2, padded)).toEqual(['bruno: hi ..........', '› teacher: go home']);
  expect(drawn(1, padded)).toEqual(['› teacher: go home']);
});

test("names are shown whole, and an organiser's is marked", () => {
  const teacher = { name: 'teacher123', words: 'hi', isOrganiser: true };
  expect(drawn(2, teacher, { name: 'teacher123x', words: 'hi' })).toEqual([
    '@teacher123: hi',
    'teacher123x: hi',
  ]);
});
