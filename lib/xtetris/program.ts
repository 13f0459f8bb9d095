import { cliText, type Program } from '../cli/program';
import { scoresCommand, scoresScene } from './commands/scores';
import { xtetris } from './game';
import { xtetrisText as text } from './text';
import type { XTetris } from './types';

export const xtetrisProgram: Program<XTetris> = {
  game: xtetris,
  commands: [scoresCommand],
  screens: [{ label: text.bestScores, open: scoresScene }],
  examples: [
    ['xtetris', cliText.examples.menu],
    ['xtetris play --pieces 5', text.examples.short],
    ['xtetris play --p2 hard', cliText.examples.cpu],
    ['xtetris play --p1 expert', text.examples.watch],
    ['xtetris puzzle daily', cliText.examples.daily],
  ],
};
