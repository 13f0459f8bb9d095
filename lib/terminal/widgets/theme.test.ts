import { BLACK, BLUE, BRIGHT, color, COLOR_THEMES, gameColors, GREEN, lookOf, RED, WHITE } from './theme';
import type { LookSettings } from './theme';

const look = (taste: Partial<LookSettings>) =>
  lookOf({ theme: 'classic', ghost: true, colors: {}, ...taste }, 'rich');
const colorIn = gameColors('game', {
  classic: { sea: color(1, BLUE), land: color(2, GREEN) },
  'color-blind': { land: color(3, RED) },
});

test("a game's colour is the player's own, or the theme's, or the classic one", () => {
  const theme = 'color-blind';
  expect(colorIn(look({ theme }), 'sea').rgb).toBe(1);
  expect(colorIn(look({ theme, colors: { 'other.land': '#000004' } }), 'land').rgb).toBe(3);
  expect(colorIn(look({ theme, colors: { 'game.land': '#Ab0004' } }), 'land').rgb).toBe(0xab0004);
});

test("the player's colour replaces only the colour of a style", () => {
  const { accent, muted, good } = look({ colors: { accent: '#102030', muted: '#808080' } });
  expect(accent).toMatchObject({ fg: { rgb: 0x102030 }, bold: true });
  expect(muted).toMatchObject({ fg: { rgb: 0x808080 }, dim: false });
  expect(good).toEqual(COLOR_THEMES.classic.good);
});

test.each([
  ['#ff2010', RED + BRIGHT],
  ['#208030', GREEN],
  ['#1030a0', BLUE],
  ['#a0a0a0', WHITE],
  ['#202428', BLACK],
])('among 16 colours %s keeps its hue', (hex, basic) => {
  expect(colorIn(look({ colors: { 'game.sea': hex } }), 'sea').basic).toBe(basic);
});
