import { range } from '../../core/numbers';
import type { Look, Disc } from '../../ui/theme';
import { GREEN, type Color } from '../rules';

/** Green is solid and yellow is a ring, so the two differ without colour. */
export const discSymbol = (color: Color): string => (color === GREEN ? '●' : '○');

export const discColors = (look: Look, color: Color): Disc => (color === GREEN ? look.green : look.yellow);

/** In half rows, which are about as high as a column is wide. Larger discs leave a gap between them. */
export const diameter = (rows: number): number => Math.max(4, 2 * rows - 1);

function blockSprite(rows: number, ring: boolean): string[] {
  const radius = diameter(rows) / 2;
  const gap = 2 * (rows - radius);
  const inked = (x: number, y: number): number => {
    const distance = Math.hypot(x + 0.5 - radius, y - gap + 0.5 - radius);
    return Number(distance <= radius && !(ring && distance < radius / 2));
  };
  return range(rows).map((y) =>
    range(2 * radius)
      .map((x) => ' ▀▄█'[inked(x, 2 * y) + 2 * inked(x, 2 * y + 1)])
      .join(''),
  );
}

function asciiSprite(rows: number, ring: boolean): string[] {
  const inner = (fill: string): string => (ring ? fill : '#').repeat(diameter(rows) - 2);
  return [`/${inner('"')}\\`, ...range(rows - 2).map(() => `|${inner(' ')}|`), `\\${inner('_')}/`];
}

export const discSprite = (color: Color, rows: number, ascii: boolean): string[] =>
  (ascii ? asciiSprite : blockSprite)(rows, color !== GREEN);
