import { t, type Text, type Wording } from '../basics';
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
  organiserUnclaimed: (name: string): Text =>
    t(
      `Log in as ${name} before you pass the code on: whoever takes that name first is an organiser`,
      `Entra come ${name} prima di diffondere il codice: chi prende per primo quel nome è un organizzatore`,
    ),
  alreadyRunning: t('another club is running in this folder', 'in questa cartella è già aperto un circolo'),
  stateMissing: t(
    'it holds games or members, but no club.json: restore that from a backup',
    'contiene partite o soci, ma non club.json: ripristinalo da una copia',
  ),
  longClubName: (limit: number): Text =>
    t(
      `A club's name has at most ${limit} characters`,
      `Il nome del circolo ha al massimo ${limit} caratteri`,
    ),

  // Coming and going.
  badName: (limit: number): Text =>
    t(
      `A name starts with a letter, has up to ${limit} Latin letters, digits and . _ -, and is not CPU`,
      `Un nome inizia con una lettera, ha fino a ${limit} tra lettere latine, cifre e . _ -, e non è CPU`,
    ),
  nameTaken: (name: string): Text =>
    t(
      `That name is taken, or looks like ${name}: choose another`,
      `Quel nome è già preso, o somiglia a ${name}: scegline un altro`,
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

  // Refusals.
  noSuchMember: (name: string): Text =>
    t(`There is no member ${quote(name)}`, `Non c'è nessun socio ${quote(name)}`),
  noSuchGame: (id: string): Text =>
    t(`There is no game ${quote(id)}`, `Non c'è nessuna partita ${quote(id)}`),
  whichGame: (games: readonly string[]): Text =>
    t(`Name the game: ${games.join(' or ')}`, `Indica il gioco: ${games.join(' o ')}`),
  notYourself: t('Name a member other than yourself', 'Indica un socio diverso da te'),
  noChallenge: (from: string, to: string): Text =>
    t(`${from} has not challenged ${to}`, `${from} non ha sfidato ${to}`),
  tooManyChallenges: (limit: number): Text =>
    t(
      `You have ${limit} open challenges: withdraw one first`,
      `Hai ${limit} sfide aperte: prima ritirane una`,
    ),
  tooManyGames: (limit: number): Text =>
    t(
      `The club holds at most ${limit} unfinished games`,
      `Il circolo tiene al massimo ${limit} partite in corso`,
    ),
  memberHasTooMany: (name: string, limit: number): Text =>
    t(`${name} has ${limit} unfinished games already`, `${name} ha già ${limit} partite in corso`),
  rematchPlayed: (id: string): Text =>
    t(`the rematch exists already, as game ${id}`, `la rivincita esiste già: è la partita ${id}`),
  noneWaiting: t('No other game is waiting for your move', "Nessun'altra partita aspetta una tua mossa"),
  onlyOrganisers: t('Only an organiser can do that', 'Può farlo solo un organizzatore'),
  leagueRunning: t('A league is running: end it first', "C'è un campionato in corso: prima chiudilo"),
  noLeagueRunning: t('No league is running', "Non c'è un campionato in corso"),
  leagueNeedsTwo: t('A league needs two members or more', 'Per un campionato servono almeno due soci'),

  // The lobby.
  here: t('Here', 'Presenti'),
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

  // Line mode.
  lobbyOf: (club: string, name: string): Text =>
    t(`${club || 'The club'}: you are ${name}`, `${club || 'Il circolo'}: sei ${name}`),
  typeHelp: t('Type help for the commands.', 'Scrivi aiuto per i comandi.'),
  lineHelp: [
    t(
      'challenge MEMBER GAME [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N]; accept, decline or withdraw MEMBER.',
      'sfida SOCIO GIOCO [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N]; accetta, rifiuta o ritira SOCIO.',
    ),
    t(
      'open ID, next, review ID, standings GAME, league, say TEXT, lobby, help, quit.',
      'apri ID, prossima, rivedi ID, classifica GIOCO, campionato, scrivi TESTO, sala, aiuto, esci.',
    ),
    t(
      'By yourself: GAME play --p2 match, GAME puzzle, GAME learn, GAME stats. There, quit comes back here.',
      'Da solo: GIOCO play --p2 match, GIOCO puzzle, GIOCO learn, GIOCO stats. Lì, esci riporta qui.',
    ),
  ],
  organiserHelp: t(
    'As an organiser: league start GAME [FLAGS], league end; remove, silence, unsilence or reset MEMBER; newcode.',
    'Da organizzatore: league start GIOCO [OPZIONI], league end; remove, silence, unsilence o reset SOCIO; newcode.',
  ),
  gameWords: t(
    'Other commands: undo, draw, rematch, yes, no, resign, say TEXT, next, lobby, help, quit.',
    'Altri comandi: annulla, pareggio, rivincita, sì, no, abbandona, scrivi TESTO, prossima, sala, aiuto, esci.',
  ),
  unknownCommand: (word: string): Text =>
    t(
      `"${word}" is not a command of the lobby: type help`,
      `"${word}" non è un comando della sala: scrivi aiuto`,
    ),
  whichCommand: (game: string, commands: readonly string[]): Text =>
    t(
      `Here ${game} has these commands: ${commands.join(', ')}`,
      `Qui ${game} ha questi comandi: ${commands.join(', ')}`,
    ),
  takesOne: (what: string): Text =>
    t(`That command takes one word: ${what}`, `Quel comando vuole una sola parola: ${what}`),
  leagueUsage: t(
    'Type league, league start GAME [FLAGS], or league end',
    'Scrivi league, league start GIOCO [OPZIONI], o league end',
  ),
  noLeague: t('There has been no league yet', "Non c'è ancora stato un campionato"),
  lineTooLong: (limit: number): Text =>
    t(`A line has at most ${limit} characters`, `Una riga ha al massimo ${limit} caratteri`),

  // The full screen.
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
  accepted: (name: string): Text =>
    t(`${name} has accepted your challenge`, `${name} ha accettato la tua sfida`),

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
      `${name} loses all unfinished games, and cannot come back under that name.`,
      `${name} perde le partite in corso, e non può tornare con quel nome.`,
    ),
  changeCode: t("Change the club's code", 'Cambia il codice del circolo'),
  confirmNewCode: t(
    'The old code will let nobody in. Members keep their passwords.',
    'Il vecchio codice non farà più entrare. I soci tengono le loro password.',
  ),
};
