import { plural, t, type Text } from '../../basics';

/** What only the club's full screen says. */
export const screenText = {
  moreColumns: t('more columns', 'altre colonne'),
  howToDownload: t(
    'Use the buttons Download and Print, at the edge of this page.',
    'Usa i pulsanti Scarica e Stampa, sul bordo di questa pagina.',
  ),
  howToSave: t(
    'To save this as a file, run this line in another terminal of your own computer:',
    'Per salvarlo in un file, esegui questa riga in un altro terminale del tuo computer:',
  ),
  typeToFind: t('Type to find', 'Scrivi per cercare'),

  nothingFound: t('Nothing matches.', 'Nessun risultato.'),
  flood: t('Too much input at once', 'Troppo input in una volta'),
  account: t('Settings and password', 'Impostazioni e password'),
  changePassword: t('Change the password', 'Cambia la password'),
  askPassword: (shortest: number): Text =>
    t(
      `Type at least ${shortest} characters, or nothing to have one made up. Letter case and spaces do not matter.`,
      `Scrivi almeno ${shortest} caratteri, o niente per fartene creare una. Maiuscole e spazi non contano.`,
    ),
  remember: t('Remember this computer', 'Ricorda questo computer'),
  askRemember: t(
    'Then whoever uses this computer gets in as you, without a password. Say no at school, or on a computer that is not yours.',
    'Chiunque usi questo computer entrerà a nome tuo, senza password. Rispondi no a scuola, o su un computer non tuo.',
  ),
  dontRemember: t('No, ask for the password', 'No, chiedi la password'),
  keys: t('Remembered computers', 'Computer ricordati'),
  oldKeys: (count: number): Text =>
    t(
      `The club used to remember every computer on which you typed your password. Whoever uses one gets in as you. Computers remembered: ${count}.`,
      `Il circolo ricordava ogni computer su cui scrivevi la password. Chi ne usa uno entra a nome tuo. Computer ricordati: ${count}.`,
    ),
  showKeys: t('Show them', 'Mostrali'),
  forgetKey: t('Forget this key', 'Dimentica questa chiave'),
  forgetKeys: t('Forget them all', 'Dimenticali tutti'),
  timeZone: t('Time zone', 'Fuso orario'),
  askTimeZone: t(
    "The daily puzzle changes at its midnight. Type one like Europe/Rome, or nothing for the club's.",
    'Il problema del giorno cambia alla sua mezzanotte. Scrivine uno come Europe/Rome, o niente per quello del circolo.',
  ),
  save: t('save', 'salva'),

  whileAway: t('While you were away', "Mentre non c'eri"),
  goOn: t('go on', 'continua'),
  liveGameOn: t('Your live game is on', 'La tua partita dal vivo è in corso'),
  goToGame: t('Go to the game', 'Vai alla partita'),
  notYet: t('Not yet', 'Non ancora'),
  club: t('Club', 'Circolo'),
  lobby: t('Lobby', 'Sala'),
  welcome: (name: string): Text => t(`Welcome, ${name}`, `Ti diamo il benvenuto, ${name}`),
  noted: t('I have written it down', "L'ho annotata"),
  waitsForYou: t('For you', 'Per te'),
  playNow: t('Play now', 'Gioca ora'),
  more: (count: number): Text => t(`${count} more…`, `Ancora ${count}…`),
  nothingMore: t('There is nothing more.', "Non c'è altro."),
  find: t('find', 'cerca'),
  games: t('Games', 'Partite'),
  gamesNote: (own: number): Text =>
    t(
      own > 0 ? `${own} yours, archive` : 'watch, archive',
      own > 0 ? `${plural(own, 'tua', 'tue')}, archivio` : 'guarda, archivio',
    ),
  noGames: t('There are no games yet.', 'Non ci sono ancora partite.'),
  older: t('Older games…', 'Partite più vecchie…'),
  gameNumber: (id: string, names: readonly string[]): Text =>
    t(`Game ${id}: ${names.join(', ')}`, `Partita ${id}: ${names.join(', ')}`),
  openGame: t('Open the game', 'Apri la partita'),
  finalPosition: t('See how it ended', "Guarda com'è finita"),
  export: t('Take it home', 'Portala a casa'),
  exportKey: t('take home', 'porta a casa'),
  setResult: t('Set the result', 'Decidi il risultato'),
  asPlayed: t('Count it as it was played', "Contala com'è stata giocata"),
  void: t('Void the game', 'Invalida la partita'),
  confirmVoid: t(
    'It will count for no rating and in no table. If it is unfinished, it ends.',
    "Non conterà per l'Elo né in classifica. Se è in corso, finisce qui.",
  ),
  yourGames: t('Your games', 'Le tue partite'),
  toWatch: t('Games to watch', 'Partite da guardare'),
  finished: t('Finished games', 'Partite finite'),
  waiting: (count: number): Text => t(`next (${count})`, `altra (${count})`),
  yourRating: (rating: number): Text => t(`your club rating: ${rating}`, `il tuo Elo al circolo: ${rating}`),
  practice: t('CPU, puzzles, course', 'CPU, problemi, corso'),
  standings: t('Standings', 'Classifiche'),
  season: t('season', 'stagione'),
  settings: t('Settings', 'Impostazioni'),
  leaveClub: t(
    'You will leave the club until you log in again.',
    'Uscirai dal circolo fino al prossimo accesso.',
  ),
  gamesWait: t(
    'Your games wait for you, but their clocks run on.',
    'Le tue partite ti aspettano, ma i loro orologi vanno avanti.',
  ),
  lobbyHelp: [
    t(
      'Challenge any member, here or away. A game without a clock, or with days for each move, waits until you come back, and you can have many at once.',
      'Sfida un socio, presente o no. Una partita senza orologio, o con giorni per mossa, aspetta il tuo ritorno, e puoi averne molte insieme.',
    ),
    t(
      "While you wait, each game's own menu has the CPU, the puzzles and the course. Esc comes back here.",
      "Nell'attesa, il menu di ogni gioco ha la CPU, i problemi e il corso. Esc riporta qui.",
    ),
  ],
  challengeSomeone: t('Find or challenge a member', 'Cerca o sfida un socio'),
  challenge: (name: string): Text => t(`Challenge ${name}`, `Sfida ${name}`),
  challengeAnyone: t('Challenge anyone', 'Sfida chiunque'),
  challengeThem: t('Challenge', 'Sfida'),
  whoeverAccepts: t('whoever accepts', 'chi accetta'),
  counts: t('Counts for the rating', "Vale per l'Elo"),
  isRated: t('yes', 'sì'),
  isCasual: t('no: casual', 'no: amichevole'),
  watch: t('Watch their game', 'Guarda la partita'),
  yourPage: t('your page', 'la tua pagina'),
  accept: t('Accept', 'Accetta'),
  decline: t('Decline', 'Rifiuta'),
  later: t('Decide later', 'Decidi dopo'),
  withdraw: t('Withdraw the challenge', 'Ritira la sfida'),
  notAtBoard: (name: string): Text => t(`${name} is not at the board`, `${name} non è al tavolo`),

  organise: t('Organise', 'Gestisci'),
  members: t('Members', 'Soci'),
  announcement: t('Announcement', 'Annuncio'),
  announce: t('Make an announcement', 'Fai un annuncio'),
  askAnnouncement: t(
    'Everyone sees it at once, and it stays in the lobby until you clear it.',
    'Tutti lo vedono subito, e resta in sala finché non lo togli.',
  ),
  clearAnnouncement: t('Clear the announcement', "Togli l'annuncio"),
  joining: t('Joining by code', 'Ingresso col codice'),
  codeIs: (code: string, link?: string): Text =>
    link
      ? t(
          `Newcomers join at ${link} with the code ${code}`,
          `I nuovi soci entrano da ${link} col codice ${code}`,
        )
      : t(`Newcomers join with the code ${code}`, `I nuovi soci entrano col codice ${code}`),
  switchJoining: { on: t('Switch it on', 'Attivalo'), off: t('Switch it off', 'Disattivalo') },
  newSeason: t('Start a new season', 'Inizia una nuova stagione'),
  rename: t('Rename', 'Rinomina'),
  opponent: t('opponent', 'avversario'),
  voidAll: t('Void their games', 'Invalida le partite'),
  restore: t('Restore', 'Ripristina'),
  erase: t('Erase for good', 'Cancella per sempre'),
  promote: t('Make an organiser', 'Rendi organizzatore'),
  demote: t('No longer organiser', 'Non più organizzatore'),
  confirmPromote: (name: string): Text =>
    t(`${name} will be able to do all that you can.`, `${name} potrà fare tutto ciò che puoi fare tu.`),
  resetPassword: t('Reset the password', 'Cambia la password'),
  confirmReset: (name: string): Text =>
    t(
      `The password and the keys of ${name} will stop working.`,
      `La password e le chiavi di ${name} smetteranno di funzionare.`,
    ),
  remove: t('Remove', 'Togli dal circolo'),

  changeCode: t("Change the club's code", 'Cambia il codice del circolo'),
  confirmNewCode: t(
    'The old code will let nobody in. Members keep their passwords.',
    'Il vecchio codice non farà più entrare. I soci tengono le loro password.',
  ),
};
