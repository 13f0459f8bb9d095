import { plural, t, type Text, type Wording } from '../basics';
import { quote } from '../online/link/text';

/** Every message of the club. */
export const clubText = {
  // For whoever runs it.
  invitation: (addresses: readonly string[], port: number, code: string, fingerprint: string): Wording[] => [
    t('Send this to the members:', 'Manda questo ai soci:'),
    '',
    ...addresses.map((address) =>
      t(`  ssh -p ${port} YOURNAME@${address}`, `  ssh -p ${port} TUONOME@${address}`),
    ),
    t(
      `  Choose your name. The first time, the password is ${code}`,
      `  Scegli il tuo nome. La prima volta la password è ${code}`,
    ),
    t(`  ssh will show this fingerprint: ${fingerprint}`, `  ssh mostrerà questa impronta: ${fingerprint}`),
    '',
  ],
  noOrganiser: t(
    'Nobody can start a league or manage members: name someone with --organiser MEMBER',
    'Nessuno può avviare un campionato o gestire i soci: nomina qualcuno con --organiser SOCIO',
  ),
  organiserCode: (names: readonly string[], code: string): Text =>
    t(
      `Keep this to yourself. The first password of ${names.join(', ')}, as an organiser, is ${code}`,
      `Questo tienilo per te. La prima password di ${names.join(', ')}, da organizzatore, è ${code}`,
    ),
  origin: {
    made: (folder: string): Text => t(`Made a NEW club in ${folder}`, `Creato un NUOVO circolo in ${folder}`),
    opened: (folder: string, members: number): Text =>
      t(
        `Opened the club in ${folder}, with ${plural(members, 'member', 'members')}`,
        `Aperto il circolo in ${folder}, con ${plural(members, 'socio', 'soci')}`,
      ),
    migrated: (folder: string, members: number): Text =>
      t(
        `Opened the club in ${folder}, with ${plural(members, 'member', 'members')}. It is now in club.db; its old files are in version-1, which you may delete`,
        `Aperto il circolo in ${folder}, con ${plural(members, 'socio', 'soci')}. Ora sta in club.db; i vecchi file sono in version-1, che puoi eliminare`,
      ),
  },
  jobsGoAlone: (jobs: readonly string[]): Text =>
    t(
      `--${jobs.join(', --')} start no club, and take no --listen, --name or --organiser`,
      `--${jobs.join(', --')} non avviano il circolo, e non accettano --listen, --name o --organiser`,
    ),
  noDatabase: t(
    'it has no club.db: check the path, or after an upgrade start the club once',
    'non contiene club.db: controlla il percorso, o dopo un aggiornamento avvia il circolo una volta',
  ),
  noAnswer: t(
    'The club has stopped, or is suspended: try again',
    'Il circolo si è fermato, o è sospeso: riprova',
  ),
  backupExists: t('it is not empty: name a new folder', 'non è vuota: indica una cartella nuova'),
  copyDamaged: t('the copy is damaged: check both disks', 'la copia è danneggiata: controlla i due dischi'),
  backedUp: (folder: string): Text => t(`Backed up to ${folder}`, `Copia salvata in ${folder}`),
  notAnOrganiser: (name: string): Text =>
    t(`${quote(name)} is not an organiser`, `${quote(name)} non è un organizzatore`),
  longClubName: (limit: number): Text =>
    t(
      `A club's name has at most ${limit} characters`,
      `Il nome del circolo ha al massimo ${limit} caratteri`,
    ),

  // Coming and going.
  badName: (limit: number): Text =>
    t(
      `A name starts with a letter, has up to ${limit} Latin letters, digits and . _ -, and is not a word like CPU or club`,
      `Un nome inizia con una lettera, ha fino a ${limit} tra lettere latine, cifre e . _ -, e non è una parola come CPU o circolo`,
    ),
  placeholderName: (word: string): Text =>
    t(`Put a name of your own in the place of ${word}`, `Metti un nome tuo al posto di ${word}`),
  nameTaken: (name: string): Text =>
    t(
      `The name ${name} is taken. If it is yours, use your own password; if not, choose another`,
      `Il nome ${name} è già preso. Se è il tuo, usa la tua password; se no, scegline un altro`,
      'name-taken',
    ),
  nameTooLike: (name: string): Text =>
    t(
      `That name looks like ${name}: choose another`,
      `Quel nome somiglia a ${name}: scegline un altro`,
      'name-taken',
    ),
  notTheClubsCode: t(
    "That is not the club's code. The organiser's code opens only the organiser's name",
    "Non è il codice del circolo. Il codice dell'organizzatore apre solo il suo nome",
    'not-allowed',
  ),
  loginOutdated: t(
    'Your password or your keys have just changed',
    'La tua password o le tue chiavi sono appena cambiate',
    'not-allowed',
  ),
  clubFull: t('The club takes no more members', 'Il circolo non accetta altri soci'),
  tooBusy: t('The club is full right now: try again later', 'Il circolo ora è pieno: riprova più tardi'),
  tooManyConnections: t(
    'A newer connection of yours has taken the place of this one',
    'Una tua connessione più recente ha preso il posto di questa',
  ),
  closing: t('The club is closing. Your games are saved', 'Il circolo chiude. Le tue partite sono salvate'),
  youWereRemoved: t('An organiser has removed you from the club', 'Un organizzatore ti ha tolto dal circolo'),
  passwordWasReset: t(
    'An organiser has reset your password: ask them for the new one',
    'Un organizzatore ha cambiato la tua password: chiedigli quella nuova',
  ),
  wentWrong: t(
    'Something went wrong. Your games are saved: please come back',
    'Qualcosa è andato storto. Le tue partite sono salvate: rientra pure',
  ),
  flood: t('Too much input at once', 'Troppo input in una volta'),
  yourPassword: (password: string): Text =>
    t(
      `Your own password is ${password}. Write it down: you need it whenever ssh asks, since the club's code no longer opens your name.`,
      `La tua password è ${password}. Annotala: ti serve ogni volta che ssh la chiede, perché il codice del circolo non apre più il tuo nome.`,
    ),

  // A member's account.
  account: t('Password, keys, time zone', 'Password, chiavi, fuso orario'),
  changePassword: t('Change the password', 'Cambia la password'),
  askPassword: (shortest: number): Text =>
    t(
      `Type at least ${shortest} characters, or nothing to have one made up. Letter case and spaces do not matter.`,
      `Scrivi almeno ${shortest} caratteri, o niente per fartene creare una. Maiuscole e spazi non contano.`,
    ),
  shortPassword: (shortest: number): Text =>
    t(
      `A password has at least ${shortest} characters, besides spaces and hyphens`,
      `Una password ha almeno ${shortest} caratteri, oltre a spazi e trattini`,
    ),
  passwordIsCode: t(
    "Others know the club's code: choose another password",
    "Altri conoscono il codice del circolo: scegli un'altra password",
  ),
  passwordChanged: t('Your password is changed', 'La tua password è cambiata'),
  remember: t('Remember this computer', 'Ricorda questo computer'),
  askRemember: t(
    'Then whoever uses this computer gets in as you, without a password. Say no at school, or on a computer that is not yours.',
    'Chiunque usi questo computer entrerà a nome tuo, senza password. Rispondi no a scuola, o su un computer non tuo.',
  ),
  dontRemember: t('No, ask for the password', 'No, chiedi la password'),
  remembered: t('This computer now gets in without a password', 'Ora questo computer entra senza password'),
  noKey: t(
    'This computer has shown no SSH key: make one with ssh-keygen, and come back',
    'Questo computer non ha mostrato una chiave SSH: creane una con ssh-keygen, e rientra',
    'not-now',
  ),
  tooManyKeys: (limit: number): Text =>
    t(`You have ${limit} keys: forget one first`, `Hai ${limit} chiavi: prima dimenticane una`, 'limit'),
  keys: t('Remembered computers', 'Computer ricordati'),
  keysLetIn: t(
    'The computers with these keys get in as you, without a password:',
    'I computer con queste chiavi entrano a nome tuo, senza password:',
  ),
  oldKeys: (count: number): Text =>
    t(
      `The club used to remember every computer on which you typed your password. Whoever uses one gets in as you. Computers remembered: ${count}.`,
      `Il circolo ricordava ogni computer su cui scrivevi la password. Chi ne usa uno entra a nome tuo. Computer ricordati: ${count}.`,
    ),
  noKeys: t('No computer is remembered.', 'Nessun computer è ricordato.'),
  thisComputer: t('this computer', 'questo computer'),
  unasked: t('stored unasked', 'non richiesta'),
  showKeys: t('Show them', 'Mostrali'),
  forgetKey: t('Forget this key', 'Dimentica questa chiave'),
  forgetKeys: t('Forget them all', 'Dimenticali tutti'),
  timeZone: t('Time zone', 'Fuso orario'),
  askTimeZone: t(
    "The daily puzzle changes at its midnight. Type one like Europe/Rome, or nothing for the club's.",
    'Il problema del giorno cambia alla sua mezzanotte. Scrivine uno come Europe/Rome, o niente per quello del circolo.',
  ),
  timeZoneIs: (zone?: string): Text =>
    zone
      ? t(`Your time zone is ${zone}`, `Il tuo fuso orario è ${zone}`)
      : t('You have chosen no time zone', 'Non hai scelto un fuso orario'),
  save: t('save', 'salva'),

  // Refusals.
  noSuchMember: (name: string): Text =>
    t(`There is no member ${quote(name)}`, `Non c'è nessun socio ${quote(name)}`, 'not-found'),
  noSuchGame: (id: string): Text =>
    t(`There is no game ${quote(id)}`, `Non c'è nessuna partita ${quote(id)}`, 'not-found'),
  whichGame: (games: readonly string[]): Text =>
    t(`Name the game: ${games.join(' or ')}`, `Indica il gioco: ${games.join(' o ')}`),
  notYourself: t('Name a member other than yourself', 'Indica un socio diverso da te'),
  noChallenge: (from: string, to: string): Text =>
    t(`${from} has not challenged ${to}`, `${from} non ha sfidato ${to}`, 'not-found'),
  termsAre: (name: string): Text =>
    t(`The challenge of ${name} is now: `, `La sfida di ${name} ora è: `, 'other-terms'),
  acceptAgain: t('. Accept again to play it', '. Accetta di nuovo per giocarla'),
  tooManyChallenges: (limit: number): Text =>
    t(
      `You have ${limit} open challenges: withdraw one first`,
      `Hai ${limit} sfide aperte: prima ritirane una`,
      'limit',
    ),
  tooManyGames: (limit: number): Text =>
    t(
      `The club holds at most ${limit} unfinished games`,
      `Il circolo tiene al massimo ${limit} partite in corso`,
      'limit',
    ),
  memberHasTooMany: (name: string, limit: number): Text =>
    t(`${name} has ${limit} unfinished games already`, `${name} ha già ${limit} partite in corso`, 'limit'),
  mustBeHere: (name: string): Text =>
    t(
      `${name} is away, and a game with a clock of minutes needs you both here`,
      `${name} non c'è, e per una partita a minuti dovete esserci entrambi`,
      'not-now',
    ),
  inLiveGame: (name: string): Text =>
    t(
      `${name} is already in a game with a clock of minutes`,
      `${name} sta già giocando una partita a minuti`,
      'not-now',
    ),
  notBegun: t(
    'This game begins when both players are here and free',
    'Questa partita inizia quando i due giocatori sono presenti e liberi',
    'not-now',
  ),
  tooLateToAbort: t(
    'Both have moved, so the game counts: resign, or offer a draw',
    'Avete mosso entrambi, quindi la partita conta: abbandona, o proponi il pareggio',
    'not-now',
  ),
  tooEarlyToDraw: t(
    'A draw can be agreed only once both have moved',
    'Si può pareggiare solo dopo una mossa a testa',
    'not-now',
  ),
  noHelpWhileLive: t(
    'There is no CPU, hint or analysis until your live game is over',
    'Niente CPU, consigli o analisi finché la tua partita dal vivo non è finita',
    'no-help',
  ),
  noHelpWith: (id: string): Text =>
    t(
      `There is no CPU, hint or analysis for this position since it is that of your game ${id}`,
      `Niente CPU, consigli o analisi per questa posizione, perché è quella della tua partita ${id}`,
      'no-help',
    ),
  rematchPlayed: (id: string): Text =>
    t(`The rematch exists already, as game ${id}`, `La rivincita esiste già: è la partita ${id}`, 'not-now'),
  noneWaiting: t(
    'No other game is waiting for your move',
    "Nessun'altra partita aspetta una tua mossa",
    'not-found',
  ),
  onlyOrganisers: t('Only an organiser can do that', 'Può farlo solo un organizzatore', 'not-allowed'),
  leagueRunning: t(
    'A league is running: end it first',
    "C'è un campionato in corso: prima chiudilo",
    'not-now',
  ),
  noLeagueRunning: t('No league is running', "Non c'è un campionato in corso", 'not-now'),
  leagueSize: (most: number): Text =>
    t(`A league is for 2 to ${most} members`, `Un campionato va da 2 a ${most} soci`, 'limit'),

  // Clocks, and how games end.
  clocksWait: t(
    'The clocks wait until both players are back, for up to five minutes',
    'Gli orologi aspettano il ritorno dei due giocatori, fino a cinque minuti',
  ),
  clocksRun: t('The clocks are running again', 'Gli orologi sono ripartiti'),
  storesAgain: t(
    'The club can store moves again: play yours',
    'Il circolo può di nuovo salvare le mosse: gioca la tua',
  ),
  firstMoveWithin: (time: Text, isForfeited: boolean): Text =>
    t(
      `Without a move within ${time.en}, the game is ${isForfeited ? 'forfeited' : 'called off'}`,
      `Senza una mossa entro ${time.it}, la partita è ${isForfeited ? 'persa a tavolino' : 'annullata'}`,
    ),
  youWon: t('You won', 'Hai vinto'),
  youLost: t('You lost', 'Hai perso'),
  onTime: t('on time', 'per tempo'),
  byResignation: t('by resignation', 'per abbandono'),
  byForfeit: t('by forfeit', 'a tavolino'),
  drawn: t('A draw', 'Pareggio'),
  calledOff: t('Called off', 'Partita annullata'),
  leagueEnded: (game: string): Text => t(`The ${game} league is over`, `Il campionato di ${game} è finito`),

  // The lobby.
  live: t('live', 'dal vivo'),
  waitsForBoth: t('not begun', 'in attesa'),
  noClock: t('no clock', 'senza orologio'),
  randomStart: t('random start', 'inizio a sorte'),
  starts: (name: string): Text => t(`${name} starts`, `inizia ${name}`),

  away: t('Away', 'Assenti'),
  yourTurn: t('your turn', 'tocca a te'),
  done: t('Done', 'Fatto'),
  challengesYou: (name: string): Text => t(`${name} challenges you`, `${name} ti sfida`),
  challengeSent: (name: string): Text =>
    t(`Your challenge is waiting for ${name}`, `La tua sfida aspetta ${name}`),
  declined: (name: string): Text =>
    t(`${name} has declined your challenge`, `${name} ha rifiutato la tua sfida`),
  newPassword: (name: string, password: string): Text =>
    t(`The new password of ${name} is ${password}`, `La nuova password di ${name} è ${password}`),
  newCode: (code: string): Text => t(`The club's code is now ${code}`, `Ora il codice del circolo è ${code}`),
  standingsColumns: [
    '',
    t('name', 'nome'),
    t('rating', 'Elo'),
    t('won', 'vinte'),
    t('drawn', 'pari'),
    t('lost', 'perse'),
  ],
  leagueColumns: ['', t('name', 'nome'), t('points', 'punti'), t('played', 'giocate')],

  // The full screen.
  whileAway: t('While you were away', "Mentre non c'eri"),
  goOn: t('go on', 'continua'),
  liveGameOn: t('Your live game is on', 'La tua partita dal vivo è in corso'),
  goToGame: t('Go to the game', 'Vai alla partita'),
  notYet: t('Not yet', 'Non ancora'),
  club: t('Club', 'Circolo'),
  lobby: t('Lobby', 'Sala'),
  welcome: (name: string): Text => t(`Welcome, ${name}`, `Ti diamo il benvenuto, ${name}`),
  noted: t('I have written it down', "L'ho annotata"),
  hereCount: (here: number, all: number): Text => t(`Here: ${here} of ${all}`, `Presenti: ${here} su ${all}`),
  isHere: t('here', "c'è"),
  isAway: t('away', "non c'è"),
  yourGames: t('Your games', 'Le tue partite'),
  toWatch: t('Games to watch', 'Partite da guardare'),
  finished: t('Your finished games', 'Le tue partite finite'),
  inLeague: t('league', 'camp.'),
  waiting: (count: number): Text => t(`next (${count})`, `altra (${count})`),
  yourRating: (rating: number): Text => t(`your club rating: ${rating}`, `il tuo Elo al circolo: ${rating}`),
  against: (name: string): Text => t(`With ${name}`, `Con ${name}`),
  waitingFor: (name: string): Text => t(`You have challenged ${name}`, `Hai sfidato ${name}`),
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
  leagueGameBegun: t('Your league game has begun', 'La tua partita di campionato è iniziata'),
  notAtBoard: (name: string): Text => t(`${name} is not at the board`, `${name} non è al tavolo`),
  confirmLeague: (members: number): Text =>
    t(
      `All ${members} members will play, here or away: ${members * (members - 1)} games.`,
      `Giocheranno tutti i ${members} soci, presenti o no: ${members * (members - 1)} partite.`,
    ),
  begun: t('Your game has begun', 'La tua partita è iniziata'),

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
