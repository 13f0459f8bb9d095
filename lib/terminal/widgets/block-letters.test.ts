import { Frame, Window } from '..';
import { drawLogo, LOGO_ROWS } from './block-letters';
import { color, RED } from './theme';

function logo(title: string) {
  const frame = new Frame({ width: 30, height: LOGO_ROWS });
  drawLogo(Window.over(frame, { language: 'en', ascii: false }), title, [color(0, RED)], 1);
  expect(frame.strays).toBe(0);
  return frame.toString().trim();
}

test('a title is in block letters if the font and the window allow, and otherwise in text', () => {
  expect(logo('Tea')).toContain('██████');
  expect(logo('Nim è qui')).toBe('Nim è qui');
  expect(logo('Tetris')).toContain('███ ███ ███');
  expect(logo('Tetris 2000')).toBe('Tetris 2000');
});
