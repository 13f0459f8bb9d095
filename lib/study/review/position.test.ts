import { forza4Match } from '../../dev/samples';
import { Simulator } from '../../dev/simulator';
import { scratch } from '../../dev/testing/fixtures';
import { forza4Program } from '../../forza4/program';
import { writtenMoves } from '../../game';
import { positionScene } from './position';

/** The game that the box sets up from a position on 7x6, or else the screen. */
function pasted(written) {
  const screen = new Simulator(forza4Program, { folder: scratch() }).openMenu();
  let game;
  const use = (match) => (game = `${match.setup.board} ${writtenMoves(match).join('')}`);
  screen.app.push(positionScene(screen.app, forza4Match('7', undefined, '7x6'), use));
  screen.paste(written).press('enter');
  return game ?? screen.text;
}

test.each([
  ['1. g1 d1 2. d2', '7x6 744'],
  ['25 --board 6x7', '6x7 25'],
  ['forza4 replay --moves "2 5"', '6x7 25'],
  [`${'......\r\n'.repeat(6)}.X..O.\r\n`, '6x7 25'],
  ['--moves 2 5', expect.stringContaining('"5" is outside --moves')],
])('the position box reads %j', (written, game) => expect(pasted(written)).toEqual(game));
