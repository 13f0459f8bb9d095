// The names of the coach's reasons, and its sentences. Menus show the names, so this file must not import the solver.
import { join, plural, t, type Text } from '../../basics';
import { formatMove, GREEN, YELLOW, type Cell, type Color, type Column } from '../rules';

export const ideaNames = {
  'double-threat': t('Double threat', 'Doppia minaccia'),
  'stacked-threats': t('Stacked threats', 'Minacce sovrapposte'),
  'forcing-line': t('Forcing line', 'Sequenza forzata'),
  trap: t('Trap', 'Trappola'),
  'no-safe-move': t('No safe cell left', 'Fine delle caselle sicure'),
  'odd-threat': t('Odd threat', 'Minaccia dispari'),
  'even-threat': t('Even threat', 'Minaccia pari'),
  'follow-up': t('Answering in the column', 'Risposta in colonna'),
  undercut: t('Undercut', 'Minaccia più bassa'),
};

/** How a game is won. It is `deep` if none of the named ideas fits. */
export type Idea = keyof typeof ideaNames | 'deep';

export const plainNames = {
  'missed-win': t('Missed four', 'Quattro mancato'),
  'missed-block': t('Missed block', 'Blocco mancato'),
  'under-threat': t('Played under a threat', 'Mossa sotto una minaccia'),
};

/** Each idea as a reason, with a verb that tells whose win it was. */
const asReasons = (prefix: string, verb: Text): Record<string, Text> =>
  Object.fromEntries(
    Object.entries(ideaNames).map(([idea, { en, it }]) => [
      prefix + idea,
      t(`${verb.en} ${en.toLowerCase()}`, `${verb.it} ${it.toLowerCase()}`),
    ]),
  );

export const reasonNames: Readonly<Record<string, Text>> = {
  ...plainNames,
  ...asReasons('', t('Allowed:', 'Lascia:')),
  ...asReasons('missed-', t('Missed:', 'Manca:')),
  'wasted-threat': t('Wasted threat', 'Minaccia sprecata'),
  opening: t('Opening', 'Apertura'),
  deep: t('Distant win', 'Vittoria lontana'),
};

const NAMES = { [GREEN]: t('Green', 'verde'), [YELLOW]: t('Yellow', 'giallo') };

export const colorName = (color: Color): Text => NAMES[color];

export const rivalName = (color: Color): Text => NAMES[color === GREEN ? YELLOW : GREEN];

/** The column as a letter and the row as a number: a1 is at the bottom left. */
export const cellName = ([x, y]: Cell): string => `${columnLetter(x)}${y + 1}`;

/** By its two ends, such as a1-d4. */
export const fourName = (four: readonly Cell[]): string =>
  `${cellName(four[0])}-${cellName(four[four.length - 1])}`;

export const columnLetter = (column: Column): string => 'abcdefg'[column];

const listed = (names: readonly string[], lastLink: Text): Text =>
  join([names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean), lastLink);

export const allOf = (names: readonly string[]): Text =>
  listed(names, t(' and ', names.at(-1)?.startsWith('e') ? ' ed ' : ' e '));

export const oneOf = (names: readonly string[]): Text => listed(names, t(' or ', ' o '));

export const either = (columns: readonly Column[]): Text => oneOf(columns.map(formatMove));

export const coachText = {
  canWin(color: Color, columns: readonly Column[]): Text {
    const [who, where] = [colorName(color), either(columns)];
    return t(
      `${who.en} can win now, in column ${where.en}.`,
      `Il ${who.it} può vincere subito, in colonna ${where.it}.`,
    );
  },
  mustBlock(color: Color, columns: readonly Column[]): Text {
    const [who, where] = [colorName(color), either(columns)];
    const advice =
      columns.length > 1 ? t('one block is not enough', 'un blocco non basta') : t('block it', 'bloccalo');
    return t(
      `${who.en} is about to win in column ${where.en}: ${advice.en}.`,
      `Il ${who.it} sta per vincere in colonna ${where.it}: ${advice.it}.`,
    );
  },
  keepOut(color: Color, columns: readonly Column[]): Text {
    const [who, where] = [colorName(color), either(columns)];
    return t(
      `After a disc in column ${where.en}, ${who.en} wins on top of it.`,
      `Dopo una pedina in colonna ${where.it}, il ${who.it} vince giocandoci sopra.`,
    );
  },

  missedWin: (color: Color, cell: Cell): Text =>
    t(
      `${colorName(color).en} could have won at once, at ${cellName(cell)}.`,
      `Il ${colorName(color).it} poteva vincere subito, in ${cellName(cell)}.`,
    ),
  missedBlock: (color: Color, cell: Cell): Text =>
    t(
      `${colorName(color).en} has three in a line: ${cellName(cell)} had to be blocked.`,
      `Al ${colorName(color).it} manca una sola pedina: andava bloccata ${cellName(cell)}.`,
    ),
  underThreat: (color: Color, cell: Cell): Text =>
    t(
      `${colorName(color).en} now wins on top of this disc, at ${cellName(cell)}.`,
      `Ora il ${colorName(color).it} vince sopra questa pedina, in ${cellName(cell)}.`,
    ),
  wastedThreat: (blocker: Color, threat: Cell): Text =>
    t(
      `This lets ${colorName(blocker).en} block ${cellName(threat)}, the threat on which ${rivalName(blocker).en}'s win rested.`,
      `Così il ${colorName(blocker).it} può bloccare ${cellName(threat)}, la minaccia su cui si reggeva la vittoria del ${rivalName(blocker).it}.`,
    ),
  nowWins: (color: Color, moves: number): Text =>
    t(
      `Now ${colorName(color).en} can win in ${plural(moves, 'move', 'moves')}.`,
      `Ora può vincere il ${colorName(color).it}, in ${plural(moves, 'mossa', 'mosse')}.`,
    ),
  winsLater: t('This move wins too, but later.', 'Anche questa mossa vince, ma più tardi.'),
  nowHolds: (color: Color): Text =>
    t(`Now ${colorName(color).en} can draw.`, `Ora il ${colorName(color).it} può pareggiare.`),
  spoils: (cell: Cell, color: Color, four: readonly Cell[]): Text =>
    t(
      `A disc at ${cellName(cell)} spoils ${colorName(color).en}'s four ${fourName(four)}.`,
      `Una pedina in ${cellName(cell)} rovina la linea ${fourName(four)} del ${colorName(color).it}.`,
    ),
  staysOut: (cell: Cell, threat: Cell): Text =>
    t(
      `A disc at ${cellName(cell)} leaves ${cellName(threat)} out of reach.`,
      `Una pedina in ${cellName(cell)} lascia ${cellName(threat)} fuori portata.`,
    ),
  takesFirst: (cell: Cell, color: Color): Text =>
    t(
      `A disc at ${cellName(cell)} takes the cell on which ${colorName(color).en}'s win starts.`,
      `Una pedina in ${cellName(cell)} prende la casella da cui parte la vittoria del ${colorName(color).it}.`,
    ),
  moreFours: (better: Cell, many: number, played: Cell, few: number): Text =>
    t(
      `At ${cellName(played)} a disc has ${plural(few, 'way', 'ways')} to make four. At ${cellName(better)} it has ${many}, all drawn here.`,
      `In ${cellName(played)} una pedina ha ${plural(few, 'modo', 'modi')} di fare quattro. In ${cellName(better)} ne ha ${many}, disegnati qui.`,
    ),
  builds: (color: Color, cell: Cell, four: readonly Cell[]): Text =>
    t(
      `${colorName(color).en} plays ${cellName(cell)}, and builds the four ${fourName(four)}.`,
      `Il ${colorName(color).it} gioca ${cellName(cell)}, e costruisce la linea ${fourName(four)}.`,
    ),
  allowsBuilding: (color: Color, cell: Cell, four: readonly Cell[]): Text =>
    t(
      `Now ${colorName(color).en} can play ${cellName(cell)} and build the four ${fourName(four)}, which wins in the end.`,
      `Ora il ${colorName(color).it} può giocare ${cellName(cell)} e costruire la linea ${fourName(four)}, che alla fine vince.`,
    ),
  missedBuilding: (color: Color, cell: Cell, four: readonly Cell[]): Text =>
    t(
      `With ${cellName(cell)}, ${colorName(color).en} would build the four ${fourName(four)}, which wins in the end.`,
      `Con ${cellName(cell)} il ${colorName(color).it} costruiva la linea ${fourName(four)}, che alla fine vince.`,
    ),
  allowsFarOff: (color: Color, moves: number): Text =>
    t(
      `${colorName(color).en} can now win, but needs ${moves} perfect moves.`,
      `Ora il ${colorName(color).it} può vincere, ma gli servono ${moves} mosse perfette.`,
    ),
  missedFarOff: (color: Color, moves: number): Text =>
    t(
      `${colorName(color).en} could have won, but only with ${moves} perfect moves.`,
      `Il ${colorName(color).it} poteva vincere, ma solo con ${moves} mosse perfette.`,
    ),
  withBestPlay: {
    win: t('With best play, that wins.', 'Giocando al meglio, così si vince.'),
    draw: t('With best play, that is a draw.', 'Giocando al meglio, così si pareggia.'),
    loss: t('That holds out the longest.', 'Così si resiste più a lungo.'),
  },

  makesFour: (cell: Cell): Text =>
    t(`A disc at ${cellName(cell)} makes four.`, `Una pedina in ${cellName(cell)} fa quattro.`),
  blocks: (cell: Cell, color: Color): Text =>
    t(
      `A disc at ${cellName(cell)} blocks ${colorName(color).en}'s four.`,
      `Una pedina in ${cellName(cell)} blocca la linea del ${colorName(color).it}.`,
    ),
  holds: (cell: Cell): Text =>
    t(`The draw is held with ${cellName(cell)}.`, `Il pareggio si tiene con ${cellName(cell)}.`),
  holdsOut: (cell: Cell): Text =>
    t(`The longest defence is ${cellName(cell)}.`, `La difesa più lunga è ${cellName(cell)}.`),
  four: t('Four in a row.', 'Quattro in fila.'),
  winsFarOff: t('With perfect play, that wins.', 'Con gioco perfetto, così si vince.'),
  onlyWin: t('No other move wins.', "Nessun'altra mossa vince."),
  onlyDraw: t('Every other move loses.', 'Ogni altra mossa perde.'),
  onlyMove: t('The only move left.', "L'unica mossa rimasta."),
  keepsDraw: t('Keeps the draw.', 'Mantiene il pareggio.'),
  keepsWin: {
    best: t('The fastest way to win.', 'La via più rapida per vincere.'),
    sound: t('Still wins, but later.', 'Vince ancora, ma più tardi.'),
  },
  staysLost: {
    best: t('The longest defence.', 'La difesa più lunga.'),
    sound: t('Another move held out longer.', 'Si poteva resistere di più.'),
  },
};
