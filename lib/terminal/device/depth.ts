import { channels } from '../drawing/style';

export type ColorDepth = 'none' | '16' | '256' | 'true';

const TRUE_COLOR_TERMS = /direct|truecolor|kitty|alacritty|wezterm|ghostty|^foot/;
const TRUE_COLOR_PROGRAMS = ['vscode', 'iTerm.app', 'WezTerm'];

/** tmux may call itself `screen` too, and over ssh only TERM is left to tell. */
const isGnuScreen = ({ TERM = '', STY, TMUX }: NodeJS.ProcessEnv): boolean =>
  STY ? !TERM.startsWith('tmux') : TERM.startsWith('screen') && !TMUX;

/** terminal-kit ignores NO_COLOR and underrates tmux and others, so the depth is judged here. */
export function detectColorDepth(env: NodeJS.ProcessEnv): ColorDepth {
  const term = env.TERM ?? '';
  if (env.NO_COLOR || /^dumb$|^vt\d|-m(ono)?$/.test(term)) return 'none';
  // The Linux console and GNU screen lack true colour, but may have inherited COLORTERM from another terminal.
  if (/^linux/.test(term)) return '16';
  if (isGnuScreen(env)) return /256/.test(term) ? '256' : '16';
  if (/^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') || TRUE_COLOR_TERMS.test(term)) return 'true';
  if (env.WT_SESSION || TRUE_COLOR_PROGRAMS.includes(env.TERM_PROGRAM ?? '')) return 'true';
  return /256|^tmux/.test(term) ? '256' : '16';
}

const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { first: 232, levels: Array.from({ length: 24 }, (_, step) => 8 + 10 * step) };

function nearestLevel(levels: number[], value: number): number {
  const gaps = levels.map((level) => Math.abs(level - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** The nearest entry of the 256-colour palette, leaving out the first 16, which every terminal redefines. */
function nearestEntry(rgb: number): number {
  const wanted = channels(rgb);
  const error = (got: number[]): number => Math.hypot(...got.map((value, index) => value - wanted[index]));
  const [r, g, b] = wanted.map((value) => nearestLevel(CUBE.levels, value));
  const grey = nearestLevel(GREYS.levels, (wanted[0] + wanted[1] + wanted[2]) / 3);
  const cubeError = error([r, g, b].map((level) => CUBE.levels[level]));
  const greyError = error(wanted.map(() => GREYS.levels[grey]));
  return greyError < cubeError ? GREYS.first + grey : CUBE.first + 36 * r + 6 * g + b;
}

const knownEntries = new Map<number, number>();

/** `nearestEntry` with a cache: the themes have few colours, and every frame asks for them. */
export function paletteIndex(rgb: number): number {
  const entry = knownEntries.get(rgb) ?? nearestEntry(rgb);
  knownEntries.set(rgb, entry);
  return entry;
}
