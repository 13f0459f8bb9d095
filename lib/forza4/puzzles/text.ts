import { join, plural, t, type Text } from '../../basics';
import type { Goal } from '../../game';
import type { Four } from '../coach/fours';
import {
  allOf,
  cellName,
  colorName,
  either,
  fourName,
  ideaNames,
  oneOf,
  plainNames,
  rivalName,
} from '../coach/text';
import type { Win } from '../coach/win';
import { means } from '../coach/win-text';
import type { Cell, Color, Column } from '../rules';

export const themeNames: Readonly<Record<string, Text>> = {
  ...plainNames,
  ...ideaNames,
  'stop-double-threat': t('Stop a double threat', 'Ferma la doppia minaccia'),
  'stop-stacked-threats': t('Stop stacked threats', 'Ferma le sovrapposte'),
  'stop-forcing-line': t('Stop a forcing line', 'Ferma la sequenza'),
  'stop-trap': t('Stop a trap', 'Ferma la trappola'),
  'stop-attack': t('Stop an attack', "Ferma l'attacco"),
  'stop-no-safe-move': t('Keep a safe cell', 'Tieni una casella sicura'),
  'stop-odd-threat': t('Stop an odd threat', 'Ferma la minaccia dispari'),
  'stop-even-threat': t('Stop an even threat', 'Ferma la minaccia pari'),
  'stop-waiting-threat': t('Spoil a plan', 'Rovina il piano'),
  'stop-undercut': t('Stop an undercut', 'Ferma la minaccia bassa'),
  'stop-endgame': t('Defend an ending', 'Difendi il finale'),
  'won-position': t('Win a won game', 'Vinci la partita vinta'),
  'drawn-position': t('Hold a drawn game', 'Tieni il pareggio'),
};

/** A sentence that begins with `lead`, and then says by what means the game is won. */
const withMeans =
  (lead: (who: Text, moves: number) => Text) =>
  (win: Win): Text =>
    join([lead(colorName(win.winner), win.length), ' ', means(win), '.']);

const afterReply =
  (en: string, it: string) =>
  (color: Color, reply: Cell): Text =>
    t(
      `${colorName(color).en} answers at ${cellName(reply)}, ${en}.`,
      `Il ${colorName(color).it} risponde in ${cellName(reply)}, ${it}.`,
    );

function task(color: Color, { kind, target }: Goal): Text {
  const rival = rivalName(color);
  const tasks: Record<string, Text> = {
    win: t(`win in ${target} moves`, `vinci in ${target} mosse`),
    hold: t('find the only move that does not lose', "trova l'unica mossa che non perde"),
    'keep-win': t('find a move that keeps the win', 'trova una mossa che mantiene la vittoria'),
    'keep-draw': t('find a move that holds the draw', 'trova una mossa che tiene il pareggio'),
    four: t('make four in a row', 'fai quattro in fila'),
    safe: t('find a move that does not lose at once', 'trova una mossa che non perde subito'),
    stop: t(
      `stop ${rival.en} from winning in ${target} moves`,
      `impedisci al ${rival.it} di vincere in ${target} mosse`,
    ),
    'play-win': t('you can win, so play the game to its end', 'puoi vincere, gioca la partita fino in fondo'),
    'play-draw': t('hold the draw to the end of the game', 'tieni il pareggio fino alla fine della partita'),
  };
  return tasks[kind];
}

export const puzzleText = {
  goal: (color: Color, goal: Goal): Text =>
    t(
      `${colorName(color).en} to play: ${task(color, goal).en}.`,
      `Muove il ${colorName(color).it}: ${task(color, goal).it}.`,
    ),

  onlyDraws: afterReply('and it is only a draw', 'ed è solo un pareggio'),
  winIsGone: afterReply('and the win is gone', 'e la vittoria è sfumata'),
  throwsWin: t('That throws the win away.', 'Butti via la vittoria.'),
  throwsDraw: t('That throws the draw away.', 'Butti via il pareggio.'),
  playedWin: t('You kept the win with every move.', 'Hai tenuto la vittoria a ogni mossa.'),
  playedDraw: (rival: Color): Text =>
    t(
      `It is a draw: you never gave ${colorName(rival).en} a chance.`,
      `È pareggio: non hai mai dato un'occasione al ${colorName(rival).it}.`,
    ),
  stopped: t('That does not lose at once.', 'Così non perdi subito.'),
  keepsClosed: (cell: Cell, rival: Color): Text =>
    t(
      `${colorName(rival).en} needs ${cellName(cell)}, and you have not played under it.`,
      `Al ${colorName(rival).it} serve ${cellName(cell)}, e non ci hai giocato sotto.`,
    ),
  stillLost: (rival: Color, moves: number): Text =>
    t(
      `${colorName(rival).en} can still win, but now needs ${moves} moves.`,
      `Il ${colorName(rival).it} può ancora vincere, ma ora gli servono ${moves} mosse.`,
    ),
  ways: (cell: Cell, count: number): Text =>
    t(
      `At ${cellName(cell)} a disc has ${plural(count, 'way', 'ways')} to make four.`,
      `In ${cellName(cell)} una pedina ha ${plural(count, 'modo', 'modi')} di fare quattro.`,
    ),
  moreWays: t('Another cell has more.', "Un'altra casella ne ha di più."),
  mostWays: t('No other move has more.', "Nessun'altra mossa ne ha di più."),
  slowerWin: t(
    'That keeps the win, though there is a faster one.',
    "La vittoria resta, anche se ce n'è una più rapida.",
  ),
  missed: withMeans((who) => t(`${who.en} could have won`, `Il ${who.it} poteva vincere`)),
  won: withMeans((who) => t(`The idea: ${who.en} wins`, `L'idea: il ${who.it} vince`)),
  keptOut(color: Color, threats: readonly Cell[]): Text {
    const where = oneOf(threats.map(cellName));
    return t(
      `Safe. A disc under ${where.en} would let ${colorName(color).en} make four.`,
      `Al sicuro. Con una pedina sotto ${where.it}, il ${colorName(color).it} farebbe quattro.`,
    );
  },

  winInOne: (who: Text): Text =>
    t(`${who.en} can win with this move.`, `Il ${who.it} può vincere con questa mossa.`),
  lookAtThreats: (who: Text): Text =>
    t(
      `Look for the cells where ${who.en} would make four.`,
      `Cerca le caselle in cui il ${who.it} farebbe quattro.`,
    ),
  canWin: withMeans((who, moves) =>
    t(`${who.en} can win in ${moves} moves`, `Il ${who.it} vince in ${moves} mosse`),
  ),
  danger: withMeans((who) => t(`A wrong move can let ${who.en} win`, `Se sbagli il ${who.it} può vincere`)),
  theirWish: (who: Text): Text =>
    t(`Where would ${who.en} like to play?`, `Dove vorrebbe giocare il ${who.it}?`),
  needs(color: Color, fours: readonly Four[]): Text {
    const [who, names] = [colorName(color), allOf(fours.map(fourName))];
    return fours.length === 1
      ? t(`${who.en} is counting on the four ${names.en}.`, `Il ${who.it} conta sulla linea ${names.it}.`)
      : t(`${who.en} is counting on the fours ${names.en}.`, `Il ${who.it} conta sulle linee ${names.it}.`);
  },
  anyColumn: t('No move can go wrong here.', 'Qui nessuna mossa è sbagliata.'),
  lookAt(cells: readonly Cell[]): Text {
    const where = allOf(cells.map(cellName));
    return t(`Look at ${where.en}.`, `Guarda ${where.it}.`);
  },
  oneOf: (columns: readonly Column[]): Text =>
    t(`It is column ${either(columns).en}.`, `È la colonna ${either(columns).it}.`),
};
