import { range, sum } from '../../basics';
import { darken, type Color as Paint, type Look, type Palette, type Window } from '../../terminal';
import { colorIn } from '../colors';
import { GREEN, type Color } from '../rules';

/** Each shape's outer and inner radius, as fractions of the largest radius that fits. */
const SHAPES = { solid: [0.99, 0], ring: [0.99, 0.48], dot: [0.48, 0] } as const;
export type Shape = keyof typeof SHAPES;

/** Green is solid and yellow is a ring, so the two differ without colour. */
export const discShape = (color: Color): Shape => (color === GREEN ? 'solid' : 'ring');

export const discSymbol = (color: Color): string => (color === GREEN ? '●' : '○');

/** A disc's colour on the board. */
export const discFace = (look: Look, color: Color): Paint =>
  colorIn(look, color === GREEN ? 'green' : 'yellow');

/** A disc's colour outside the board. It is darker, since the terminal's background may be white. */
export const discInk = (look: Look, color: Color): Paint => darken(discFace(look, color), 0.18);

/** A disc's width in characters, which are half as wide as high. It is odd, so that a digit fits in the middle. */
export const diameter = (rows: number): number => Math.max(5, 2 * rows - 1);

const EIGHTHS = 8;

/** A block character and the part of its cell that it fills: a range of eighths from the bottom, in one half or both. */
interface Block {
  readonly glyph: string;
  readonly inverse?: boolean;
  readonly from: number;
  readonly to: number;
  readonly half?: number;
}

const LOWER = [...' ▁▂▃▄▅▆▇█'].map((glyph, to): Block => ({ glyph, from: 0, to }));
/** Unicode has no blocks for most upper eighths, so they are drawn as lower ones in inverse video. */
const UPPER = LOWER.map(({ glyph, to }): Block => ({ glyph, inverse: true, from: to, to: EIGHTHS }));
const [LOWER_LEFT, LOWER_RIGHT, UPPER_LEFT, UPPER_RIGHT] = [...'▖▗▘▝'].map((glyph, n): Block => {
  const from = n < 2 ? 0 : 4;
  return { glyph, from, to: from + 4, half: n % 2 };
});
const SIDES = [...'▌▐'].map((glyph, half): Block => ({ glyph, from: 0, to: EIGHTHS, half }));
/** The blocks that look the same upside down, as those in a disc's middle row must. */
const EVEN_BLOCKS = [LOWER[0], LOWER[EIGHTHS], ...SIDES];
const BLOCKS = [...EVEN_BLOCKS, ...LOWER, ...UPPER, LOWER_LEFT, LOWER_RIGHT, UPPER_LEFT, UPPER_RIGHT];

/** Draws a shape in block characters, choosing for each character the block that matches it best. */
function rasterize(shape: Shape, rows: number): Block[][] {
  const radius = diameter(rows) / 2;
  // A large disc is shrunk a little, or it would have notches where it touches the edge of its cell.
  const [outer, inner] = SHAPES[shape].map((part) => part * radius * (rows > 4 ? 0.98 : 1));
  const points = range(2 * EIGHTHS).map((n) => [n % 2, n >> 1]);
  const bestBlock = (x: number, row: number): Block => {
    const wanted = points.map(([side, eighth]) => {
      const distance = Math.hypot(x + (side + 0.5) / 2 - radius, 2 * (row + (eighth + 0.5) / EIGHTHS) - rows);
      return distance <= outer && distance >= inner;
    });
    const blocks = 2 * row + 1 === rows ? EVEN_BLOCKS : BLOCKS;
    const errors = blocks.map(({ from, to, half }) => {
      const inked = points.map(([side, eighth]) => eighth >= from && eighth < to && side === (half ?? side));
      // A tie goes to the block that fills less, not to the first in the list, so that discs are symmetrical.
      return sum(inked.map((ink, n) => (ink === wanted[n] ? 0 : ink ? 1.01 : 1)));
    });
    return blocks[errors.indexOf(Math.min(...errors))];
  };
  return range(rows).map((y) => range(2 * radius).map((x) => bestBlock(x, rows - 1 - y)));
}

/**
 * Discs of two rows are drawn by hand. A character has only two colours, so it cannot hold both a ring's
 * hole and the gap to the next ring: the hole is in the upper row, and the gap in the lower.
 */
function smallSprite(shape: Shape, palette: Palette): Block[][] {
  if (shape === 'dot')
    return [
      [LOWER[0], LOWER_RIGHT, LOWER[4], LOWER_LEFT],
      [LOWER[0], UPPER_RIGHT, UPPER[4], UPPER_LEFT],
    ];
  // The Linux console rounds eighths to half blocks, which would leave a stub under the rounder shape.
  const [topSide, top, bottomSide, bottom] =
    shape === 'ring' || palette === 'basic'
      ? [LOWER[7], shape === 'ring' ? UPPER[3] : LOWER[EIGHTHS], UPPER[3], UPPER[2]]
      : [LOWER[6], LOWER[7], UPPER[2], UPPER[1]];
  return [
    [LOWER_RIGHT, topSide, top, topSide, LOWER_LEFT],
    [UPPER_RIGHT, bottomSide, bottom, bottomSide, UPPER_LEFT],
  ];
}

function asciiSprite(shape: Shape, rows: number): string[] {
  const inside = (fill: string): string => (shape === 'solid' ? '#' : fill).repeat(diameter(rows) - 2);
  if (shape === 'dot')
    return range(rows).map((y) => (rows > 2 && y % (rows - 1) === 0 ? '' : ` ${inside(':')}`));
  return [`/${inside('"')}\\`, ...range(rows - 2).map(() => `|${inside(' ')}|`), `\\${inside('_')}/`];
}

/** Blocks that stand side by side and have one style, so that they can be written at once. */
interface Stretch {
  readonly x: number;
  readonly y: number;
  readonly inverse?: boolean;
  text: string;
}

function stretchesOf(sprite: readonly Block[][]): Stretch[] {
  const stretches: Stretch[] = [];
  sprite.forEach((row, y) =>
    row.forEach(({ glyph, inverse }, x) => {
      if (x > 0 && inverse === row[x - 1].inverse) stretches[stretches.length - 1].text += glyph;
      else stretches.push({ x, y, inverse, text: glyph });
    }),
  );
  return stretches;
}

/** For each shape and palette, by the number of rows. */
const sprites: Record<Shape, Partial<Record<Palette, Stretch[][]>>> = { solid: {}, ring: {}, dot: {} };

function spriteOf(shape: Shape, rows: number, palette: Palette): Stretch[] {
  const known = (sprites[shape][palette] ??= []);
  return (known[rows] ??= stretchesOf(rows > 2 ? rasterize(shape, rows) : smallSprite(shape, palette)));
}

function outline(rows: number): string[] {
  const inside = (fill: string): string => fill.repeat(diameter(rows) - 2);
  return [`╭${inside('─')}╮`, ...range(rows - 2).map(() => `│${inside(' ')}│`), `╰${inside('─')}╯`];
}

/** Draws `shape` over the whole height of `window`, from its left. */
export function drawDisc(window: Window, shape: Shape | 'outline', fg: Paint, { palette }: Look): void {
  const rows = window.height;
  if (shape === 'outline' || window.locale.ascii) {
    const lines = shape === 'outline' ? outline(rows) : asciiSprite(shape, rows);
    return lines.forEach((line, y) => window.write(0, y, line, { fg }));
  }
  for (const { x, y, inverse, text } of spriteOf(shape, rows, palette))
    window.write(x, y, text, { fg, inverse });
}
