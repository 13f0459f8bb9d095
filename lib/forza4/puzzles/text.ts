import { t, type Text } from '../../basics/text';
import type { Goal } from '../../game/puzzle';
import type { Plan } from '../coach/plan';
import { colorName, either, means } from '../coach/text';
import type { Color, Column } from '../rules';

/** A sentence about a colour, from its name in each language. */
const about =
  (en: (name: string) => string, it: (name: string) => string) =>
  (color: Color): Text =>
    t(en(colorName(color).en), it(colorName(color).it));

function aboutPlan(plan: Plan, en: string, it: string): Text {
  const how = means(plan);
  return t(`${en}, ${how.en}.`, `${it}, ${how.it}.`);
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
    t(`${colorName(color).en} to play: ${task(goal).en}.`, `Muove il ${colorName(color).it}: ${task(goal).it}.`),

  onlyDraws: (color: Color, column: Column): Text =>
    t(
      `${colorName(color).en} answers in column ${column + 1}, and it is only a draw.`,
      `Il ${colorName(color).it} risponde in colonna ${column + 1}, ed è solo un pareggio.`,
    ),
  winIsGone: (color: Color, column: Column): Text =>
    t(
      `${colorName(color).en} answers in column ${column + 1}, and the win is gone.`,
      `Il ${colorName(color).it} risponde in colonna ${column + 1}, e la vittoria è sfumata.`,
    ),
  keepsWin: t('Keeps the win.', 'Mantiene la vittoria.'),
  won: (plan: Plan): Text =>
    aboutPlan(
      plan,
      `The idea: ${colorName(plan.winner).en} wins`,
      `L'idea: il ${colorName(plan.winner).it} vince`,
    ),
  held: (plan: Plan): Text =>
    aboutPlan(
      plan,
      `Held. A wrong move let ${colorName(plan.winner).en} win`,
      `Parata. Sbagliando, il ${colorName(plan.winner).it} vinceva`,
    ),

  winInOne: about(
    (name) => `${name} can win with this move.`,
    (name) => `Il ${name} può vincere con questa mossa.`,
  ),
  lookAtThreats: about(
    (name) => `Look for the cells where ${name} would make four.`,
    (name) => `Cerca le caselle in cui il ${name} farebbe quattro.`,
  ),
  canWin: (plan: Plan): Text =>
    aboutPlan(
      plan,
      `${colorName(plan.winner).en} can win in ${plan.moves} moves`,
      `Il ${colorName(plan.winner).it} vince in ${plan.moves} mosse`,
    ),
  danger: (plan: Plan): Text =>
    aboutPlan(
      plan,
      `A wrong move can let ${colorName(plan.winner).en} win`,
      `Se sbagli il ${colorName(plan.winner).it} può vincere`,
    ),
  aimsAt({ winner, cells }: Plan): Text {
    const where = either([...new Set(cells.map(([column]) => column))]);
    return t(
      `${colorName(winner).en}'s last disc would fall in column ${where.en}.`,
      `L'ultima pedina del ${colorName(winner).it} cadrebbe in colonna ${where.it}.`,
    );
  },
  oneOf: (columns: readonly Column[]): Text =>
    t(`It is column ${either(columns).en}.`, `È la colonna ${either(columns).it}.`),
};
