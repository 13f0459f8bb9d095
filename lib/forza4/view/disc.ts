import { range } from '../../core/numbers';
import type { Style } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import type { Disc, Look } from '../../ui/theme';
import { GREEN, type Color } from '../rules';

/** Outer and inner radius, as parts of the room that a disc has. */
const SHAPES = { solid: [0.97, 0], ring: [0.97, 0.52], hole: [0.86, 0], dot: [0.48, 0] } as const;
export type Shape = keyof typeof SHAPES;

/** Green is solid and yellow is a ring, so the two differ without colour. */
export const discShape = (color: Color): Shape => (color === GREEN ? 'solid' : 'ring');

export const discSymbol = (color: Color): string => (color === GREEN ? '●' : '○');

export const discColors = (look: Look, color: Color): Disc => (color === GREEN ? look.green : look.yellow);

/** In columns, two of which are about as wide as a row is high. Larger discs leave a gap between them. */
export const diameter = (rows: number): number => Math.max(4, 2 * rows - 1);

const EIGHTHS = 8;

/** A glyph, and the eighths of the cell that it inks, counted from the bottom. */
interface Block {
  readonly glyph: string;
  readonly inverse?: boolean;
  readonly from: number;
  readonly to: number;
}

const LOWER_BLOCKS = [...' ▁▂▃▄▅▆▇█'].map((glyph, to): Block => ({ glyph, from: 0, to }));
const HALF_BLOCKS = [LOWER_BLOCKS[0], LOWER_BLOCKS[8], LOWER_BLOCKS[4], { glyph: '▀', from: 4, to: EIGHTHS }];
/** Upper eighths exist only as the inverse of lower ones. */
const FINE_BLOCKS = [
  ...HALF_BLOCKS,
  ...LOWER_BLOCKS,
  ...LOWER_BLOCKS.map(({ glyph, to }): Block => ({ glyph, inverse: true, from: to, to: EIGHTHS })),
];

/** For each cell, the block that best covers the circle there. */
function rasterize(shape: Shape, rows: number, blocks: readonly Block[]): Block[][] {
  const radius = diameter(rows) / 2;
  const [outer, inner] = SHAPES[shape];
  // Half blocks are too coarse to split the gap between discs, so it all goes above.
  const centre = blocks === FINE_BLOCKS ? rows : radius;
  const inked = (x: number, row: number, eighth: number): boolean => {
    const distance = Math.hypot(x + 0.5 - radius, 2 * (row + (eighth + 0.5) / EIGHTHS) - centre) / radius;
    return distance <= outer && distance >= inner;
  };
  const bestBlock = (x: number, row: number): Block => {
    const wanted = range(EIGHTHS).map((eighth) => inked(x, row, eighth));
    const errors = blocks.map(
      ({ from, to }) => wanted.filter((ink, n) => ink !== (n >= from && n < to)).length,
    );
    return blocks[errors.indexOf(Math.min(...errors))];
  };
  return range(rows).map((y) => range(2 * radius).map((x) => bestBlock(x, rows - 1 - y)));
}

function asciiSprite(shape: Shape, rows: number): string[] {
  const inside = (fill: string): string => (shape === 'solid' ? '#' : fill).repeat(diameter(rows) - 2);
  if (shape === 'dot')
    return range(rows).map((y) => (rows > 2 && y % (rows - 1) === 0 ? '' : ` ${inside(':')}`));
  return [`/${inside('"')}\\`, ...range(rows - 2).map(() => `|${inside(' ')}|`), `\\${inside('_')}/`];
}

const sprites = new Map<string, Block[][]>();

/** Draws `shape` over the whole height of `window`, one column in from its left. */
export function drawDisc(window: Window, shape: Shape, style: Style, { palette }: Look): void {
  const rows = window.height;
  if (window.locale.ascii)
    return asciiSprite(shape, rows).forEach((row, y) => window.write(1, y, row, style));
  // Consoles with 16 colours have fonts with few blocks, and terminals differ on how to dim an inverse.
  const blocks = palette === 'basic' || style.dim ? HALF_BLOCKS : FINE_BLOCKS;
  const key = `${shape} ${rows} ${blocks.length}`;
  const sprite = sprites.get(key) ?? rasterize(shape, rows, blocks);
  sprites.set(key, sprite);
  sprite.forEach((row, y) =>
    window.write(
      1,
      y,
      row.map(({ glyph, inverse }): Span => [glyph, { ...style, inverse }]),
    ),
  );
}
