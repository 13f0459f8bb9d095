import { channels, type Color, type Style } from '../drawing/style';

/** The 16 colours of every terminal: each of the first eight, and its `BRIGHT` twin. */
export const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const color = (rgb: number, basic: number): Color => ({ rgb, basic });

/** `part` goes from 0, unchanged, to 1, black. `basic` is the result on a terminal with 16 colours. */
export function darken(base: Color, part: number, basic = base.basic): Color {
  const rgb = channels(base.rgb).reduce((all, level) => (all << 8) | Math.round(level * (1 - part)), 0);
  return color(rgb, basic);
}

/** Reads `#rrggbb`. To keep the hue in 16 colours, each channel nearly as strong as the strongest is turned on. */
function parseColor(hex: string): Color {
  const rgb = parseInt(hex.slice(1), 16);
  const strongest = Math.max(...channels(rgb));
  const hue = channels(rgb).reduce((bits, level, n) => bits | (Number(level >= 0.6 * strongest) << n), 0);
  return color(rgb, strongest < 0x50 ? BLACK : hue + (strongest >= 0xe0 ? BRIGHT : 0));
}

/** The terminal's background shows through and may be light or dark, so these have a middle tone. */
interface TextStyles {
  readonly accent: Style;
  readonly muted: Style;
  readonly good: Style;
  readonly bad: Style;
}

const classic: TextStyles = {
  accent: { fg: color(0x2f81f7, CYAN), bold: true },
  muted: { dim: true },
  good: { fg: color(0x1f9d4d, GREEN), bold: true },
  bad: { fg: color(0xe5484d, RED), bold: true },
};

export const COLOR_THEMES = {
  classic,
  'high-contrast': {
    accent: { bold: true },
    muted: {},
    good: { bold: true },
    bad: { bold: true, inverse: true },
  },
  'color-blind': {
    ...classic,
    good: { fg: color(0x2b8fd0, CYAN), bold: true },
    bad: { fg: color(0xd55e00, MAGENTA), bold: true },
  },
} satisfies Record<string, TextStyles>;
export type ColorTheme = keyof typeof COLOR_THEMES;

/** How many colours there are to paint with. With fewer, lines and dots stand in for painted areas. */
export type Palette = 'none' | 'basic' | 'rich';

/** What the settings say about looks. */
export interface LookSettings {
  readonly theme: ColorTheme;
  readonly ghost: boolean;
  /** The player's custom colours, as `#rrggbb` by name. */
  readonly colors: Readonly<Record<string, string>>;
}

/** All that a view needs to choose its colours. */
export interface Look extends TextStyles, LookSettings {
  readonly palette: Palette;
}

export function lookOf({ theme, ghost, colors }: LookSettings, palette: Palette): Look {
  const style = (name: keyof TextStyles): Style => {
    const preset: Style = COLOR_THEMES[theme][name];
    return colors[name] ? { ...preset, fg: parseColor(colors[name]), dim: false } : preset;
  };
  const styles = { accent: style('accent'), muted: style('muted'), good: style('good'), bad: style('bad') };
  return { ...styles, theme, ghost, colors, palette };
}

/** A game's colours in each theme. What a theme leaves out is as in the classic one. */
export type GameColorThemes<Name extends string> = { readonly classic: Record<Name, Color> } & Partial<
  Record<ColorTheme, Partial<Record<Name, Color>>>
>;

interface GameColors<Name extends string> {
  /** Finds a game's colour: the player's own, or else the theme's. */
  (look: Look, name: Name): Color;
  /** As the settings call them: `game.name`. */
  readonly names: readonly string[];
}

export function gameColors<Name extends string>(
  game: string,
  themes: GameColorThemes<Name>,
): GameColors<Name> {
  const names = Object.keys(themes.classic).map((name) => [name, `${game}.${name}`]);
  const settingNames: Record<string, string> = Object.fromEntries(names);
  const find = ({ theme, colors }: Look, name: Name): Color => {
    const own = colors[settingNames[name]];
    return own ? parseColor(own) : (themes[theme]?.[name] ?? themes.classic[name]);
  };
  return Object.assign(find, { names: Object.values(settingNames) });
}
