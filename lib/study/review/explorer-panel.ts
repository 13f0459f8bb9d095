import type { App } from '../../app';
import { clamp, join, t, type Text, type Wording } from '../../basics';
import type { Board } from '../../board/board';
import { stateOf, type GameTypes, type Prospect } from '../../game';
import { BOLD, fingerGap, PLAIN, REST, type Window } from '../../terminal';
import type { ExploredMove, Explorer } from './explorer';

const RESULTS = { win: t('win', 'vince'), draw: t('draw', 'pari'), loss: t('loss', 'perde') };

export const explorerText = {
  explorer: t('Explorer', 'Esploratore'),
  key: t('explorer', 'esploratore'),
  estimate: (rating: number): Text =>
    t(`People rated ${rating}: model's estimate`, `Gente a ${rating} Elo: stima del modello`),
  result: t('result', 'esito'),
  people: t('people', 'gente'),
  own: t('you won-drew-lost', 'tue vinte-pari-perse'),
  ownInShort: t('you: W-D-L', 'tu: V-P-S'),
  prospect: (prospect: Prospect, link = ' '): Wording =>
    prospect.result === 'draw'
      ? RESULTS.draw
      : join([RESULTS[prospect.result], String(prospect.moves)], link),
  share: (chance: number): string => (chance < 0.005 ? '<1%' : `${Math.round(100 * chance)}%`),
  help: t(
    "The explorer has a row for each move. The result is exact, for the side to move: a win or a loss in so many moves, or a draw. The share of people who play it is a model's estimate, for your rating. Last come your own games that went on this way, on either side: how many you won, drew and lost.",
    "L'esploratore ha una riga per ogni mossa. L'esito è esatto, per chi muove: vittoria o sconfitta in tante mosse, oppure pareggio. La quota di gente che la gioca è la stima di un modello, per il tuo Elo. In fondo, le tue partite proseguite così, con l'uno o l'altro colore: vittorie, pareggi e sconfitte.",
  ),
};

/** The widths of the move with its mark, of the result, and of the share. */
const WIDTHS = [3, 8, 5];
/** Besides the moves, under a board: the title and the headings. */
export const EXPLORER_HEAD_ROWS = 2;
/** The same beside a board: a box, the headings and a note. */
export const EXPLORER_BOX_ROWS = 5;

const inShort = (count: number): string => (count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`);

const formatOwn = ({ own: { won, drawn, lost } }: ExploredMove<GameTypes>): string | undefined =>
  won + drawn + lost > 0 ? [won, drawn, lost].map(inShort).join('-') : undefined;

/** A row for each of `moves`, which aims and plays as its place on the board does. */
export function drawExplorer<G extends GameTypes>(
  panel: Window,
  { game, look }: App<G>,
  { rating, exploring }: Explorer<G>,
  { view: { match, aim, pointer, advice } }: Board<G>,
  moves: readonly ExploredMove<G>[],
): void {
  const text = explorerText;
  const estimate = text.estimate(rating);
  const inside = panel.panel(panel.isNarrow ? estimate : text.explorer, look.muted);
  const [head, table, note] = inside.rows([1, REST, panel.isNarrow ? 0 : inside.wrap(estimate).length]);
  if (!panel.isNarrow) note.paragraph(0, estimate, look.muted);
  const [left, right] = head.columns([WIDTHS[0] + WIDTHS[1] + WIDTHS[2], REST]);
  left.write(WIDTHS[0], 0, text.result, look.muted);
  left.right(0, text.people, look.muted);
  right.right(0, right.measure(text.own) < right.width ? text.own : text.ownInShort, look.muted);

  const step = 1 + fingerGap(table, moves.length, 0);
  const room = Math.ceil(table.height / step);
  const aimed = moves.findIndex(({ move }) => move === aim?.move);
  const first = clamp(aimed - room + 1, 0, moves.length);
  const tones = { win: look.good, draw: PLAIN, loss: look.bad };
  moves.slice(first, first + room).forEach((explored, index) => {
    const { move, chance } = explored;
    const [name, result, share, own] = table.row(index * step).columns([...WIDTHS, REST]);
    const prospect = advice && exploring.prospect(stateOf(match), advice, move);
    name.write(0, 0, [
      [move === aim?.move ? '►' : ' ', look.accent],
      [game.formatMove(move), BOLD],
    ]);
    result.write(
      0,
      0,
      prospect ? text.prospect(prospect) : '…',
      prospect ? tones[prospect.result] : look.muted,
    );
    share.right(0, text.share(chance));
    const games = formatOwn(explored);
    own.right(0, games ?? '-', games ? PLAIN : look.muted);
    table
      .sub(0, index * step, table.width, Math.min(step, table.height - index * step))
      .onMouse((action) => (action === 'click' ? pointer?.drop(move, true) : pointer?.aim(move)));
  });
}
