import { forza4Text as text } from './text';
import type { Game } from '../ui/game';
import { controls } from './controls';
import { LEVELS } from './cpu/levels';
import { narrate, toJson, toLines } from './report';
import { formatMove, parseMove, play, start } from './rules';
import type { Forza4 } from './types';
import { review } from './view/review';
import { animation, draw, drawThumbnail } from './view/view';

export const forza4: Game<Forza4> = {
  id: 'forza4',
  levels: LEVELS,
  seatCount: () => 2,
  start,
  play,
  parseMove,
  formatMove,

  title: 'Forza 4',
  tagline: text.tagline,
  rulebook: text.rulebook,
  moveSyntax: text.moveSyntax,
  opening: text.opening,
  controls,
  review,
  logoColors: ({ green, yellow }) => [...Array(6).fill(green.ink), yellow.ink],
  describeSetup: ({ board }) => text.board(board),
  narrate,
  toJson,
  toLines,
  animation,
  draw,
  drawThumbnail,
};
