export interface Color {
  readonly rgb: number;
  /** Which of the 16 basic colours to use instead. It is chosen by hand, since the nearest is often a grey. */
  readonly basic: number;
}

/** A colour as one number. 0 is the terminal's own. */
export const colorCode = (color: Color | undefined): number => (color ? 1 + color.rgb * 16 + color.basic : 0);

export const colorOfCode = (code: number): Color | undefined =>
  code > 0 ? { rgb: (code - 1) >> 4, basic: (code - 1) & 15 } : undefined;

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
