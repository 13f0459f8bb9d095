import { t, type Text } from '../../basics';
import type { Goal } from '../../game';
import { allOf, cellName, colorName, either, oneOf } from '../coach/text';
import type { Win } from '../coach/win';
import { means } from '../coach/win-text';
import type { Cell, Color, Column } from '../rules';

/** A sentence about a colour, from its name in each language. */
const about =
  (en: (name: string) => string, it: (name: string) => string) =>
  (color: Color): Text =>
    t(en(colorName(color).en), it(colorName(color).it));

function withMeans(win: Win, en: string, it: string): Text {
  const how = means(win);
  return t(`${en} ${how.en}.`, `${it} ${how.it}.`);
}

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

  onlyDraws: (color: Color, reply: Cell): Text =>
    t(
      `${colorName(color).en} answers at ${cellName(reply)}, and it is only a draw.`,
      `Il ${colorName(color).it} risponde in ${cellName(reply)}, ed è solo un pareggio.`,
    ),
  winIsGone: (color: Color, reply: Cell): Text =>
    t(
      `${colorName(color).en} answers at ${cellName(reply)}, and the win is gone.`,
      `Il ${colorName(color).it} risponde in ${cellName(reply)}, e la vittoria è sfumata.`,
    ),
  slowerWin: t(
    'That keeps the win, though there is a faster one.',
    "La vittoria resta, anche se ce n'è una più rapida.",
  ),
  missed: (win: Win): Text =>
    withMeans(
      win,
      `${colorName(win.winner).en} could have won`,
      `Il ${colorName(win.winner).it} poteva vincere`,
    ),
  won: (win: Win): Text =>
    withMeans(
      win,
      `The idea: ${colorName(win.winner).en} wins`,
      `L'idea: il ${colorName(win.winner).it} vince`,
    ),
  keptOut(color: Color, threats: readonly Cell[]): Text {
    const where = oneOf(threats.map(cellName));
    return t(
      `Safe. A disc under ${where.en} would let ${colorName(color).en} make four.`,
      `Al sicuro. Con una pedina sotto ${where.it}, il ${colorName(color).it} farebbe quattro.`,
    );
  },

  winInOne: about(
    (name) => `${name} can win with this move.`,
    (name) => `Il ${name} può vincere con questa mossa.`,
  ),
  lookAtThreats: about(
    (name) => `Look for the cells where ${name} would make four.`,
    (name) => `Cerca le caselle in cui il ${name} farebbe quattro.`,
  ),
  canWin: (win: Win): Text =>
    withMeans(
      win,
      `${colorName(win.winner).en} can win in ${win.length} moves`,
      `Il ${colorName(win.winner).it} vince in ${win.length} mosse`,
    ),
  danger: (win: Win): Text =>
    withMeans(
      win,
      `A wrong move can let ${colorName(win.winner).en} win`,
      `Se sbagli il ${colorName(win.winner).it} può vincere`,
    ),
  lookAt(cells: readonly Cell[]): Text {
    const where = allOf(cells.map(cellName));
    return t(`Look at ${where.en}.`, `Guarda ${where.it}.`);
  },
  oneOf: (columns: readonly Column[]): Text =>
    t(`It is column ${either(columns).en}.`, `È la colonna ${either(columns).it}.`),
};
