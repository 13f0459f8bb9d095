// The sentences that say how a game is won.
import { join, t, type Text } from '../../basics';
import { isAmong } from '../../game';
import type { Cell } from '../rules';
import type { Four } from './fours';
import { allOf, cellName, colorName, fourName, oneOf, rivalName, type Idea } from './text';
import type { Win } from './win';

function trap({ cells, fours, first }: Win): Text {
  const holdsFirst = (four: Four): number => Number(isAmong(four, first));
  const names = allOf(fours.toSorted((a, b) => holdsFirst(b) - holdsFirst(a)).map(fourName));
  const lead =
    fours.length === 1
      ? t(`the four ${names.en} leads`, `la linea ${names.it} porta`)
      : t(`the fours ${names.en} lead`, `le linee ${names.it} portano`);
  const threats =
    cells[0][0] === cells[1][0]
      ? t('one threat on top of another', 'due minacce sovrapposte')
      : t('two threats at once', 'due minacce insieme');
  const where = allOf(cells.slice(0, 2).map(cellName));
  return t(
    `${lead.en} to ${threats.en}, such as ${where.en}`,
    `${lead.it} a ${threats.it}, come ${where.it}`,
  );
}

function ownRow({ winner, cells, fours, discs }: Win, rows: Text): Text {
  const needsMoreDiscs = discs.slice(1, -1).some((disc) => isAmong(fours[0], disc));
  const gives = needsMoreDiscs ? t('grows into', 'diventerà') : t('gives', 'dà');
  const [who, loser] = [colorName(winner), rivalName(winner)];
  const [four, cell] = [fourName(fours[0]), cellName(cells[0])];
  return t(
    `the four ${four} ${gives.en} a threat at ${cell}; ${rows.en} rows are ${who.en}'s, so in the end ${loser.en} must play under it`,
    `la linea ${four} ${gives.it} una minaccia in ${cell}; le righe ${rows.it} sono sue, e alla fine il ${loser.it} dovrà giocarci sotto`,
  );
}

/** Why a win works, worded to follow the name of its first move. */
function because(win: Win): Text {
  const loser = rivalName(win.winner);
  const names = win.cells.map(cellName);
  const [all, any, [lower, upper]] = [allOf(names), oneOf(names), names];
  switch (win.idea) {
    case 'double-threat':
      return t(`it threatens ${all.en} at once`, `minaccia insieme ${all.it}`);
    case 'stacked-threats':
      return t(
        `it threatens ${lower}, and a block there opens ${upper}`,
        `minaccia ${lower}, e bloccare lì apre ${upper}`,
      );
    case 'forcing-line': {
      const later = allOf(win.discs.slice(1, -1).map(cellName));
      return t(
        `it goes on threatening with ${later.en}, until ${loser.en} cannot stop both ${lower} and ${upper}`,
        `continua a minacciare con ${later.it}, finché il ${loser.it} non riesce a fermare sia ${lower} sia ${upper}`,
      );
    }
    case 'trap':
      return trap(win);
    case 'no-safe-move':
      return t(
        `${loser.en} runs out of safe cells first, and must play under the threat at ${any.en}`,
        `il ${loser.it} finisce per primo le caselle sicure, e deve giocare sotto la minaccia in ${any.it}`,
      );
    case 'odd-threat':
      return ownRow(win, t('odd', 'dispari'));
    case 'even-threat':
      return ownRow(win, t('even', 'pari'));
    case 'follow-up':
      return t(
        `from then on, answering in the same column gets ${all.en} for the four ${fourName(win.fours[0])}`,
        `da lì, rispondendo sempre nella stessa colonna, prende ${all.it} per la linea ${fourName(win.fours[0])}`,
      );
    case 'undercut':
      return t(
        `a threat at ${lower} undercuts ${loser.en}'s at ${upper}, and in the end ${loser.en} must play under it`,
        `una minaccia in ${lower} viene prima di quella del ${loser.it} in ${upper}, e alla fine il ${loser.it} dovrà giocarci sotto`,
      );
    case 'deep':
      return t(
        `it is far off, and takes ${win.length} perfect moves`,
        `la strada è lunga, e servono ${win.length} mosse perfette`,
      );
  }
}

/** A sentence that names the winner and the first move, and then says why. */
const explaining =
  (lead: (who: Text, first: string) => Text) =>
  (win: Win): Text =>
    join([lead(colorName(win.winner), cellName(win.first)), ': ', because(win), '.']);

export const winText = {
  wins: explaining((who, first) => t(`${who.en} wins with ${first}`, `Il ${who.it} vince con ${first}`)),
  allowed: explaining((who, first) =>
    t(`${who.en} now wins with ${first}`, `Ora il ${who.it} vince con ${first}`),
  ),
  /** These two only name the idea, which the review then shows on the board. */
  missed: (win: Win): Text =>
    t(
      `With ${cellName(win.first)}, ${colorName(win.winner).en} would win in ${win.length} moves, ${means(win).en}.`,
      `Con ${cellName(win.first)} il ${colorName(win.winner).it} vinceva in ${win.length} mosse, ${means(win).it}.`,
    ),
  gist: (win: Win): Text =>
    t(
      `${colorName(win.winner).en} can now win in ${win.length} moves, ${means(win).en}.`,
      `Ora il ${colorName(win.winner).it} può vincere in ${win.length} mosse, ${means(win).it}.`,
    ),
  stillWins: explaining((who, first) =>
    t(`Even so, ${who.en} wins with ${first}`, `Ma il ${who.it} vince lo stesso con ${first}`),
  ),
  /** For a defender who has found a better move than `wrong`. */
  avoided: (wrong: Cell, win: Win): Text =>
    explaining((who, first) =>
      t(
        `Had you played ${cellName(wrong)}, ${who.en} would win with ${first}`,
        `Dopo ${cellName(wrong)}, invece, il ${who.it} avrebbe vinto con ${first}`,
      ),
    )(win),
  wouldAllow: (wrong: Cell, win: Win): Text =>
    explaining((who, first) =>
      t(
        `After ${cellName(wrong)}, ${who.en} would win with ${first}`,
        `Dopo ${cellName(wrong)} il ${who.it} vincerebbe con ${first}`,
      ),
    )(win),
};

/** The means by which a game is won, worded to follow "wins". It names no cell, so it gives no move away. */
export function means({ idea, winner }: Pick<Win, 'idea' | 'winner'>): Text {
  const loser = rivalName(winner);
  const phrases: Record<Idea, Text> = {
    'double-threat': t('with two threats at once', 'con due minacce insieme'),
    'stacked-threats': t('with one threat on top of another', 'con due minacce sovrapposte'),
    'forcing-line': t('with one threat after another', "con una minaccia dopo l'altra"),
    trap: t('by preparing two threats', 'preparando due minacce'),
    'no-safe-move': t(
      `as ${loser.en} runs out of safe cells`,
      `perché il ${loser.it} finisce le caselle sicure`,
    ),
    'odd-threat': t('with a threat on an odd row', 'con una minaccia in riga dispari'),
    'even-threat': t('with a threat on an even row', 'con una minaccia in riga pari'),
    'follow-up': t('by answering in the same column', 'rispondendo nella stessa colonna'),
    undercut: t(`with a threat below ${loser.en}'s`, `con una minaccia sotto quella del ${loser.it}`),
    deep: t('but only with perfect play', 'ma solo con gioco perfetto'),
  };
  return phrases[idea];
}
