import { schema } from '#dist/schemas/forza4.js';
import type { Game } from '../game/game';
import type { Arguments } from '../game/options';
import { coaching } from './coaching';
import { colorIn } from './colors';
import { controls } from './controls';
import { LEVELS } from './cpu/levels';
import { notation } from './puzzles/notation';
import { narrate, toJson, toLines } from './report';
import {
  BOARD_NAMES,
  BOARDS,
  colorOf,
  formatMove,
  GREEN,
  parseMove,
  play,
  start,
  YELLOW,
  type BoardName,
} from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';
import { discInk } from './view/disc';
import { animation, draw, drawThumbnail } from './view/view';

const boardOf = ({ board }: Arguments): BoardName => BOARD_NAMES.find((name) => name === board) ?? '6x7';

export const forza4: Game<Forza4> = {
  id: 'forza4',
  levels: LEVELS,
  seatCount: () => 2,
  start,
  play,
  parseMove,
  formatMove,
  setupSchema: schema,

  title: 'Forza 4',
  tagline: text.tagline,
  rulebook: text.rulebook,
  moveSyntax: text.moveSyntax,
  opening: text.opening,
  controls,
  coaching,
  puzzles: notation,

  options: {
    board: {
      description: text.boardOption,
      takes: { choices: BOARD_NAMES },
      shapesPuzzles: true,
      field: {
        label: text.grid,
        presets: BOARD_NAMES,
        describe: (board) => text.boardSize(BOARDS[boardOf({ board })]),
      },
    },
  },
  setupOf: (args, first) => ({ board: boardOf(args), first }),
  describeSetup: ({ board }) => text.board(board),
  splitMoves: (typed) => [...typed.replace(/[\s,;]/g, '')],
  moveSeparator: '',

  narrate,
  toJson,
  toLines,

  colorNames: colorIn.names,
  logoColors: (look) => [...Array(6).fill(discInk(look, GREEN)), discInk(look, YELLOW)],
  seatColor: (look, setup, seat) => discInk(look, colorOf(setup, seat)),
  animation,
  draw,
  drawThumbnail,
};
