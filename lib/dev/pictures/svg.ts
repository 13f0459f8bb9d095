import type { IBufferCell, Terminal } from '@xterm/headless';
import { range } from '../../basics';

export const BACKDROPS = {
  dark: { paper: 0x101216, ink: 0xdcdfe4 },
  light: { paper: 0xffffff, ink: 0x1f2328 },
} as const;
export type Backdrop = (typeof BACKDROPS)[keyof typeof BACKDROPS];

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 9];
const BASIC_COLORS = [
  ...[0x000000, 0xcd3131, 0x0dbc79, 0xc7a600, 0x2452c8, 0xbc3fbc, 0x11a8cd, 0xc0c0c0],
  ...[0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff],
];

/** Drawn as shapes, since no font makes them meet edge to edge: top, height, opacity, left and width. */
const BLOCKS: Record<string, number[]> = {
  ...Object.fromEntries(
    [...'▁▂▃▄▅▆▇█'].map((glyph, index) => [glyph, [(7 - index) / 8, (index + 1) / 8, 1]]),
  ),
  '▀': [0, 0.5, 1],
  '▌': [0, 1, 1, 0, 0.5],
  '▐': [0, 1, 1, 0.5, 0.5],
  '▘': [0, 0.5, 1, 0, 0.5],
  '▝': [0, 0.5, 1, 0.5, 0.5],
  '▖': [0.5, 0.5, 1, 0, 0.5],
  '▗': [0.5, 0.5, 1, 0.5, 0.5],
  '░': [0, 1, 0.3],
  '▒': [0, 1, 0.5],
};
const LINES: Record<string, string> = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm4.5 18v-5q0-4 4.5-4',
  '╮': 'm4.5 18v-5q0-4-4.5-4',
  '╰': 'm4.5 0v5q0 4 4.5 4',
  '╯': 'm4.5 0v5q0 4-4.5 4',
  '┌': 'm4.5 18v-9h4.5',
  '┐': 'm4.5 18v-9h-4.5',
  '└': 'm4.5 0v9h4.5',
  '┘': 'm4.5 0v9h-4.5',
  '═': 'm0 7.5h9m-9 3h9',
  '╔': 'm3 18v-10.5h6m0 3h-3v7.5',
  '╗': 'm6 18v-10.5h-6m0 3h3v7.5',
  '╚': 'm3 0v10.5h6m0-3h-3v-7.5',
  '╝': 'm6 0v10.5h-6m0-3h3v-7.5',
};

const hex = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

function paletteColor(index: number): number {
  if (index < 16) return BASIC_COLORS[index];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (divisor: number): number =>
    [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / divisor) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

function colorsOf(cell: IBufferCell, { paper, ink }: Backdrop): number[] {
  const fg = cell.isFgDefault() ? ink : cell.isFgRGB() ? cell.getFgColor() : paletteColor(cell.getFgColor());
  const bg = cell.isBgDefault()
    ? paper
    : cell.isBgRGB()
      ? cell.getBgColor()
      : paletteColor(cell.getBgColor());
  return cell.isInverse() ? [bg, fg] : [fg, bg];
}

/** What the emulator shows, as a picture. Shapes of one style share a path, to keep the file small. */
export function toSvg(emulator: Terminal, backdrop: Backdrop): string {
  const [backgrounds, shapes] = [new Map<string, string>(), new Map<string, string>()];
  const add = (layer: Map<string, string>, style: string, path: string): unknown =>
    layer.set(style, (layer.get(style) ?? '') + path);
  const letters: string[] = [];

  for (const row of range(emulator.rows)) {
    for (const column of range(emulator.cols)) {
      const cell = emulator.buffer.active.getLine(row)?.getCell(column);
      if (!cell?.getWidth()) continue;
      const [x, y, width, glyph] = [
        column * WIDTH,
        row * HEIGHT,
        cell.getWidth() * WIDTH,
        cell.getChars().trim(),
      ];
      const [fg, bg] = colorsOf(cell, backdrop);
      const opacity = cell.isDim() ? 0.58 : 1;
      const block = (top: number, height: number, left = 0, part = 1): string =>
        `M${x + left * width} ${y + top * HEIGHT}h${part * width}v${height * HEIGHT}h-${part * width}z`;
      if (bg !== backdrop.paper) add(backgrounds, `fill="${hex(bg)}"`, block(0, 1));
      if (glyph in BLOCKS) {
        const [top, height, density, left, part] = BLOCKS[glyph];
        add(shapes, `fill="${hex(fg)}" opacity="${opacity * density}"`, block(top, height, left, part));
      } else if (glyph in LINES) {
        add(shapes, `fill="none" stroke="${hex(fg)}" opacity="${opacity}"`, `M${x} ${y}${LINES[glyph]}`);
      } else if (glyph) {
        const style = `fill="${hex(fg)}"${opacity < 1 ? ` opacity="${opacity}"` : ''}${cell.isBold() ? ' font-weight="bold"' : ''}`;
        letters.push(
          `<text x="${x + width / 2}" y="${y + 14}" ${style}>${glyph.replace(/[<&]/, (c) => `&#${c.charCodeAt(0)};`)}</text>`,
        );
      }
    }
  }

  const [width, height] = [emulator.cols * WIDTH + 2 * MARGIN, emulator.rows * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${hex(backdrop.paper)}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" text-anchor="middle">`,
    ...[...backgrounds, ...shapes].map(
      ([style, path]) =>
        `<path ${style} shape-rendering="${style.includes('stroke') ? 'auto' : 'crispEdges'}" d="${path}"/>`,
    ),
    letters.join(''),
    '</g></svg>\n',
  ].join('\n');
}
