import { join, plural, t, type Text, type Wording } from '../../basics';
import { quote } from '../../online/link/text';

const games = (count: number): Text => t(plural(count, 'game', 'games'), plural(count, 'partita', 'partite'));

export const tournamentText = {
  formats: { swiss: t('Swiss', 'Svizzero'), arena: t('Arena', 'Arena'), league: t('League', 'Campionato') },
  formatHints: {
    swiss: t('Swiss: rounds in which like scores meet', 'Svizzero: turni tra chi ha gli stessi punti'),
    arena: t('Arena: as many games as fit in the time', 'Arena: quante più partite nel tempo dato'),
    league: t('League: everyone meets everyone twice', 'Campionato: tutti contro tutti, due volte'),
  },
  rounds: (count: number): Text => t(plural(count, 'round', 'rounds'), plural(count, 'turno', 'turni')),
  minutes: (count: number): Text => t(plural(count, 'minute', 'minutes'), plural(count, 'minuto', 'minuti')),

  // How far it has come.
  open: (count: number): Text =>
    t(`open, ${count} entered`, `aperto, ${plural(count, 'iscritto', 'iscritti')}`),
  over: t('over', 'concluso'),
  roundOf: (round: number, rounds: number): Text =>
    t(`round ${round} of ${rounds}`, `turno ${round} di ${rounds}`),
  gamesPlayed: (count: number): Text => t(`${count} played`, `${plural(count, 'giocata', 'giocate')}`),
  minutesLeft: (count: number): Text => t(`${count} min left`, `ancora ${count} min`),
  lastGames: t('last games', 'ultime partite'),
  ended: (title: Wording): Text => join([title, t(' is over', ', torneo concluso')]),

  // What happens next. The codes are in docs/json.md.
  entered: t('You are entered. Waiting for the start', "Sei tra gli iscritti. Si aspetta l'inizio", 'start'),
  notStarted: t('Waiting for the start', "Si aspetta l'inizio", 'start'),
  hasEnded: t('The tournament is over', 'Il torneo è finito'),
  youPlay: (name: string, round?: Text): Text =>
    t(
      `You play ${name}${round ? `, in ${round.en}` : ''}`,
      `Giochi con ${name}${round ? `, nel ${round.it}` : ''}`,
      'play',
    ),
  youHaveGames: (count: number): Text =>
    t(`You have ${count} games to play`, `Hai ${count} partite da giocare`, 'play'),
  idle: t(
    'You missed a first move. Do anything in the lobby to play on',
    'Hai saltato una prima mossa. Fai qualcosa in sala per continuare',
    'idle',
  ),
  roundWaits: (round: number, rounds: number, count: number): Text =>
    t(
      `Round ${round} of ${rounds}: waiting for ${games(count).en}`,
      `Turno ${round} di ${rounds}: ancora ${games(count).it}`,
      'games',
    ),
  bye: t('You have a bye, and its point', 'Tu riposi, e prendi il punto'),
  roundIn: (round: number, time: Text): Text =>
    t(`Round ${round} begins in ${time.en}`, `Il turno ${round} inizia tra ${time.it}`, 'pause'),
  roundAwaits: (round: number, names: readonly string[], time?: Text): Text =>
    t(
      `Round ${round} is waiting for ${names.join(', ') || 'players'}${time ? `, for up to ${time.en}` : ''}`,
      `Il turno ${round} aspetta ${names.join(', ') || 'i giocatori'}${time ? `, al massimo ${time.it}` : ''}`,
      'players',
    ),
  clocksWait: t(
    'Clocks wait up to five minutes for players to be back',
    'Gli orologi aspettano i giocatori fino a cinque minuti',
  ),
  fromNextRound: t('You play from the next', 'Tu giochi dal prossimo'),
  playedOut: t(
    'Time is up: the last games are played out',
    'Tempo scaduto: si finiscono le ultime partite',
    'games',
  ),
  underWay: (count: number): Text =>
    t(`${games(count).en} under way`, `${games(count).it} in corso`, 'games'),
  awaitsOpponent: t('Waiting for an opponent to be free', 'Aspetti un avversario libero', 'players'),
  othersAreBusy: t(
    'Your next games come as your opponents finish theirs',
    'Le prossime partite arrivano quando gli avversari finiscono le loro',
    'players',
  ),
  allPlayed: t('You have played all your games', 'Hai giocato tutte le tue partite', 'games'),

  // Tables.
  rank: t('rank', 'posto'),
  points: t('pts', 'pti'),
  pointsInFull: t('points', 'punti'),
  played: t('games', 'part.'),
  playedInFull: t('games', 'partite'),
  left: t('left', 'ritirato'),
  tieBreaks: {
    opponents: { short: t('Buch', 'Buch'), meaning: t("opponents' points", 'punti degli avversari') },
    beaten: {
      short: t('SB', 'SB'),
      meaning: t("beaten opponents' points", 'punti degli avversari battuti'),
    },
    wins: { short: t('won', 'vinte'), meaning: t('games won', 'partite vinte') },
  },
  tiesGoBy: ([first, second]: readonly Text[]): Text =>
    t(`Ties go by ${first.en}, then by ${second.en}.`, `Spareggi: ${first.it}, poi ${second.it}.`),
  byeCell: t('bye', 'rip.'),
  crossColumns: {
    swiss: t("For each round, the opponent's row", "Per ogni turno, la riga dell'avversario"),
    arena: t("For each game, the opponent's row", "Per ogni partita, la riga dell'avversario"),
    league: t("Under each opponent's row, both games", 'Sotto la riga di ogni avversario, le due partite'),
  },
  crossSigns: t(
    '+ won, = drawn, - lost, ? under way, x no result.',
    '+ vinta, = pari, - persa, ? in corso, x senza risultato.',
  ),

  // Refusals.
  noSuchTournament: (id: string): Text =>
    t(`There is no tournament ${quote(id)}`, `Non c'è nessun torneo ${quote(id)}`, 'not-found'),
  isOver: t('That tournament is over', 'Quel torneo è finito', 'not-now'),
  hasStarted: t('That tournament has started already', 'Quel torneo è già iniziato', 'not-now'),
  hasNoPause: t('Only a running Swiss has a pause', 'Solo uno svizzero in corso ha una pausa', 'not-now'),
  needsPlayers: t(
    'A tournament needs at least two players',
    'Per un torneo servono almeno due giocatori',
    'not-now',
  ),
  needsMinutes: t(
    'An arena needs a clock of minutes, such as 3+2',
    "Per un'arena serve un orologio a minuti, come 3+2",
  ),
  badMinutes: (most: number): Text =>
    t(
      `Give the minutes as a number above 0, up to ${most}`,
      `Indica i minuti con un numero maggiore di 0, fino a ${most}`,
    ),
  badRounds: (most: number): Text =>
    t(`A Swiss has from 1 to ${most} rounds`, `Uno svizzero ha da 1 a ${most} turni`),
  longTitle: (most: number): Text =>
    t(`A title has at most ${most} characters`, `Un titolo ha al massimo ${most} caratteri`),
  tooManyPlayers: (most: number): Text =>
    t(
      `This format takes at most ${most} players`,
      `Questa formula accetta al massimo ${most} giocatori`,
      'limit',
    ),
  tooManyTournaments: (most: number): Text =>
    t(
      `${most} tournaments are unfinished: end one first`,
      `Ci sono ${most} tornei non conclusi: prima chiudine uno`,
      'limit',
    ),
  takesNoMore: t(
    'This league is from an earlier release, and takes no more players',
    'Questo campionato è di una versione precedente, e non accetta altri giocatori',
    'not-now',
  ),
  youWereWithdrawn: t(
    'An organiser has withdrawn you from this tournament',
    'Un organizzatore ti ha ritirato da questo torneo',
    'not-allowed',
  ),
  notEntered: t('You are not in this tournament', 'Non partecipi a questo torneo', 'not-found'),
  leagueRunning: t(
    'A league is running: end it first, or use tournament new',
    "C'è un campionato in corso: prima chiudilo, o usa torneo nuovo",
    'not-now',
  ),
  noLeagueRunning: t('No league is running', "Non c'è un campionato in corso", 'not-now'),
  confirmEnd: t(
    'The table stays as it is. Games that have begun go on outside the tournament, and the others are dropped.',
    "La classifica resta com'è. Le partite iniziate continuano fuori dal torneo, e le altre vengono tolte.",
  ),

  // Line mode.
  noTournaments: t('There has been no tournament yet.', "Non c'è ancora stato un torneo."),
  noLeague: t('There has been no league yet', "Non c'è ancora stato un campionato"),
  numbered: (id: number): Text => t(`Tournament ${id}`, `Torneo ${id}`),
  howToJoin: (id: number): Text => t(`Type join ${id} to play`, `Scrivi partecipa ${id} per giocare`),
  leagueUsage: t(
    'Type league, league start GAME [FLAGS], or league end',
    'Scrivi campionato, campionato avvia GIOCO [OPZIONI], o campionato chiudi',
  ),
  whichFormat: t(
    'Name the format: swiss, arena or league',
    'Indica la formula: svizzero, arena o campionato',
  ),
  help: t(
    'Tournaments: tournaments, join ID, leave ID, tournament ID, tournament cross ID, tournament csv ID, league.',
    'Tornei: tornei, partecipa ID, lascia ID, torneo ID, torneo tabellone ID, torneo csv ID, campionato.',
  ),
  organiserHelp: t(
    'tournament new swiss|arena|league GAME [--rounds N] [--minutes N] [--clock C] [--title T] [--casual]; tournament start, end or pause ID; tournament enter or withdraw ID MEMBER…; result GAME-ID 1|2|draw.',
    'torneo nuovo svizzero|arena|campionato GIOCO [--rounds N] [--minutes N] [--clock C] [--title T] [--casual]; torneo avvia, chiudi o pausa ID; torneo inserisci o ritira ID SOCIO…; risultato ID-PARTITA 1|2|patta.',
  ),

  // The full screen.
  tournaments: t('Tournaments', 'Tornei'),
  newTournament: t('New tournament', 'Nuovo torneo'),
  title: t('Title', 'Titolo'),
  lengths: { swiss: t('Rounds', 'Turni'), arena: t('Lasts', 'Durata') },
  whoPlays: t('Who plays', 'Chi gioca'),
  makeWith: (count: number): Text =>
    t(
      `Make the tournament, with ${plural(count, 'player', 'players')}`,
      `Crea il torneo, con ${plural(count, 'giocatore', 'giocatori')}`,
    ),
  enterAll: t('Enter those who are away too', 'Iscrivi anche gli assenti'),
  enterNone: t('Enter nobody: they join by themselves', 'Non iscrivere nessuno: si iscrivono da soli'),
  join: t('Join', 'Partecipa'),
  leave: t('Leave', 'Lascia il torneo'),
  confirmLeave: t(
    'Your points stay, and you can join again. A game in which not both have moved is lost.',
    'I tuoi punti restano, e puoi rientrare. Una partita in cui non avete mosso entrambi è persa.',
  ),
  goToGame: t('Go to your game', 'Vai alla tua partita'),
  start: t('Start', 'Avvia'),
  nextRoundNow: t('Next round now', 'Prossimo turno ora'),
  longerPause: (minutes: number): Text => t(`Pause: ${minutes} min more`, `Pausa: ${minutes} min in più`),
  pauseAdded: t('The pause after this round will be longer', 'La pausa dopo questo turno sarà più lunga'),
  games: t('Games', 'Partite'),
  wholeTable: t('Whole table', 'Tutta la classifica'),
  crossTable: t('Cross-table', 'Tabellone'),
  projector: t('Projector', 'Proiettore'),
  podium: t('Podium', 'Podio'),
  csv: t('Table as CSV', 'Classifica in CSV'),
  end: t('End it', 'Chiudi il torneo'),
  showTable: t('Table', 'Classifica'),
  wins: t('wins', 'vince'),
  paused: t('paused', 'in pausa'),
  past: t('Past', 'Conclusi'),
  yourPlace: (rank: number, count: number): Text => t(`place ${rank} of ${count}`, `${rank}° su ${count}`),
  pointsOf: (points: number): Text => t(plural(points, 'point', 'points'), plural(points, 'punto', 'punti')),
};
