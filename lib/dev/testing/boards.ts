import type { BoardView, Game, GameTypes } from '../../game';
import { Frame, lookOf, Window, type MouseAction } from '../../terminal';

/** The bodies of screens from 80x24 up, at and around the sizes where a layout changes. */
export const BODIES = [80, 119, 120, 140, 200].flatMap((width) =>
  [21, 25, 31, 32, 37, 44, 52].map((height) => ({ width, height })),
);

/** A game's board, drawn without a scene, and what the mouse does on it. */
export function drawnBoard<G extends GameTypes>(
  game: Game<G>,
  view: Omit<BoardView<G>, 'look'> & Partial<BoardView<G>>,
  size = BODIES[0],
) {
  const frame = new Frame(size);
  const calls: string[] = [];
  const record = (verb: string) => (move: G['move']) => void calls.push(`${verb} ${game.formatMove(move)}`);
  const panels = game.draw(Window.over(frame, { language: 'en', ascii: false }), {
    look: lookOf({ theme: 'classic', ghost: true, colors: {} }, 'none'),
    pointer: { aim: record('aim'), drop: record('drop'), isTap: () => false },
    ...view,
  });
  const text = frame.toString();
  const rows = text.split('\n');

  /** Acts on the first place that shows `sign`, or so many rows above it, and tells what the game was asked. */
  const mouse = (action: MouseAction, sign: RegExp, above = 0) => {
    const y = rows.findIndex((row) => sign.test(row));
    frame.point(action, rows[y].search(sign), y - above);
    return calls.splice(0).join();
  };
  return { frame, text, rows, panels, mouse };
}
