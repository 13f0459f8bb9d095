import { t, type Text } from '../../basics';

/** What only the club's full screen says. */
export const screenText = {
  moreColumns: t('more columns', 'altre colonne'),
  howToSave: t(
    'To save this as a file, run this line in another terminal of your own computer:',
    'Per salvarlo in un file, esegui questa riga in un altro terminale del tuo computer:',
  ),
  typeToFind: t('Type to find', 'Scrivi per cercare'),
  finding: (sought: string): Text => t(`Find: ${sought}`, `Cerca: ${sought}`),
  nothingFound: t('Nothing has those letters.', 'Niente contiene quelle lettere.'),
  flood: t('Too much input at once', 'Troppo input in una volta'),
  account: t('Password, keys, time zone', 'Password, chiavi, fuso orario'),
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
  away: t('Away', 'Assenti'),
  whileAway: t('While you were away', "Mentre non c'eri"),
  goOn: t('go on', 'continua'),
  liveGameOn: t('Your live game is on', 'La tua partita dal vivo è in corso'),
  goToGame: t('Go to the game', 'Vai alla partita'),
  notYet: t('Not yet', 'Non ancora'),
  club: t('Club', 'Circolo'),
  lobby: t('Lobby', 'Sala'),
  welcome: (name: string): Text => t(`Welcome, ${name}`, `Ti diamo il benvenuto, ${name}`),
  noted: t('I have written it down', "L'ho annotata"),
  isHere: t('here', "c'è"),
  isAway: t('away', "non c'è"),
  yourGames: t('Your games', 'Le tue partite'),
  toWatch: t('Games to watch', 'Partite da guardare'),
  finished: t('Your finished games', 'Le tue partite finite'),
  inLeague: t('league', 'camp.'),
  waiting: (count: number): Text => t(`next (${count})`, `altra (${count})`),
  yourRating: (rating: number): Text => t(`your club rating: ${rating}`, `il tuo Elo al circolo: ${rating}`),
  practice: t('CPU, puzzles, course', 'CPU, problemi, corso'),
  standings: t('Standings and league', 'Classifiche e campionato'),
  leagueOf: (game: string, isRunning: boolean): Text =>
    isRunning
      ? t(`League: ${game}`, `Campionato: ${game}`)
      : t(`League: ${game}, over`, `Campionato: ${game}, concluso`),
  settings: t('Settings', 'Impostazioni'),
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
  challengeSomeone: t('Challenge a member', 'Sfida un socio'),
  challenge: (name: string): Text => t(`Challenge ${name}`, `Sfida ${name}`),
  nobodyElse: t('You are the only member so far.', "Per ora sei l'unico socio."),
  accept: t('Accept', 'Accetta'),
  decline: t('Decline', 'Rifiuta'),
  later: t('Decide later', 'Decidi dopo'),
  withdraw: t('Withdraw the challenge', 'Ritira la sfida'),
  notAtBoard: (name: string): Text => t(`${name} is not at the board`, `${name} non è al tavolo`),
  confirmLeague: (members: number): Text =>
    t(
      `All ${members} members will play, here or away: ${members * (members - 1)} games.`,
      `Giocheranno tutti i ${members} soci, presenti o no: ${members * (members - 1)} partite.`,
    ),
  organise: t('Organise', 'Gestisci'),
  members: t('Members', 'Soci'),
  startLeague: t('Start a league', 'Avvia un campionato'),
  endLeague: t('End the league', 'Chiudi il campionato'),
  confirmEndLeague: t(
    'The table stays as it is. Games that have begun go on outside the league, and the others are dropped.',
    "La classifica resta com'è. Le partite iniziate continuano fuori dal campionato, e le altre vengono tolte.",
  ),
  silence: t('Silence in the chat', 'Togli la parola'),
  unsilence: t('Let chat again', 'Ridai la parola'),
  resetPassword: t('Reset the password', 'Cambia la password'),
  confirmReset: (name: string): Text =>
    t(
      `The password and the keys of ${name} will stop working.`,
      `La password e le chiavi di ${name} smetteranno di funzionare.`,
    ),
  remove: t('Remove from the club', 'Togli dal circolo'),
  confirmRemove: (name: string): Text =>
    t(
      `${name} loses the games under way, and cannot come back under that name.`,
      `${name} perde le partite in corso, e non può tornare con quel nome.`,
    ),
  changeCode: t("Change the club's code", 'Cambia il codice del circolo'),
  confirmNewCode: t(
    'The old code will let nobody in. Members keep their passwords.',
    'Il vecchio codice non farà più entrare. I soci tengono le loro password.',
  ),
};
