import { join, t, type Text } from '../basics';
import type { Change } from '../game';

const CHANGES: Partial<Record<Change, Text>> = {
  undo: t('Taken back', 'Mossa annullata'),
  rematch: t('A new game begins', 'Inizia una nuova partita'),
};

/** What only line mode says. */
export const lineText = {
  words: t(
    'Other commands: undo, redo, hint, why, resign, draw, save [FILE], help, quit.',
    'Altri comandi: annulla, ripeti, consiglio, perché, abbandona, pareggio, salva [FILE], aiuto, esci.',
  ),
  onlineWords: t(
    'Other commands: undo, draw, rematch, yes, no, resign, say TEXT, save [FILE], help, quit.',
    'Altri comandi: annulla, pareggio, rivincita, sì, no, abbandona, scrivi TESTO, salva [FILE], aiuto, esci.',
  ),
  questions: t('To be told again: board, last, clock.', 'Per risentire: griglia, ultima, orologio.'),
  onlineQuestions: t(
    'To be told again: board, last, clock, who. For the chat: mute, unmute.',
    'Per risentire: griglia, ultima, orologio, chi. Per la chat: silenzia, riattiva.',
  ),
  /** The Italian words that line mode takes as well. */
  italianCommands: new Map([
    ['annulla', 'undo'],
    ['ripeti', 'redo'],
    ['consiglio', 'hint'],
    ['perché', 'why'],
    ['perchè', 'why'],
    ["perche'", 'why'],
    ['perche', 'why'],
    ['abbandona', 'resign'],
    ['pareggio', 'draw'],
    ['patta', 'draw'],
    ['rivincita', 'rematch'],
    ['sì', 'yes'],
    ["si'", 'yes'],
    ['si', 'yes'],
    ['sfida', 'challenge'],
    ['accetta', 'accept'],
    ['rifiuta', 'decline'],
    ['ritira', 'withdraw'],
    ['apri', 'open'],
    ['prossima', 'next'],
    ['rivedi', 'review'],
    ['classifica', 'standings'],
    ['campionato', 'league'],
    ['sala', 'lobby'],
    ['scrivi', 'say'],
    ['griglia', 'board'],
    ['campo', 'board'],
    ['ultima', 'last'],
    ['orologio', 'clock'],
    ['chi', 'who'],
    ['silenzia', 'mute'],
    ['riattiva', 'unmute'],
    ['interrompi', 'abort'],
    ['ricorda', 'remember'],
    ['dimentica', 'forget'],
    ['chiavi', 'keys'],
    ['fuso', 'timezone'],
    ['aperte', 'playing'],
    ['notizie', 'news'],
    ['sfide', 'challenges'],
    ['soluzione', 'solution'],
    ['salva', 'save'],
    ['aiuto', 'help'],
    ['esci', 'quit'],
  ]),
  unknownWord: (word: string): Text =>
    t(
      `"${word}" is neither a move nor a command: type help`,
      `"${word}" non è una mossa né un comando: scrivi aiuto`,
      'unknown-command',
    ),
  insist: (warning: Text): Text =>
    join([
      warning,
      t(
        '. End the line with ! to play it anyway',
        '. Termina la riga con ! per giocarla lo stesso',
        'needs-force',
      ),
    ]),
  cpuWaits: t(
    'The game waits. Press Enter to ask the CPU again, or type quit.',
    'La partita aspetta. Premi Invio per richiedere la mossa alla CPU, o scrivi esci.',
  ),
  notUtf8: t('That line is not in UTF-8', 'Quella riga non è in UTF-8'),
  yesOrNo: t('Type yes or no', 'Rispondi sì o no'),
  changes: CHANGES,
  lastMove: (move: string, name: string): Text =>
    t(`Last move: ${move}, by ${name}`, `Ultima mossa: ${move}, di ${name}`),
  noLastMove: t('Nobody has moved yet', 'Nessuno ha ancora mosso'),
  noClock: t('This game has no clock', 'Questa partita non ha orologio', 'not-allowed'),
  linkTo: {
    up: (name: string): Text => t(`Connected to ${name}`, `Collegamento attivo con ${name}`),
    down: (name: string): Text => t(`No connection to ${name}`, `Nessun collegamento con ${name}`),
  },
  link: {
    up: t('Connected', 'Collegamento attivo'),
    down: t('The connection is down', 'Collegamento interrotto'),
  },
};
