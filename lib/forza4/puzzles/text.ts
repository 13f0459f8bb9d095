import { join, t, type Text } from '../../basics';
import type { Goal } from '../../game';
import { allOf, cellName, colorName, either, oneOf } from '../coach/text';
import type { Win } from '../coach/win';
import { means } from '../coach/win-text';
import type { Cell, Color, Column } from '../rules';

/** A sentence that begins with `lead`, and then says by what means the game is won. */
const withMeans =
  (lead: (who: Text, moves: number) => Text) =>
  (win: Win): Text =>
    join([lead(colorName(win.winner), win.length), ' ', means(win), '.']);

const afterReply =
  (en: string, it: string) =>
  (color: Color, reply: Cell): Text =>
    t(
      `${colorName(color).en} answers at ${cellName(reply)}, ${en}.`,
      `Il ${colorName(color).it} risponde in ${cellName(reply)}, ${it}.`,
    );

function task({ kind, target }: Goal): Text {
  const tasks: Record<string, Text> = {
    win: t(`win in ${target} moves`, `vinci in ${target} mosse`),
    hold: t('find the only move that does not lose', "trova l'unica mossa che non perde"),
    'keep-win': t('find a move that keeps the win', 'trova una mossa che mantiene la vittoria'),
    'keep-draw': t('find a move that holds the draw', 'trova una mossa che tiene il pareggio'),
    four: t('make four in a row', 'fai quattro in fila'),
    safe: t('find a move that does not lose at once', 'trova una mossa che non perde subito'),
  };
  return tasks[kind];
}

export const puzzleText = {
  goal: (color: Color, goal: Goal): Text =>
    t(
      `${colorName(color).en} to play: ${task(goal).en}.`,
      `Muove il ${colorName(color).it}: ${task(goal).it}.`,
    ),

  onlyDraws: afterReply('and it is only a draw', 'ed è solo un pareggio'),
  winIsGone: afterReply('and the win is gone', 'e la vittoria è sfumata'),
  slowerWin: t(
    'That keeps the win, though there is a faster one.',
    "La vittoria resta, anche se ce n'è una più rapida.",
  ),
  missed: withMeans((who) => t(`${who.en} could have won`, `Il ${who.it} poteva vincere`)),
  won: withMeans((who) => t(`The idea: ${who.en} wins`, `L'idea: il ${who.it} vince`)),
  keptOut(color: Color, threats: readonly Cell[]): Text {
    const where = oneOf(threats.map(cellName));
    return t(
      `Safe. A disc under ${where.en} would let ${colorName(color).en} make four.`,
      `Al sicuro. Con una pedina sotto ${where.it}, il ${colorName(color).it} farebbe quattro.`,
    );
  },

  winInOne: (who: Text): Text =>
    t(`${who.en} can win with this move.`, `Il ${who.it} può vincere con questa mossa.`),
  lookAtThreats: (who: Text): Text =>
    t(
      `Look for the cells where ${who.en} would make four.`,
      `Cerca le caselle in cui il ${who.it} farebbe quattro.`,
    ),
  canWin: withMeans((who, moves) =>
    t(`${who.en} can win in ${moves} moves`, `Il ${who.it} vince in ${moves} mosse`),
  ),
  danger: withMeans((who) => t(`A wrong move can let ${who.en} win`, `Se sbagli il ${who.it} può vincere`)),
  lookAt(cells: readonly Cell[]): Text {
    const where = allOf(cells.map(cellName));
    return t(`Look at ${where.en}.`, `Guarda ${where.it}.`);
  },
  oneOf: (columns: readonly Column[]): Text =>
    t(`It is column ${either(columns).en}.`, `È la colonna ${either(columns).it}.`),
};
