import type { Wording } from '../../basics';
import { drawMoveList, type BoardView } from '../../game';
import { padEnd, PLAIN, type StyledText, type Window } from '../../terminal';
import { formatMove } from '../move';
import { POINTS } from '../rules';
import type { XTetris } from '../types';
import { seatStyle } from './scores';
import { viewText as text } from './text';

/** That of `I 1 10`, and of `+12` with a space before it. */
const [MOVE_WIDTH, POINTS_WIDTH] = [6, 4];

/** Who played what, for how many points, and whether it was an attack. */
export function drawLog(panel: Window, { match, look }: BoardView<XTetris>, title?: Wording): void {
  const attack = panel.say(text.attack);
  const longestName = Math.max(...match.players.map(({ name }) => panel.measure(name)));

  const label = (index: number, room: number): StyledText[] => {
    const { last } = match.states[index + 1];
    if (!last) return [];
    const move = formatMove(last.move);
    const rows = last.completed.length;
    const points: StyledText = [(rows > 0 ? ` +${POINTS[rows]}` : '').padEnd(POINTS_WIDTH), look.good];
    if (match.players.length === 1) return [[move.padEnd(MOVE_WIDTH), PLAIN], points];

    const nameWidth = Math.min(longestName, room - 1 - attack.length - POINTS_WIDTH);
    const name = padEnd(panel.fit(match.players[last.seat].name, nameWidth), nameWidth + 1);
    const who: StyledText = [name, { ...seatStyle(look, last.seat), bold: false }];
    if (nameWidth + MOVE_WIDTH + POINTS_WIDTH + attack.length + 2 <= room) {
      const note = (last.inverted ? ` ${attack}` : '').padEnd(attack.length + 1);
      return [who, [move.padEnd(MOVE_WIDTH), PLAIN], points, [note, last.inverted ? look.bad : PLAIN]];
    }
    // Short of room, an attack matters more than the move that made it.
    return [who, last.inverted ? [attack, look.bad] : [move.padEnd(attack.length), PLAIN], points];
  };
  drawMoveList(panel, match, look, label, { title, from: match.goal?.from });
}
