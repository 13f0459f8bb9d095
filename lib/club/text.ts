import { t, type Text } from '../basics';
import { quote } from '../online/link/text';

/** The club's refusals, and what both the full screen and line mode say. */
export const clubText = {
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
  comeInFirst: t(
    'Come in once without a line after plain or json, to get your password',
    'Entra una volta senza nulla dopo plain o json, per avere la tua password',
  ),
  joiningIsOff: t(
    'This club takes no newcomers by code: ask an organiser for a name and a password',
    'Questo circolo non accetta nuovi soci col codice: chiedi nome e password a un organizzatore',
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
  yourPassword: (password: string): Text =>
    t(
      `Your own password is ${password}. Write it down: you need it whenever you log in, since the club's code no longer opens your name.`,
      `La tua password è ${password}. Annotala: ti serve ogni volta che entri, perché il codice del circolo non apre più il tuo nome.`,
    ),

  // A member's account.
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
  remembered: t('This computer now gets in without a password', 'Ora questo computer entra senza password'),
  noKey: t(
    'This computer has shown no SSH key: make one with ssh-keygen, and come back',
    'Questo computer non ha mostrato una chiave SSH: creane una con ssh-keygen, e rientra',
    'not-now',
  ),
  tooManyKeys: (limit: number): Text =>
    t(`You have ${limit} keys: forget one first`, `Hai ${limit} chiavi: prima dimenticane una`, 'limit'),
  keysLetIn: t(
    'The computers with these keys get in as you, without a password:',
    'I computer con queste chiavi entrano a nome tuo, senza password:',
  ),
  noKeys: t('No computer is remembered.', 'Nessun computer è ricordato.'),
  thisComputer: t('this computer', 'questo computer'),
  unasked: t('stored unasked', 'non richiesta'),
  timeZoneIs: (zone?: string): Text =>
    zone
      ? t(`Your time zone is ${zone}`, `Il tuo fuso orario è ${zone}`)
      : t('You have chosen no time zone', 'Non hai scelto un fuso orario'),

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
  notAnOrganiser: (name: string): Text =>
    t(`${quote(name)} is not an organiser`, `${quote(name)} non è un organizzatore`),
  onlyOrganisers: t('Only an organiser can do that', 'Può farlo solo un organizzatore', 'not-allowed'),
  noSeek: t(
    'You have no challenge to anyone. For another, name the member',
    "Non hai una sfida a chiunque. Per un'altra, indica il socio",
    'not-found',
  ),
  noRematchNow: t(
    'There is no rematch while the tournament goes on',
    "Non c'è rivincita finché dura il torneo",
    'not-now',
  ),
  nothingToVoid: t(
    'They have no game to void in this season',
    'Non ha partite da invalidare in questa stagione',
    'not-found',
  ),
  onlyVoid: t(
    'Outside a tournament a game can be voided, but not given another result',
    'Fuori da un torneo una partita si può invalidare, ma non darle un altro risultato',
    'not-allowed',
  ),
  notRemoved: (name: string): Text =>
    t(`${name} has not been removed`, `${name} fa ancora parte del circolo`),
  nameInUse: (name: string): Text =>
    t(`The name ${name} is taken`, `Il nome ${name} è già preso`, 'name-taken'),
  longAnnouncement: (most: number): Text =>
    t(
      `An announcement has at most ${most} characters`,
      `Un annuncio ha al massimo ${most} caratteri`,
      'too-long',
    ),

  // Keeping order.
  confirmRemove: (name: string): Text =>
    t(
      `${name} loses the games under way, and cannot come in until restored.`,
      `${name} perde le partite in corso, e non può entrare finché non viene ripristinato.`,
    ),
  confirmErase: (name: string): Text =>
    t(
      `The name, saves, record and chat of ${name} are deleted for good. Opponents keep their games, without the name.`,
      `Nome, salvataggi, progressi e chat di ${name} sono eliminati per sempre. Gli avversari tengono le partite, senza il nome.`,
    ),
  confirmSeason: t(
    "Everyone's rating starts afresh. The old standings and games are kept.",
    'Tutti ripartono con un nuovo Elo. Le vecchie classifiche e partite restano.',
  ),
  nobodyRemoved: t('Nobody has been removed.', 'Non è stato tolto nessuno.'),
  joining: {
    on: t("The club's code lets newcomers in", 'Il codice del circolo fa entrare nuovi soci'),
    off: t(
      "The club's code no longer lets newcomers in",
      'Il codice del circolo non fa più entrare nuovi soci',
    ),
  },
  announcement: (words: string): Text => t(`Announcement: ${words}`, `Annuncio: ${words}`),
  announcementCleared: t('The announcement is cleared', "L'annuncio è stato tolto"),
  ruled: (id: string): Text =>
    t(`An organiser has ruled on game ${id}`, `Un organizzatore ha deciso sulla partita ${id}`),
  voided: t('(void)', '(invalidata)'),
  moves: (count: number): Text => t(`${count} moves`, `${count} mosse`),
  confirmVoidAll: (name: string): Text =>
    t(
      `No finished game of ${name} in this season will count, for them or their opponents.`,
      `Nessuna partita finita di ${name} in questa stagione conterà, nemmeno per gli avversari.`,
    ),
  renamed: (name: string): Text =>
    t(`Tell them to log in as ${name} from now on`, `Avvisa che d'ora in poi si entra come ${name}`),
  youAreRenamed: (name: string): Text =>
    t(
      `An organiser has renamed you: from now on, log in as ${name}`,
      `Un organizzatore ti ha cambiato nome: d'ora in poi entra come ${name}`,
    ),
  youArePromoted: t('You are now an organiser', 'Ora sei un organizzatore'),
  bestRun: t('Solved', 'Risolti'),
  noRuns: t(
    'Nobody has made a timed run here yet. It is under Puzzles.',
    'Qui nessuno ha ancora fatto una corsa a tempo. La trovi tra i Problemi.',
  ),
  noRatedGames: t(
    'No rated game has been played yet.',
    "Non si è ancora giocata una partita valida per l'Elo.",
  ),
  setByOrganiser: t('set by an organiser', "d'ufficio"),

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
  firstMoveWithin: (time: Text, isForfeited: boolean, other?: string): Text =>
    other
      ? t(`${other} has ${time.en} for a first move`, `${other} ha ${time.it} per la prima mossa`)
      : t(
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

  // The lobby.
  live: t('live', 'dal vivo'),
  waitsForBoth: t('not begun', 'in attesa'),
  noClock: t('no clock', 'senza orologio'),
  randomStart: t('random start', 'inizio a sorte'),
  starts: (name: string): Text => t(`${name} starts`, `inizia ${name}`),

  takerStarts: t('whoever accepts starts', 'inizia chi accetta'),
  casual: t('casual', 'amichevole'),
  unrated: t('unrated', 'senza Elo'),
  yourTurn: t('your turn', 'tocca a te'),
  done: t('Done', 'Fatto'),
  challengesYou: t('challenges you', 'ti sfida'),
  challengesAnyone: t('challenges anyone', 'sfida chiunque'),
  seekSent: t('Your challenge is open to anyone', 'La tua sfida è aperta a chiunque'),
  waitingForAnyone: t('You have challenged anyone', 'Hai sfidato chiunque'),
  challengeSent: (name: string): Text =>
    t(`Your challenge is waiting for ${name}`, `La tua sfida aspetta ${name}`),
  declined: (name: string): Text =>
    t(`${name} has declined your challenge`, `${name} ha rifiutato la tua sfida`),
  newPassword: (name: string, password: string): Text =>
    t(`The new password of ${name} is ${password}`, `La nuova password di ${name} è ${password}`),
  newCode: (code: string): Text => t(`The club's code is now ${code}`, `Ora il codice del circolo è ${code}`),
  name: t('name', 'nome'),
  totalsColumns: [t('rating', 'Elo'), t('won', 'vinte'), t('drawn', 'pari'), t('lost', 'perse')],
  season: (number: number): Text => t(`season ${number}`, `stagione ${number}`),
  youAgainst: (name: string): Text => t(`You against ${name}`, `Tu contro ${name}`),
  program: t('program', 'programma'),
  organiser: t('organiser', 'organizzatore'),
  removed: t('removed', 'tolto'),
  activities: {
    free: t('free', 'in sala'),
    playing: t('playing', 'gioca'),
    watching: t('watching', 'guarda'),
    practising: t('practising', 'si allena'),
    away: t('away', "non c'è"),
  },
  groups: {
    free: t('Free', 'In sala'),
    playing: t('Playing', 'Giocano'),
    watching: t('Watching', 'Guardano'),
    practising: t('Practising', 'Si allenano'),
    programs: t('Programs', 'Programmi'),
  },
  hereCount: (here: number, all: number): Text => t(`Here: ${here} of ${all}`, `Presenti: ${here} su ${all}`),
  against: (name: string): Text => t(`With ${name}`, `Con ${name}`),
  waitingFor: (name: string): Text => t(`You have challenged ${name}`, `Hai sfidato ${name}`),
  begun: t('Your game has begun', 'La tua partita è iniziata'),
};
