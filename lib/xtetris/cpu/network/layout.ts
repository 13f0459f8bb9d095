// Sizes and scales that the TypeScript and the AssemblyScript both read, so only plain constants belong here.

/** A duel is 16-bit words: the mover's row masks, the waiting player's, the count of each piece, and their sum. */
export const FIELD_WORDS = 16;
export const STOCK_WORD = 32;
export const LEFT_WORD = 39;
export const DUEL_WORDS = 40;

/** A placement is 16-bit words too: four row masks, the underside of four columns, then these. */
export const COLUMN_WORD = 8;
export const HEIGHT_WORD = 9;
export const PIECE_WORD = 10;
export const SHAPE_WORD = 11;
export const PLACEMENT_WORDS = 12;
export const PLACEMENT_COUNT = 162;

/** Each stage of a game has layers of its own: with an I in stock, with only J or L for an attack, and with none. */
export const STAGES = 3;

/** The first layer reads one field and the stock; the second reads the first layer's units for both fields. */
export const FIELD_UNITS = 64;
export const JOINT_UNITS = 32;

/** Weights and units are integers with this many bits after the point. */
export const FRACTION_BITS = 10;
/** The points that an output of 1 stands for. */
export const OUTPUT_POINTS = 8;
