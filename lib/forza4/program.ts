import { t } from '../basics';
import { cliText, type Program } from '../cli/program';
import { convertCommand } from './commands/convert';
import { solveCommand } from './commands/solve';
import { forza4 } from './game';
import { formatLegacy, legacyCaveat } from './legacy/format';
import { isLegacy, parseLegacy } from './legacy/parse';
import { drillCommand } from './openings/command';
import { exploreCommand } from './openings/explore';
import { drillScreen } from './openings/scene';
import type { Forza4 } from './types';

export const forza4Program: Program<Forza4> = {
  game: forza4,
  legacy: {
    fileName: 'save.txt',
    recognizes: isLegacy,
    parse: parseLegacy,
    format: formatLegacy,
    caveat: legacyCaveat,
  },
  commands: [drillCommand, exploreCommand, convertCommand, solveCommand],
  screens: [drillScreen],
  examples: [
    ['forza4', cliText.examples.menu],
    ['forza4 play --p2 hard', cliText.examples.cpu],
    ['forza4 play save.txt', t('Resume a game of the original', "Riprendi una partita dell'originale")],
    ['forza4 puzzle daily', cliText.examples.daily],
    ['echo 2534 | forza4 solve', t('Score a position', 'Valuta una posizione')],
  ],
};
