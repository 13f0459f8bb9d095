import { range, sum } from '../../basics';
import { darken, type Color as Paint, type Look, type Palette, type Size, type Window } from '../../terminal';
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
function rasterize(shape: Shape, { width, height: rows }: Size): Block[][] {
  const radius = width / 2;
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
function smallSprite(shape: Shape, width: number, palette: Palette): Block[][] {
  const row = (left: Block, side: Block, middle: Block, right: Block): Block[] =>
    width === 5 ? [left, side, middle, side, right] : [side, middle, middle, side];
  const [none, low, high] = [LOWER[0], LOWER[4], UPPER[4]];
  if (shape === 'dot')
    return width === 5
      ? [
          [none, LOWER_RIGHT, low, LOWER_LEFT],
          [none, UPPER_RIGHT, high, UPPER_LEFT],
        ]
      : [
          [none, low, low],
          [none, high, high],
        ];
  if (width === 4 && shape === 'solid')
    return [
      [low, LOWER[7], LOWER[7], low],
      [high, UPPER[1], UPPER[1], high],
    ];
  // The Linux console rounds eighths to half blocks, which would leave a stub under the rounder shape.
  const [topSide, top, bottomSide, bottom] =
    shape === 'ring' || palette === 'basic'
      ? [LOWER[7], shape === 'ring' ? UPPER[3] : LOWER[EIGHTHS], UPPER[3], UPPER[2]]
      : [LOWER[6], LOWER[7], UPPER[2], UPPER[1]];
  return [row(LOWER_RIGHT, topSide, top, LOWER_LEFT), row(UPPER_RIGHT, bottomSide, bottom, UPPER_LEFT)];
}

function asciiSprite(shape: Shape, { width, height: rows }: Size): string[] {
  const inside = (fill: string): string => (shape === 'solid' ? '#' : fill).repeat(width - 2);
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

/** For each shape and palette, by the sum of the width and the height, which no two sizes share. */
const sprites: Record<Shape, Partial<Record<Palette, Stretch[][]>>> = { solid: {}, ring: {}, dot: {} };

function spriteOf(shape: Shape, size: Size, palette: Palette): Stretch[] {
  const { width, height } = size;
  const known = (sprites[shape][palette] ??= []);
  return (known[width + height] ??= stretchesOf(
    height > 2 ? rasterize(shape, size) : smallSprite(shape, width, palette),
  ));
}

function outline({ width, height: rows }: Size): string[] {
  const inside = (fill: string): string => fill.repeat(width - 2);
  return [`╭${inside('─')}╮`, ...range(rows - 2).map(() => `│${inside(' ')}│`), `╰${inside('─')}╯`];
}

const ONE_ROW = { solid: '(●)', ring: '(○)', dot: '+', outline: '' };

/** Draws `shape` over the whole of `window`. */
export function drawDisc(window: Window, shape: Shape | 'outline', fg: Paint, { palette }: Look): void {
  if (window.height === 1) return window.center(0, ONE_ROW[shape], { fg, bold: true });
  if (shape === 'outline' || window.locale.ascii) {
    const lines = shape === 'outline' ? outline(window) : asciiSprite(shape, window);
    return lines.forEach((line, y) => window.write(0, y, line, { fg }));
  }
  for (const { x, y, inverse, text } of spriteOf(shape, window, palette))
    window.write(x, y, text, { fg, inverse });
}
