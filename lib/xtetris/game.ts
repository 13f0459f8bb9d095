import { schema } from '#dist/schemas/xtetris.js';
import { join } from '../basics';
import type { Game } from '../game';
import { coaching } from './coaching';
import { colorIn, logoColors, seatColor } from './colors';
import { controls } from './controls';
import { course } from './course/course';
import { LEVELS, RATINGS } from './cpu/levels';
import { formatMove, parseMove } from './move';
import { notation } from './puzzles/notation';
import { alert, describeAim, inWords, narrate, soloMaximum, toJson, toLines } from './report';
import { ROBOTS } from './robots';
import { MODES, MOST_OF_EACH, play, positionKey, seatCount, start } from './rules';
import { xtetrisText as text } from './text';
import type { XTetris } from './types';
import { stills } from './view/animation';
import { draw, drawThumbnail, thumbnailSize } from './view/view';

/** The scale is fitted to this many of each piece. With fewer, most games are drawn whoever plays. */
const FEWEST_RATED_PIECES = 5;
const STOCKS = [...text.lengths.keys()];

export const xtetris: Game<XTetris> = {
  id: 'xtetris',
  levels: LEVELS,
  ratings: RATINGS,
  robots: ROBOTS,
  robotFlags: { pieces: '5' },
  isRatable: ({ pieces }) => pieces >= FEWEST_RATED_PIECES,
  seatCount,
  start,
  play,
  positionKey,
  parseMove,
  formatMove,
  setupSchema: schema,

  title: 'X-Tetris',
  port: 7410,
  tagline: text.tagline,
  rulebook: text.rulebook,
  moveSyntax: text.moveSyntax,
  opening: text.opening,
  controls,
  coaching,
  puzzles: notation,
  course,

  options: {
    mode: { description: text.options.mode, takes: { choices: MODES } },
    pieces: {
      description: text.options.pieces,
      takes: { low: 1, high: MOST_OF_EACH },
      field: {
        label: text.piecesOfEach,
        presets: STOCKS,
        describe: (pieces) => join([pieces, text.lengths.get(pieces) ?? ''], '  '),
      },
    },
  },
  setupOf: ({ mode, pieces = STOCKS[0] }, seats) => ({
    mode: MODES.find((name) => name === mode) ?? (seats === 2 ? 'versus' : 'solo'),
    pieces: Number(pieces),
    first: 0,
  }),
  describeSetup: ({ mode, pieces, position }) =>
    position ? text.setPosition : mode === 'solo' ? text.solo(pieces) : text.versus(2 * pieces),
  solo: { maximum: soloMaximum, size: ({ pieces }) => text.pieceCount(pieces) },
  // Each letter starts a new move, so moves may be separated by spaces, commas or nothing.
  readGame: (typed) => ({
    moves: typed
      .split(/[;\n]|(?<![a-z])(?=[a-z])/i)
      .map((move) => move.replaceAll(',', ' ').trim())
      .filter(Boolean),
  }),
  moveSeparator: ';',

  narrate,
  alert,
  describeAim,
  fatalWarning: (state, move) => (play(state, move).ending === 'overflow' ? text.wouldOverflow : null),
  toJson,
  toLines,
  inWords,

  colorNames: colorIn.names,
  logoColors,
  seatColor: (look, _, seat) => seatColor(look, seat),
  animation: (match) => stills(match).map(({ milliseconds }) => milliseconds),
  draw,
  drawThumbnail,
  thumbnailSize,
};
