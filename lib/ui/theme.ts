import type { Color, Style } from '../screen/style';

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];
const BRIGHT = 8;

const color = (rgb: number, basic: number): Color => ({ rgb, basic });

export interface Disc {
  /** On the board. */
  readonly face: Color;
  /** On the terminal's own background. */
  readonly ink: Color;
  /** On the board, outside the winning line. */
  readonly faded: Color;
}

/**
 * The terminal's background shows through and may be light or dark, so whatever is drawn
 * straight on it has a middle tone. Only the board and the well are painted.
 */
export interface Theme {
  readonly accent: Style;
  readonly muted: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly board: Color;
  readonly hole: Color;
  /** Marks and numbers on the board. */
  readonly chalk: Color;
  readonly green: Disc;
  readonly yellow: Disc;
  readonly well: Color;
  /** I, O, T, S, Z, J and L. */
  readonly pieces: readonly Color[];
  readonly inverted: Color;
}

const classic: Theme = {
  accent: { fg: color(0x2f81f7, CYAN), bold: true },
  muted: { dim: true },
  good: { fg: color(0x1f9d4d, GREEN), bold: true },
  bad: { fg: color(0xe5484d, RED), bold: true },
  board: color(0x1c4fb8, BLUE),
  hole: color(0x061250, BLACK),
  chalk: color(0xffffff, WHITE + BRIGHT),
  green: {
    face: color(0x2ed160, GREEN + BRIGHT),
    ink: color(0x1faf50, GREEN),
    faded: color(0x1a8750, GREEN),
  },
  yellow: {
    face: color(0xffd728, YELLOW + BRIGHT),
    ink: color(0xd7a200, YELLOW),
    faded: color(0xa08a14, YELLOW),
  },
  well: color(0x24272e, BLACK),
  pieces: [
    color(0x08aec8, CYAN),
    color(0xd7a200, YELLOW),
    color(0xaf62f0, MAGENTA),
    color(0x1faf50, GREEN),
    color(0xe5484d, RED),
    color(0x3b82f6, BLUE + BRIGHT),
    color(0xee7412, RED + BRIGHT),
  ],
  inverted: color(0x9aa0aa, WHITE),
};

const highContrast: Theme = {
  ...classic,
  accent: { bold: true },
  muted: {},
  good: { bold: true },
  bad: { bold: true, inverse: true },
  board: color(0x000000, BLACK),
  hole: color(0x3a3a3a, BLACK + BRIGHT),
  green: { ...classic.green, face: color(0x00ff5f, GREEN + BRIGHT) },
  yellow: { ...classic.yellow, face: color(0xffff5f, YELLOW + BRIGHT) },
  well: color(0x000000, BLACK),
  inverted: color(0xffffff, WHITE + BRIGHT),
};

/** After Okabe and Ito's palette: the discs differ in lightness and in blue, not in red and green. */
const colorBlind: Theme = {
  ...classic,
  good: { fg: color(0x2b8fd0, CYAN), bold: true },
  bad: { fg: color(0xd55e00, MAGENTA), bold: true },
  board: color(0x303030, BLACK),
  hole: color(0x121212, BLACK + BRIGHT),
  green: { face: color(0x00a5a0, CYAN), ink: color(0x009e95, CYAN), faded: color(0x00625f, CYAN) },
  yellow: {
    face: color(0xfff07a, YELLOW + BRIGHT),
    ink: color(0xe69f00, YELLOW),
    faded: color(0x968c50, YELLOW),
  },
  pieces: [
    color(0x46a8e0, CYAN),
    color(0xc2b520, YELLOW),
    color(0xcc79a7, MAGENTA),
    color(0x009e73, GREEN),
    color(0xd55e00, RED),
    color(0x1f78d0, BLUE + BRIGHT),
    color(0xe69f00, RED + BRIGHT),
  ],
};

export const THEMES = { classic, 'high-contrast': highContrast, 'color-blind': colorBlind } as const;
export type ThemeName = keyof typeof THEMES;

/** How many colours there are to paint with. With fewer, lines and dots stand in for painted areas. */
export type Palette = 'none' | 'basic' | 'rich';

export interface Look extends Theme {
  readonly palette: Palette;
  readonly ghost: boolean;
}

/** What the settings say about looks. */
export interface Taste {
  readonly theme: ThemeName;
  readonly ghost: boolean;
  /** The player's own, as `#rrggbb` by name. */
  readonly colors: Readonly<Record<string, string>>;
}

export const lookOf = ({ theme, ghost }: Taste, palette: Palette): Look => ({
  ...THEMES[theme],
  ghost,
  palette,
});

const shades = new WeakMap<Color, Color>();

/** A darker tone of `base`; always the same object, since cells compare colours by identity. */
export function shade(base: Color): Color {
  const darker = shades.get(base) ?? color((base.rgb >> 1) & 0x7f7f7f, BLACK);
  shades.set(base, darker);
  return darker;
}
