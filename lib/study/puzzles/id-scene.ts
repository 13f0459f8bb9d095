import type { App } from '../../app';
import type { Wording } from '../../basics';
import type { GameTypes } from '../../game';
import { drawToCopy, REST, type Scene } from '../../terminal';
import { notationOf, type PosedPuzzle } from './posed';
import { puzzleText as text } from './text';

/** The command that opens this puzzle, to copy. */
export const idScene = <G extends GameTypes>(
  { game, look }: App<G>,
  title: Wording,
  { puzzle }: PosedPuzzle<G>,
): Scene => ({
  selectable: true,
  title: () => title,
  keys: () => [],
  draw(body) {
    const [, heading, line] = body.rows([REST, 1, REST], 1);
    heading.write(2, 0, text.sendThis);
    drawToCopy(line, `${game.id} puzzle ${notationOf(game).formatId(puzzle)}`, look);
  },
});
