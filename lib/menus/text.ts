import { join, plural, t, type Text, type Wording } from '../basics';

export const menusText = {
  newGame: t('New game', 'Nuova partita'),
  twoPlayers: t('two players', 'due giocatori'),
  solo: t('Solo', 'Solitario'),
  playerVsPlayer: t('Player vs player', 'Giocatore contro giocatore'),
  playerVsCpu: t('Player vs CPU', 'Giocatore contro CPU'),
  atYourLevel: t('at your level, or a robot', 'al tuo livello, o un robot'),
  welcome: (key: number): Text =>
    t(
      `New to the game? Press ${key} for the first lesson`,
      `Non conosci il gioco? Premi ${key} per la prima lezione`,
    ),
  board: t('Analysis board', 'Tavolo di analisi'),
  watch: t('Watch the CPU', 'Guarda la CPU'),
  continue: t('Continue', 'Continua'),
  savedGames: t('All games', 'Tutte le partite'),
  more: t('More', 'Altro'),
  moreDetail: t('games, statistics, settings', 'partite, statistiche, impostazioni'),
  settings: t('Settings', 'Impostazioni'),
  help: t('Rules and keys', 'Regole e tasti'),
  noneUnfinished: t('no unfinished game', 'nessuna in sospeso'),
  nothingToContinue: (places: readonly string[]): Text =>
    join([
      t('No game to continue', 'Niente da continuare'),
      places.length > 0 ? t('. Looked in ', '. Ho cercato in ') : '',
      join(places, t(' and in ', ' e in ')),
    ]),
  seeOthers: t(
    'Your other games are under More, All games',
    'Le altre partite sono in Altro, Tutte le partite',
  ),
  moveCount: (count: number): Text => t(plural(count, 'move', 'moves'), plural(count, 'mossa', 'mosse')),

  name: t('Name', 'Nome'),
  nameOf: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
  level: t('CPU level', 'Livello della CPU'),
  levelOf: (number: number): Text => t(`Level of CPU ${number}`, `Livello della CPU ${number}`),
  matched: (rating: string): Text => t(`match: your rating, ${rating}`, `come te: ${rating}`),
  about: (level: Wording, rating: number): Text => join([level, t(`, about ${rating}`, `, circa ${rating}`)]),
  rated: (rating: string): Text => t(`rating ${rating}`, `Elo ${rating}`),

  noRival: t('none: a solo game', 'nessuno: solitario'),

  players: t('Players', 'Giocatori'),

  noGames: (folder: string): Text => t(`There are none in ${folder}`, `Non ce ne sono in ${folder}`),
  damaged: t('cannot be read', 'illeggibile'),
  leftInPlace: t('The file has been left as it is.', "Il file è stato lasciato com'è."),
  noneMatch: t('No game passes this filter', 'Nessuna partita passa questo filtro'),
  show: t('show', 'mostra'),
  filters: {
    all: t('all', 'tutte'),
    unfinished: t('unfinished', 'in sospeso'),
    finished: t('finished', 'finite'),
    won: t('won', 'vinte'),
    lost: t('lost', 'perse'),
  },
  filterPrompt: t(
    'A name, a level or a date; nothing for all:',
    'Un nome, un livello o una data; niente per tutte:',
  ),
  listHelp: t(
    'Every game that was played here, from the newest. An unfinished one opens to be played on, and a finished one to be reviewed. Help means hints or undo.',
    'Tutte le partite giocate qui, dalla più recente. Una in sospeso si apre per continuarla, una finita per rivederla. Aiuto vuol dire consigli o mosse annullate.',
  ),
  unfinished: t('Unfinished', 'In sospeso'),
  outcomes: { won: t('Won', 'Vinta'), drawn: t('Drawn', 'Pari'), lost: t('Lost', 'Persa') },
  wonBy: (name: string): Text => t(`${name} won`, `Ha vinto ${name}`),
  deleteGame: (what: Wording): Text =>
    join([t('Delete this game permanently? ', 'Eliminare per sempre questa partita? '), what]),
  deleteFile: (name: string): Text =>
    t(`Delete the file ${name} permanently?`, `Eliminare per sempre il file ${name}?`),
  resultStays: t('Its result stays in the statistics.', 'Il suo risultato resta nelle statistiche.'),
  helped: t('with help', 'con aiuto'),
  delete: t('Delete it', 'Elimina'),
};
