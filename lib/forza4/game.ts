import { schema } from '#dist/schemas/forza4.js';
import type { Game } from '../game';
import { coaching } from './coaching';
import { colorIn } from './colors';
import { controls } from './controls';
import { course } from './course/course';
import { LEVELS, RATINGS } from './cpu/levels';
import { notation } from './puzzles/notation';
import { inWords, narrate, toJson, toLines } from './report';
import { ROBOTS } from './robots';
import {
  BOARD_NAMES,
  boardNamed,
  BOARDS,
  colorOf,
  formatMove,
  GREEN,
  parseMove,
  play,
  positionKey,
  start,
  YELLOW,
} from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';
import { discInk } from './view/disc';
import { thumbnailSize } from './view/layout';
import { animation, draw, drawThumbnail } from './view/view';
import { readGame } from './written/read';

export const forza4: Game<Forza4> = {
  id: 'forza4',
  levels: LEVELS,
  ratings: RATINGS,
  robots: ROBOTS,
  seatCount: () => 2,
  start,
  play,
  positionKey,
  parseMove,
  formatMove,
  setupSchema: schema,

  title: 'Forza 4',
  port: 7404,
  tagline: text.tagline,
  rulebook: text.rulebook,
  moveSyntax: text.moveSyntax,
  opening: text.opening,
  controls,
  coaching,
  puzzles: notation,
  course,

  options: {
    board: {
      description: text.boardOption,
      takes: { choices: BOARD_NAMES },
      isSetting: true,
      field: {
        label: text.grid,
        presets: BOARD_NAMES,
        describe: (board) => text.boardSize(BOARDS[boardNamed(board)]),
      },
    },
  },
  setupOf: ({ board }) => ({ board: boardNamed(board), first: 0 }),
  describeSetup: ({ board }) => text.board(board),
  readGame,
  moveSeparator: '',

  narrate,
  toJson,
  toLines,
  inWords,

  colorNames: colorIn.names,
  logoColors: (look) => [...Array(6).fill(discInk(look, GREEN)), discInk(look, YELLOW)],
  seatColor: (look, setup, seat) => discInk(look, colorOf(setup, seat)),
  animation,
  draw,
  drawThumbnail,
  thumbnailSize,
};
