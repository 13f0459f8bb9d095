import { join, t, type Text } from './text';

export const playText = {
  thinking: (name: string): Text => t(`${name} is thinking`, `${name} sta pensando`),
  findingHint: t('Looking for the best move', 'Cerco la mossa migliore'),
  hint: (move: string): Text => t(`Hint: ${move}`, `Consiglio: ${move}`),
  paused: t('Paused', 'In pausa'),
  notSaved: t('NOT SAVED: Ctrl-S saves elsewhere', 'NON SALVATA: Ctrl-S salva altrove'),

  areYouSure: t('Are you sure?', 'Confermi?'),
  goBack: t('Go back', 'Torna indietro'),
  dropAnyway: t('Drop it anyway', 'Gioca lo stesso'),

  pause: t('Pause', 'Pausa'),
  resume: t('Resume', 'Riprendi'),
  saveAndQuit: t('Save and quit', 'Salva ed esci'),
  quitWithoutSaving: t('Quit without saving', 'Esci senza salvare'),
  saveAndMenu: t('Save and go to the menu', 'Salva e torna al menu'),
  saveAs: t('Save to a file...', 'Salva in un file...'),
  exportLegacy: t('Export as save.txt...', 'Esporta come save.txt...'),
  fileName: t('File to write:', 'File da scrivere:'),
  confirmReplace: (file: string): Text =>
    t(`${file} exists. Replace it?`, `${file} esiste già. Sostituirlo?`),
  replace: t('Replace it', 'Sostituisci'),

  gameOver: t('Game over', 'Fine della partita'),
  tally: t('Games won', 'Vittorie'),
  rematch: t('Rematch', 'Rivincita'),
  playAgain: t('Play again', 'Gioca ancora'),
  review: t('Review the game', 'Rivedi la partita'),
  menu: t('Menu', 'Menu'),
  draws: (count: number): Text => t(`draws: ${count}`, `pareggi: ${count}`),

  reviewTitle: t('Review', 'Analisi'),
  replay: t('Replay', 'Replay'),
  position: (played: number, total: number): Text =>
    t(`Move ${played} of ${total}`, `Mossa ${played} di ${total}`),
  noMoreMistakes: t('No more mistakes that way', 'Nessun altro errore da quella parte'),

  lineHelp: t(
    'Other commands: undo, redo, hint, save [FILE], help, quit.',
    'Altri comandi: annulla, ripeti, consiglio, salva [FILE], aiuto, esci.',
  ),
  /** The Italian words that line mode takes as well. */
  italianCommands: new Map([
    ['annulla', 'undo'],
    ['ripeti', 'redo'],
    ['consiglio', 'hint'],
    ['salva', 'save'],
    ['aiuto', 'help'],
    ['esci', 'quit'],
  ]),
  unknownWord: (word: string): Text =>
    t(
      `"${word}" is neither a move nor a command: type help`,
      `"${word}" non è una mossa né un comando: scrivi aiuto`,
    ),
  insist: (warning: Text): Text =>
    join([
      warning,
      t('. End the line with ! to play it anyway', '. Termina la riga con ! per giocarla lo stesso'),
    ]),
};
