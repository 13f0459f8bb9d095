import { stateOf, type Match } from '../core/match';
import { range } from '../core/numbers';
import { opponent } from '../core/seat';
import { join, type Text, type Wording } from '../text/text';
import { xtetrisText as text } from './text';
import type { Aim } from '../game/game';
import { nameAndLevel, shortName } from '../game/names';
import { HEIGHT, overflows, WIDTH } from './field';
import { formatMove } from './move';
import { PIECES } from './pieces';
import { POINTS, preview, scoreBound, start, type Ending, type Setup, type State } from './rules';
import type { XTetris } from './types';

export const soloMaximum = (setup: Setup): number => scoreBound(start(setup));

function describeEnding(match: Match<XTetris>, ending: Ending): Text {
  const { setup, scores, winner } = stateOf(match);
  const loser = match.players[winner === null ? 0 : opponent(winner)];
  const reason = text.endings[ending](shortName(loser));
  if (setup.mode === 'solo') return join([reason, text.soloResult(scores[0], soloMaximum(setup))], ': ');
  const result = winner === null ? text.drawn : text.wins(shortName(match.players[winner]));
  return join([
    reason,
    ': ',
    result,
    ending === 'stock' ? `, ${scores.toSorted((a, b) => b - a).join('-')}` : '',
  ]);
}

export function narrate(match: Match<XTetris>): Text | null {
  const { last, ending } = stateOf(match);
  if (ending) return describeEnding(match, ending);
  if (!last) return null;
  const name = shortName(match.players[last.seat]);
  const rows = last.completed.length;
  if (rows === 0) return text.played(name, formatMove(last.move));
  return join([text.cleared(name, rows, POINTS[rows]), last.inverted ? text.inverted(last.inverted) : '']);
}

export function describeAim(state: State, { seat, move }: Aim<XTetris>): Text | null {
  const { cells, completed, inverted } = preview(state, seat, move);
  if (overflows(cells)) return text.wouldOverflow;
  if (completed.length === 0) return null;
  return join([
    text.wouldClear(completed.length, POINTS[completed.length]),
    inverted ? text.wouldInvert : '',
  ]);
}

export function toJson(match: Match<XTetris>): object {
  const { fields, scores, stock, ending } = stateOf(match);
  return { fields: fields.map((field) => field.toReversed()), scores, stock, players: match.players, ending };
}

export function toLines(match: Match<XTetris>): Wording[] {
  const { fields, scores, stock } = stateOf(match);
  const sideBySide = (row: (seat: number) => string): string => range(fields.length).map(row).join('   ');
  const ruler = range(WIDTH).map((x) => (x + 1) % 10);
  return [
    ...range(HEIGHT).map((y) => sideBySide((seat) => `|${[...fields[seat][HEIGHT - 1 - y]].join(' ')}|`)),
    sideBySide(() => `+${ruler.join('-')}+`),
    join([text.stock, PIECES.map((piece) => `${piece} ${stock[piece]}`).join('  ')], ': '),
    join(
      [
        text.score,
        join(
          match.players.map((player, seat) => join([nameAndLevel(player), ` ${scores[seat]}`])),
          ', ',
        ),
      ],
      ': ',
    ),
  ];
}
