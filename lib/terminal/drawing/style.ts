export interface Color {
  readonly rgb: number;
  /** Which of the 16 basic colours to use instead. It is chosen by hand, since the nearest is often a grey. */
  readonly basic: number;
}

/** Red, green and blue: in this order they are also the bits of a basic colour. */
export const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];

/** A colour that is left out is the terminal's own. */
export interface Style {
  readonly fg?: Color;
  readonly bg?: Color;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

export const PLAIN: Style = {};
export const BOLD: Style = { bold: true };

export const ATTRIBUTES = ['bold', 'dim', 'inverse'] as const;

export const sameStyle = (a: Style, b: Style): boolean =>
  a === b ||
  (a.fg === b.fg && a.bg === b.bg && !a.bold === !b.bold && !a.dim === !b.dim && !a.inverse === !b.inverse);

/** Spelled out because it runs for most cells of a board, and a spread takes several times as long. */
export function withBackground({ fg, bold, dim, inverse }: Style, bg: Color): Style {
  return { fg, bg, bold, dim, inverse };
}
