import { printable, range, type Text } from '../../basics';
import { colorOfMove, formatMove, GREEN, YELLOW, type Color, type Setup } from '../rules';
import { forza4Text } from '../text';
import { rebuildMoves, UNREACHABLE, type Stacks } from '../written/stacks';
import { parseGrid, parseMoveList, resolveDiscs, stacksOf, untilGameEnds } from './grid';
import { BOARD, COLOR_WORDS, HEIGHT, WIDTH } from './layout';
import { faultAt, isHeading, Lines, squeeze, unexpected, type SourceLine } from './lines';
import { legacyText as text, type LegacyPart } from './text';

export interface LegacyGame {
  readonly setup: Setup;
  /** A name may be empty. */
  readonly names: readonly string[];
  readonly moves: readonly string[];
  /** What had to be mended, if anything. */
  readonly notice?: Text;
}

const ESC = '\x1b';
/** Pasting loses the escape character of a colour code, or turns it into one of these. */
const OPENING_CODE = /^(\p{Cc}|\^\[|\\(?:e|033|x1b|u001b)|[␛←?\ufffd])?\[(?:32|93)m/iu;

function unwrapName(written: string): string {
  const [opening = '', escape = ''] = OPENING_CODE.exec(written) ?? [];
  const rest = written.slice(opening.length);
  const closing = [ESC, escape, '']
    .map((start) => `${start}[0m`.toLowerCase())
    .find((code) => rest.toLowerCase().endsWith(code));
  const name = printable(closing ? rest.slice(0, -closing.length) : rest);
  // Only between whole codes are spaces surely the player's own.
  return escape === ESC ? name : name.trim();
}

export const isLegacy = (source: string): boolean => new Lines(source).hasHeading();

const colorNamed = (line: SourceLine | undefined): Color | undefined =>
  ([GREEN, YELLOW] as const).find((color) => squeeze(line?.content ?? '') === squeeze(COLOR_WORDS[color]));

function takeColor(lines: Lines, part: LegacyPart): { line: SourceLine; color: Color } {
  const line = lines.take(part);
  const color = ([GREEN, YELLOW] as const).find((candidate) => squeeze(line.content) === String(candidate));
  if (!color) throw unexpected(line, `${GREEN} | ${YELLOW}`);
  return { line, color };
}

function takePlayer(
  lines: Lines,
  heading: 'player1' | 'player2',
  taken?: Color,
): { name: string; color: Color } {
  lines.takeHeading(heading);
  const { line, color } = takeColor(lines, 'color');
  if (color === taken) throw faultAt(line, text.sameColor(forza4Text.color(color)));
  // An empty name that has lost its colour codes is a blank line. But a player may be called Verde.
  const nameless = colorNamed(lines.peek()) && !colorNamed(lines.peek(1));
  const written = nameless ? '' : lines.take('name').content;
  const word = lines.take('color');
  if (colorNamed(word) !== color) throw unexpected(word, `"${COLOR_WORDS[color]}"`);
  return { name: unwrapName(written), color };
}

function takeGrid(lines: Lines): { line: SourceLine; marked: Stacks } {
  lines.takeHeading('grid');
  // Someone who edits the grid may break it into its rows.
  const inRows = range(HEIGHT).every((row) => squeeze(lines.peek(row)?.content ?? '').length === WIDTH);
  const rows = range(inRows ? HEIGHT : 1).map(() => lines.take('grid'));
  return { line: rows[0], marked: parseGrid(rows[0], rows.map(({ content }) => squeeze(content)).join('')) };
}

/** Reads a save.txt, however it was edited, or refuses it with the line and the cause. */
export function parseLegacy(source: string): LegacyGame {
  const lines = new Lines(source);
  const first = takePlayer(lines, 'player1');
  const second = takePlayer(lines, 'player2', first.color);
  const grid = takeGrid(lines);
  const listed = isHeading(lines.peek(), 'turn') ? [] : parseMoveList(squeeze(lines.take('turn').content));
  const stacks = resolveDiscs(grid.line, grid.marked, stacksOf(listed));

  lines.takeHeading('turn');
  const turn = takeColor(lines, 'turn');
  const toMove = colorOfMove(stacks.flat().length);
  if (turn.color !== toMove) throw faultAt(turn.line, text.wrongTurn(forza4Text.color(toMove)));

  const listFits = JSON.stringify(stacksOf(listed)) === JSON.stringify(stacks);
  const moves = listFits ? untilGameEnds(listed) : rebuildMoves(BOARD, stacks, listed);
  if (!moves) throw faultAt(grid.line, UNREACHABLE);
  const playedOn = moves.length < listed.length ? text.playedOn(moves.length) : undefined;
  return {
    setup: { board: BOARD, first: first.color === GREEN ? 0 : 1 },
    names: [first.name, second.name],
    moves: moves.map(formatMove),
    notice: listFits ? playedOn : text.rebuilt,
  };
}
