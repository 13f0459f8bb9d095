import { toAscii } from '../../basics';
import { glyphWidth } from '../drawing/glyphs';

/** What the Linux console can draw: the symbols of code page 437, and any letter, which we assume its font has. */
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

/** The closest glyph of the same width that the Linux console can draw. It has no wide glyphs. */
export function consoleGlyph(glyph: string): string {
  if (glyphWidth(glyph) === 2) return '??';
  if (IN_FONT.test(glyph)) return glyph;
  return STAND_INS.find(([, glyphs]) => glyphs.includes(glyph))?.[0] ?? toAscii(glyph)[0] ?? '?';
}
