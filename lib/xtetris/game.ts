import { xtetrisText as text } from './text';
import type { Game } from '../ui/game';
import { controls } from './controls';
import { LEVELS } from './cpu/levels';
import { formatMove, parseMove } from './move';
import { forecast, narrate, toJson, toLines } from './report';
import { play, seatCount, start } from './rules';
import type { XTetris } from './types';
import { stills } from './view/animation';
import { draw, drawThumbnail } from './view/view';

export const xtetris: Game<XTetris> = {
  id: 'xtetris',
  levels: LEVELS,
  seatCount,
  start,
  play,
  parseMove,
  formatMove,

  title: 'X-Tetris',
  tagline: text.tagline,
  rulebook: text.rulebook,
  moveSyntax: text.moveSyntax,
  opening: text.opening,
  controls,
  logoColors: ({ pieces, inverted }) => [pieces[4], inverted, ...pieces.toSpliced(4, 1)],
  describeSetup: ({ mode, pieces }) => (mode === 'solo' ? text.solo(pieces) : text.versus(2 * pieces)),
  narrate,
  forecast,
  fatalWarning: (state, move) => (play(state, move).ending === 'overflow' ? text.wouldOverflow : null),
  toJson,
  toLines,
  animation: (match) => stills(match).map(({ milliseconds }) => milliseconds),
  draw,
  drawThumbnail,
};
