import { join, t, type Wording } from '../basics';
import { explanation, type Cell, type Coaching, type Explanation } from '../game';
import { prospect, type Judgement } from './coach/judge';
import { coachText, reasonNames } from './coach/text';
import { moverOf, nextThreats, openThreats, waiterOf } from './coach/threats';
import { formatMove, type Column, type State } from './rules';
import { forza4Text as text } from './text';
import type { Forza4 } from './types';

/** The most urgent thing that the side to move can see without looking ahead. */
function threats(state: State): Explanation<Forza4> | null {
  if (state.turn === null) return null;
  const [mover, waiter] = [moverOf(state), waiterOf(state)];
  const columnsOf = (cells: Cell[]): Column[] => cells.map(([column]) => column);
  const warnings = [
    [openThreats(state, mover), mover, coachText.canWin],
    [openThreats(state, waiter), waiter, coachText.mustBlock],
    [nextThreats(state, waiter), waiter, coachText.keepOut],
  ] as const;
  for (const [cells, color, describe] of warnings) {
    if (cells.length > 0) return explanation(describe(color, columnsOf(cells)), cells);
  }
  return null;
}

const legend = [
  t(
    'A move is graded if it throws away a win or a draw, overlooks a four, or costs much between people. It is a blunder (!) if one look shows it, a mistake (?) if a few moves do, and a slip (~) if it takes more.',
    'Una mossa è segnata se butta via la vittoria o il pareggio, non vede un quattro, o costa molto tra persone. È un errore grave (!) se basta uno sguardo per vederlo, un errore (?) se bastano poche mosse, una svista (~) se ne servono di più.',
  ),
  t(
    'A cell is named by column and row: a1 is at the bottom left. Joined cells are the fours on which the win rests, marked cells show the reason, and numbered discs how the game would go on.',
    'Una casella prende il nome da colonna e riga: a1 è in basso a sinistra. Le caselle unite sono le linee su cui si regge la vittoria, quelle segnate mostrano il motivo, le pedine numerate il seguito.',
  ),
  t(
    "The graph shows each side's chances between two middling players, for whom a distant win counts little.",
    'Il grafico mostra le probabilità dei due colori tra giocatori medi, per i quali una vittoria lontana conta poco.',
  ),
];
const headings = [t('leads to', 'esito'), t('best', 'migliore'), t('leads to', 'esito'), ''];
const verdicts = new Map([
  ['threw-win', t('throws away a win', 'butta via la vittoria')],
  ['threw-draw', t('throws away a draw', 'butta via il pareggio')],
]);

function describeScore(score: number, played: number): Wording {
  const outlook = prospect(score, played);
  const result = text.result(outlook.result);
  return outlook.result === 'draw' ? result : join([result, text.within(outlook.moves)], ' ');
}

export const coaching: Coaching<Forza4> = {
  legend,
  reasons: reasonNames,
  headings,
  cells({ best, details }, played) {
    const { score, bestScore, verdict } = details as Judgement;
    return [
      describeScore(score, played),
      best.map(formatMove).join(','),
      describeScore(bestScore, played),
      verdicts.get(verdict) ?? '',
    ];
  },
  threats,
};
