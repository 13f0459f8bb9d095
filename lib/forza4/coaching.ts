import { join, t, type Wording } from '../basics';
import { explanation, type Cell, type Coaching, type Explanation, type Remark } from '../game';
import { prospect, type Judgement } from './coach/judge';
import { howWon, narrate } from './coach/narration';
import { cellName, coachText, reasonNames } from './coach/text';
import { allThreats, landing, moverOf, nextThreats, openThreats, waiterOf } from './coach/threats';
import { explorer } from './explorer';
import { type Column, type State } from './rules';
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
    'A move is graded if it throws away a win or a draw, overlooks a four, or costs much. Its cost is the share of the point that it gives up between two people. To overlook a four is always a blunder, unless the move still wins.',
    'Una mossa è segnata se butta via la vittoria o il pareggio, non vede un quattro, o costa molto. Il costo è la parte di punto che cede fra due persone. Non vedere un quattro è sempre un errore grave, a meno che la mossa vinca lo stesso.',
  ),
  t(
    'A cell is named by column and row: a1 is at the bottom left. A threat is an empty cell that would make four. Joined cells are the fours that matter.',
    'Una casella prende il nome da colonna e riga: a1 è in basso a sinistra. Una minaccia è una casella vuota che farebbe quattro. Le caselle unite sono le linee che contano.',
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

const BLOCK_MERIT = 0.3;
/** A win of up to so many moves may have been seen by the player. */
const NEAR_WIN = 4;

/** More for a move when more of the others were worse, and when what it achieves is near enough to have been seen. */
function merit({ details }: Remark<Forza4>, before: State, after: State): number {
  const { score, verdict, scores } = details as Judgement & { scores: (number | null)[] };
  if (after.winner !== null || verdict !== 'best') return 0;
  const isBlock = openThreats(before, waiterOf(before)).length > 0;
  if (isBlock) return openThreats(after, moverOf(after)).length > 0 ? 0 : BLOCK_MERIT;
  const others = scores.filter((other) => other !== null);
  const worse = others.filter((other) => Math.sign(other) < Math.sign(score)).length / others.length;
  const outlook = prospect(score, before.moves.length);
  if (outlook.result === 'win' && outlook.moves <= NEAR_WIN) return worse + NEAR_WIN / outlook.moves;
  // A threat that is blocked at once earns nothing by itself.
  const lasting = (state: State): number =>
    allThreats(state, moverOf(before)).length - openThreats(state, moverOf(before)).length;
  return lasting(after) > lasting(before) ? BLOCK_MERIT + worse / 2 : 0;
}

export const coaching: Coaching<Forza4> = {
  legend,
  reasons: reasonNames,
  headings,
  cells({ details }, played) {
    const { score, bestScore, verdict, best } = details as Judgement & { best: string[] };
    return [
      describeScore(score, played),
      best.join(','),
      describeScore(bestScore, played),
      verdicts.get(verdict) ?? '',
    ];
  },
  nameMove: (state, column) => cellName(landing(state, column)),
  nameMover: (state) => text.color(moverOf(state)),
  narrate: (match, moves) => narrate(match.states[match.played], moves),
  howWon,
  merit,
  threats,
  explorer,
};
