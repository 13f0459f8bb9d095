import { toAscii } from '../../basics';
import { glyphWidth } from '../drawing/glyphs';

/** Letters, which are the player's own, and the signs of code page 437, which the kernel's font holds. */
const IN_FONT = /^[ -~\p{L}─│┌┐└┘├┤┬┴┼═-╬█▀▄▌▐░▒▓■←↑→↓↔↕▲▼►◄○•·«»°±÷½¼²¡¿£]\p{M}*$/u;

const STAND_INS = Object.entries({
  '─': '━╌╍┄┅┈┉╴╶–—',
  '│': '┃╎╏┆┇┊┋╵╷▏▕',
  '┌': '╭┏',
  '┐': '╮┓',
  '└': '╰┗',
  '┘': '╯┛',
  '├': '┣',
  '┤': '┫',
  '┬': '┳',
  '┴': '┻',
  '┼': '╋',
  '█': '▆▇▉▊▙▛▜▟',
  '▄': '▂▃▅▖▗',
  '▀': '▔▘▝',
  '▌': '▋▍▎',
  '▒': '▚▞',
  _: '▁',
  '■': '●◆◉▪',
  '○': '◯◌◇□',
  '►': '▶▸',
  '◄': '◀◂',
  '▲': '▴',
  '▼': '▾',
});

export const isLinuxConsole = ({ TERM = '' }: NodeJS.ProcessEnv): boolean => /^linux/.test(TERM);

/** The nearest that the console can show, in as many cells. It has no wide glyphs. */
export function consoleGlyph(glyph: string): string {
  if (glyphWidth(glyph) === 2) return '??';
  if (IN_FONT.test(glyph)) return glyph;
  return STAND_INS.find(([, glyphs]) => glyphs.includes(glyph))?.[0] ?? toAscii(glyph)[0] ?? '?';
}
