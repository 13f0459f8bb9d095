// Reads the original program's save.txt, even after it has been edited by hand or pasted from a web page.
import { printable, range, Refusal, t, type Text } from '../../basics';
import { colorOfMove, formatMove, GREEN, play, start, YELLOW } from '../rules';
import type { Color, Column, Setup } from '../rules';
import { forza4Text } from '../text';
import { floatingColumn, rebuildMoves, stacksIn, UNREACHABLE, type Stacks } from '../written/stacks';
import { BOARD, COLOR_WORDS, HEADINGS, HEIGHT, WIDTH, WIN_MARK } from './format';

const PARTS = {
  player1: t('the first player', 'del primo giocatore'),
  player2: t('the second player', 'del secondo giocatore'),
  color: t("a player's colour", 'del colore di un giocatore'),
  name: t("a player's name", 'del nome di un giocatore'),
  grid: t('the grid', 'della griglia'),
  turn: t('the colour to move', 'del colore di turno'),
};
type LegacyPart = keyof typeof PARTS;

const text = {
  atLine: (line: number, cause: Text): Text => t(`line ${line}: ${cause.en}`, `riga ${line}: ${cause.it}`),
  endsBefore: (part: LegacyPart): Text =>
    t(`the file ends before ${PARTS[part].en}`, `il file finisce prima ${PARTS[part].it}`),
  expected: (wanted: string, found: string): Text =>
    t(`expected ${wanted}, found "${found}"`, `atteso ${wanted}, trovato "${found}"`),
  sameColor: (color: Text): Text =>
    t(`both players are ${color.en}`, `entrambi i giocatori hanno il ${color.it}`),
  badCell: (value: string): Text => t(`${value} is not a cell value`, `${value} non è un valore di casella`),
  cellCount: (found: number, wanted: number): Text =>
    t(`${found} cells, not ${wanted}`, `${found} caselle invece di ${wanted}`),
  counts: (green: number, yellow: number): Text =>
    t(
      `too many ${green > yellow ? 'green' : 'yellow'} discs (${green} green, ${yellow} yellow)`,
      `troppe pedine ${green > yellow ? 'verdi' : 'gialle'} (verdi: ${green}, gialle: ${yellow})`,
    ),
  wrongTurn: (color: Text): Text =>
    t(
      `the turn contradicts the discs: ${color.en} is to move`,
      `il turno contraddice le pedine: tocca al ${color.it}`,
    ),
  rebuilt: t(
    'the move list does not match the grid, so a move order was rebuilt',
    "l'elenco delle mosse non corrisponde alla griglia: l'ordine è stato ricostruito",
  ),
  playedOn: (move: number): Text =>
    t(
      `play went on after a win, so the game opens at that win, on move ${move}`,
      `si è giocato oltre la vittoria: la partita si apre a quel punto, alla mossa ${move}`,
    ),
};

interface SourceLine {
  /** As an editor counts it, from 1. */
  readonly number: number;
  readonly content: string;
}

type Heading = keyof typeof HEADINGS;

const LONGEST_QUOTE = 40;

const faultAt = ({ number }: SourceLine, cause: Text): Refusal => new Refusal(text.atLine(number, cause));

const unexpected = (line: SourceLine, wanted: string): Refusal =>
  faultAt(line, text.expected(wanted, line.content.slice(0, LONGEST_QUOTE)));

/** Without the spaces, invisible characters and letter case that editors and web pages change. */
const squeeze = (content: string): string => content.replace(/[\s\p{C}]/gu, '').toLowerCase();

const isHeading = (line: SourceLine | undefined, heading: Heading): boolean =>
  line !== undefined && squeeze(line.content).replace(/:$/, '') === squeeze(HEADINGS[heading]).slice(0, -1);

/** The lines of a save that are not blank, read one after another. */
class Lines {
  private readonly lines: readonly SourceLine[];
  private position: number;

  constructor(source: string) {
    this.lines = source
      .split('\n')
      .map((content, index) => ({ number: index + 1, content: content.trim() }))
      .filter(({ content }) => squeeze(content) !== '');
    // Whatever stands above the first heading is a title.
    const firstHeading = this.lines.findIndex((line) => isHeading(line, 'player1'));
    this.position = Math.max(0, firstHeading);
  }

  hasHeading(): boolean {
    return this.lines.some((line) => isHeading(line, 'player1') || isHeading(line, 'grid'));
  }

  peek(ahead = 0): SourceLine | undefined {
    return this.lines[this.position + ahead];
  }

  take(part: LegacyPart): SourceLine {
    const line = this.peek();
    if (!line) throw faultAt(this.lines[this.lines.length - 1], text.endsBefore(part));
    this.position++;
    return line;
  }

  takeHeading(heading: Heading): void {
    const line = this.take(heading);
    if (!isHeading(line, heading)) throw unexpected(line, `"${HEADINGS[heading]}"`);
  }
}

const EMPTY_GAME = start({ board: BOARD, first: 0 });

/** The stacks may hold the win mark besides colours. */
function parseGrid(line: SourceLine, digits: string): Stacks {
  const stray = [...digits].find((digit) => !['0', `${GREEN}`, `${YELLOW}`, `${WIN_MARK}`].includes(digit));
  if (stray) throw faultAt(line, text.badCell(stray));
  if (digits.length !== WIDTH * HEIGHT) throw faultAt(line, text.cellCount(digits.length, WIDTH * HEIGHT));
  const rows = range(HEIGHT).map((y) => [...digits.slice(y * WIDTH, (y + 1) * WIDTH)].map(Number));
  const stacks = stacksIn(rows);
  const floating = floatingColumn(stacks);
  if (floating) throw faultAt(line, floating);
  return stacks;
}

/** The columns of the move list, oldest first, up to the first move whose row is wrong. */
function parseMoveList(digits: string): Column[] {
  const heights = range(WIDTH).map(() => 0);
  const columns: Column[] = [];
  for (let end = digits.length; end >= 2; end -= 2) {
    const [rowFromTop, column] = [...digits.slice(end - 2, end)].map(Number);
    if (rowFromTop !== HEIGHT - 1 - heights[column]) break;
    heights[column]++;
    columns.push(column);
  }
  return columns;
}

const stacksOf = (moves: readonly Column[]): Stacks =>
  range(WIDTH).map((x) => moves.flatMap((column, index) => (column === x ? [colorOfMove(index)] : [])));

const count = (stacks: Stacks, color: number): number =>
  stacks.flat().filter((cell) => cell === color).length;

const isBalanced = (stacks: Stacks): boolean => [0, 1].includes(count(stacks, GREEN) - count(stacks, YELLOW));

/** Replaces each win mark by the colour that the move list puts there, or else by the one that balances the counts. */
function resolveDiscs(line: SourceLine, marked: Stacks, listed: Stacks): Stacks {
  const candidates = [GREEN, YELLOW].map((guess) =>
    marked.map((stack, x) => stack.map((cell, y) => (cell === WIN_MARK ? (listed[x][y] ?? guess) : cell))),
  );
  const stacks = candidates.find(isBalanced);
  if (!stacks) throw faultAt(line, text.counts(count(candidates[0], GREEN), count(candidates[0], YELLOW)));
  return stacks;
}

/** `moves`, up to the one that ends the game. */
const untilGameEnds = (moves: readonly Column[]): readonly Column[] =>
  moves.reduce((state, column) => (state.turn === null ? state : play(state, column)), EMPTY_GAME).moves;

export interface LegacyGame {
  readonly setup: Setup;
  /** A name may be empty. */
  readonly names: readonly string[];
  readonly moves: readonly string[];
  /** Says what had to be repaired, if anything. */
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
  // If the colour codes are intact, spaces between them are part of the name. Otherwise pasting may have added them.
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

function takePlayer(lines: Lines, heading: Heading, taken?: Color): { name: string; color: Color } {
  lines.takeHeading(heading);
  const { line, color } = takeColor(lines, 'color');
  if (color === taken) throw faultAt(line, text.sameColor(forza4Text.color(color)));
  // An empty name without its colour codes is a blank line, which was skipped. A player named Verde gives that word twice.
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
