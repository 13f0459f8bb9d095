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
      `Your own password is ${password}. Write it down: you need it whenever ssh asks, since the club's code no longer opens your name.`,
      `La tua password è ${password}. Annotala: ti serve ogni volta che ssh la chiede, perché il codice del circolo non apre più il tuo nome.`,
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
  hereCount: (here: number, all: number): Text => t(`Here: ${here} of ${all}`, `Presenti: ${here} su ${all}`),
  against: (name: string): Text => t(`With ${name}`, `Con ${name}`),
  waitingFor: (name: string): Text => t(`You have challenged ${name}`, `Hai sfidato ${name}`),
  leagueGameBegun: t('Your league game has begun', 'La tua partita di campionato è iniziata'),
  begun: t('Your game has begun', 'La tua partita è iniziata'),
};
