import { t, type Text } from '../basics';

export const playText = {
  notSaved: t('NOT SAVED: Ctrl-S saves elsewhere', 'NON SALVATA: Ctrl-S salva altrove'),

  pause: t('Pause', 'Pausa'),
  resume: t('Resume', 'Riprendi'),
  saveAndQuit: t('Save and quit', 'Salva ed esci'),
  quitWithoutSaving: t('Quit without saving', 'Esci senza salvare'),
  movesWouldGo: t(
    'What was played since the last save will be lost.',
    "Ciò che è stato giocato dall'ultimo salvataggio andrà perso.",
  ),
  gameWouldGo: t('This game will not be there to continue.', 'Questa partita non si potrà continuare.'),
  loseIt: t('Go on and lose it', 'Prosegui e perdila'),
  resign: t('Resign', 'Abbandona'),
  confirmResign: (name: string): Text =>
    t(`${name} gives up this game.`, `${name} abbandona questa partita.`),
  offerDraw: t('Offer a draw', 'Proponi il pareggio'),
  quit: t('Quit', 'Esci'),
  showInvite: t('Show the invite', "Mostra l'invito"),
  leave: t('Back to the menu', 'Torna al menu'),
  restart: t('Restart', 'Ricomincia'),
  confirmRestart: t('The moves played so far will be lost.', 'Le mosse giocate finora andranno perse.'),
  saveAndMenu: t('Save and go to the menu', 'Salva e torna al menu'),
  exportLegacy: t('Export as save.txt...', 'Esporta come save.txt...'),

  gameOver: t('Game over', 'Fine della partita'),
  perfect: t('A perfect game!', 'Partita perfetta!'),
  perfectWords: t('Nobody can do better!', 'Nessuno può fare di meglio!'),
  newBest: t('A new best score!', 'Nuovo record!'),
  seriesOver: t('The series is decided', 'La serie è decisa'),
  winsSeries: (name: string): Text => t(`${name} takes the series!`, `${name} vince la serie!`),
  newSeries: t('New series', 'Nuova serie'),
  endingHelp: t(
    'The game is over, and saved. The review shows where it was won or lost. In a rematch the other player starts.',
    "La partita è finita, ed è salvata. La revisione mostra dove è stata vinta o persa. Nella rivincita inizia l'altro giocatore.",
  ),
  resultStays: t(
    'The finished game keeps its result: this is a copy',
    'La partita finita tiene il suo risultato: questa è una copia',
  ),
  saveOrQuit: t('Save or quit...', 'Salva o esci...'),
  tally: t('Games won', 'Vittorie'),
  rematch: t('Rematch', 'Rivincita'),
  acceptRematch: t('Accept the rematch', 'Accetta la rivincita'),
  declineRematch: t('Decline it', 'Rifiuta'),
  playAgain: t('Play again', 'Gioca ancora'),
  review: t('Review the game', 'Rivedi la partita'),
  menu: t('Menu', 'Menu'),
  draws: (count: number): Text => t(`draws: ${count}`, `pareggi: ${count}`),

  retrying: t('Still trying', 'Continuo a provare'),
  linkUp: t('connected', 'collegato'),
  linkDown: t('not connected', 'non collegato'),
  chat: t('Chat', 'Chat'),
  yes: t('Yes', 'Sì'),
  no: t('No', 'No'),
};
