// What to do next time, for each of the coach's reasons that a player can act on.
import { t, type Text } from '../../basics';

const spoilTheirRows = t(
  'Block a line that would leave them a threat for later.',
  'Blocca le linee che gli darebbero una minaccia per dopo.',
);
const buildOnYourRows = t(
  'A threat that cannot be played yet is worth making.',
  'Conviene fare anche una minaccia che non si può ancora giocare.',
);
const countSafeCells = t(
  'When few cells are left, count the safe ones first.',
  'Quando restano poche caselle, conta prima quelle sicure.',
);

export const ADVICE: Readonly<Record<string, Text | undefined>> = {
  'missed-win': t('Always look for a four of your own first.', 'Cerca sempre per prima cosa un tuo quattro.'),
  'missed-block': t(
    'After each of their moves, look where they could make four.',
    'Dopo ogni sua mossa, guarda dove può fare quattro.',
  ),
  'under-threat': t(
    'Before you drop a disc, look at the cell above it.',
    'Prima di giocare, guarda la casella di sopra.',
  ),
  'wasted-threat': t(
    'Leave the cell under your threat to them.',
    'Lascia a lui la casella sotto la tua minaccia.',
  ),
  'double-threat': t(
    'Before you move, check that no cell gives them two threats.',
    'Prima di muovere, controlla che nessuna casella gli dia due minacce.',
  ),
  'stacked-threats': t(
    'Watch for two of their lines that end one above the other.',
    "Attenzione a due sue linee che finiscono una sopra l'altra.",
  ),
  'forcing-line': t(
    'Follow their threats and your blocks to the end first.',
    'Segui prima fino in fondo le sue minacce e i tuoi blocchi.',
  ),
  trap: t(
    'Ask what they could do with two moves in a row.',
    'Chiediti che cosa farebbe lui con due mosse di fila.',
  ),
  'no-safe-move': countSafeCells,
  'odd-threat': spoilTheirRows,
  'even-threat': spoilTheirRows,
  undercut: t('Do not let them make a threat below yours.', 'Non lasciargli fare una minaccia sotto la tua.'),
  'follow-up': t(
    'See which cells they get by always playing on top of you.',
    'Guarda quali caselle prende giocando sempre sopra di te.',
  ),
  'missed-double-threat': t(
    'Look for a cell that makes two threats.',
    'Cerca una casella che faccia due minacce.',
  ),
  'missed-stacked-threats': t(
    'Look for a threat just under another of yours.',
    "Cerca una minaccia subito sotto un'altra delle tue.",
  ),
  'missed-forcing-line': t(
    'Try your threats one after another in your head.',
    "Prova a mente le tue minacce una dopo l'altra.",
  ),
  'missed-trap': t(
    'Ask what you could do with two moves in a row.',
    'Chiediti che cosa faresti con due mosse di fila.',
  ),
  'missed-no-safe-move': countSafeCells,
  'missed-odd-threat': buildOnYourRows,
  'missed-even-threat': buildOnYourRows,
  'missed-undercut': t('Look for a threat below theirs.', 'Cerca una minaccia sotto la sua.'),
  'missed-follow-up': t(
    'See which cells you get by always playing on top of them.',
    'Guarda quali caselle prendi giocando sempre sopra di lui.',
  ),
};

export const distantAdvice = {
  build: t('Add to a line that is hard to block.', 'Allunga una linea difficile da bloccare.'),
  spoil: t('Spoil a line before it has three discs.', 'Rovina una linea prima che abbia tre pedine.'),
  room: t(
    'When nothing is urgent, play where you have the most ways to make four.',
    'Se niente è urgente, gioca dove hai più modi di fare quattro.',
  ),
};

/** The reasons whose advice holds however far off the win is. */
export const WAITING = /odd-threat|even-threat|undercut|follow-up/;
