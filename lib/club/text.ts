import { excerpt, printable, t, type Text, type Wording } from '../basics';

const quote = (typed: string): string => `"${excerpt(printable(typed))}"`;

/** What the club says in line mode and on the full screen alike. */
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
};
