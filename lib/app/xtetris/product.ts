import { HUMAN } from '../../core/player';
import { Refusal } from '../../core/refusal';
import { cliText } from '../../text/cli';
import { menusText } from '../../text/menus';
import { xtetrisText as text } from '../../xtetris/text';
import { xtetris } from '../../xtetris/game';
import { MODES } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { playCommand, type SetupFlags } from '../cli/play';
import { replayCommand, showCommand } from '../cli/viewing';
import type { Product } from '../product';
import { helpScene } from '../scenes/help';
import { MainMenu } from '../scenes/main-menu';
import { newGameItem, NOBODY, type SetupForm } from '../scenes/new-game';
import { textField, valueAt } from '../shell/fields';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { scoresCommand, scoresScene } from './scores';

const PIECES = { usual: 20, low: 1, high: 999 };

const flags: SetupFlags<XTetris> = {
  options: {
    mode: { description: cliText.options.mode, takes: { choices: MODES } },
    pieces: { description: cliText.options.pieces, takes: PIECES },
  },
  setup(args, first) {
    const mode = MODES.find((name) => name === args.mode) ?? (args.p2 ? 'versus' : 'solo');
    return { mode, pieces: Number(args.pieces ?? PIECES.usual), first: mode === 'solo' ? 0 : first };
  },
};

function setupForm(): SetupForm<XTetris> {
  const typed = { pieces: '' };
  return {
    fields: [textField(text.piecesOfEach, valueAt(typed, 'pieces'), () => String(PIECES.usual))],
    setup(seats, first) {
      const pieces = Number(typed.pieces.trim() || PIECES.usual);
      if (!Number.isInteger(pieces) || pieces < PIECES.low || pieces > PIECES.high) {
        throw new Refusal(text.badStock(PIECES.low, PIECES.high));
      }
      return { mode: seats === 1 ? 'solo' : 'versus', pieces, first };
    },
  };
}

const menu = (shell: Shell<XTetris>): Scene =>
  new MainMenu(shell, ({ resume, unfinished, finished, settings }) => [
    newGameItem(shell, menusText.solo, [HUMAN], setupForm),
    newGameItem(shell, menusText.playerVsPlayer, [HUMAN, HUMAN], setupForm),
    newGameItem(shell, menusText.playerVsCpu, [HUMAN, 'medium'], setupForm),
    resume,
    newGameItem(shell, menusText.watch, ['expert', NOBODY], setupForm),
    unfinished,
    finished,
    { label: text.bestScores, choose: () => shell.push(scoresScene(shell)) },
    settings,
  ]);

export const xtetrisProduct: Product<XTetris> = {
  game: xtetris,
  routes: { menu, help: helpScene },
  commands: [playCommand(xtetris.levels, flags), showCommand(), replayCommand(), scoresCommand],
  examples: [
    ['xtetris', cliText.examples.menu],
    ['xtetris play --pieces 5', cliText.examples.short],
    ['xtetris play --p2 hard', cliText.examples.cpu],
    ['xtetris play --p1 expert', cliText.examples.watch],
  ],
};
