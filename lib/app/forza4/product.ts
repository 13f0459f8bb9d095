import { HUMAN } from '../../core/player';
import { forza4 } from '../../forza4/game';
import { formatLegacy } from '../../forza4/legacy/format';
import { parseLegacy } from '../../forza4/legacy/parse';
import { BOARD_NAMES, BOARDS, type BoardName } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import { cliText } from '../../text/cli';
import { forza4Text as text } from '../../forza4/text';
import { menusText } from '../../text/menus';
import type { Text } from '../../text/text';
import { playCommand } from '../cli/play';
import { replayCommand, showCommand } from '../cli/viewing';
import type { Product } from '../product';
import { helpScene } from '../scenes/help';
import { MainMenu } from '../scenes/main-menu';
import { newGameItem, type SetupForm } from '../scenes/new-game';
import { choiceField, valueAt } from '../shell/fields';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import { analyzeCommand } from './analyze';
import { BOARD_OPTION, boardOf } from './board-option';
import { convertCommand } from './convert';
import { solveCommand } from './solve';

function setupForm(): SetupForm<Forza4> {
  const chosen = { board: boardOf({}) };
  const describe = (board: BoardName): Text => text.boardSize(BOARDS[board].width, BOARDS[board].height);
  return {
    fields: [choiceField(text.grid, valueAt(chosen, 'board'), BOARD_NAMES, describe)],
    setup: (_, first) => ({ ...chosen, first }),
  };
}

const menu = (shell: Shell<Forza4>): Scene =>
  new MainMenu(shell, ({ resume, unfinished, finished, settings }) => [
    { ...newGameItem(shell, menusText.newGame, [HUMAN, HUMAN], setupForm), detail: menusText.twoPlayers },
    resume,
    newGameItem(shell, menusText.playerVsCpu, [HUMAN, 'medium'], setupForm),
    newGameItem(shell, menusText.watch, ['perfect', 'hard'], setupForm),
    unfinished,
    finished,
    settings,
    { label: menusText.help, choose: () => shell.push(helpScene(shell)) },
    { label: menusText.quit, choose: () => shell.quit() },
  ]);

export const forza4Product: Product<Forza4> = {
  game: forza4,
  legacy: { fileName: 'save.txt', parse: parseLegacy, format: formatLegacy },
  routes: { menu, help: helpScene },
  commands: [
    playCommand(forza4.levels, {
      options: BOARD_OPTION,
      setup: (args, first) => ({ board: boardOf(args), first }),
    }),
    showCommand(),
    replayCommand(),
    analyzeCommand,
    convertCommand,
    solveCommand,
  ],
  examples: [
    ['forza4', cliText.examples.menu],
    ['forza4 play --p2 hard', cliText.examples.cpu],
    ['forza4 play save.txt', cliText.examples.legacy],
    ['echo 2534 | forza4 solve', cliText.examples.solve],
  ],
};
