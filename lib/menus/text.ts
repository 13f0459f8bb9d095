import { join, plural, t, type Text, type Wording } from '../basics/text';

export const menusText = {
  tooSmall: t('Window too small', 'Finestra troppo piccola'),
  needs: (size: string): Text => t(`needs ${size}`, `serve ${size}`),
  has: (size: string): Text => t(`now ${size}`, `ora ${size}`),

  areYouSure: t('Are you sure?', 'Confermi?'),
  goBack: t('Go back', 'Torna indietro'),
  tooLong: (limit: number): Text =>
    t(`This field holds at most ${limit} characters`, `Questo campo contiene al massimo ${limit} caratteri`),
  outOfRange: (label: Wording, { low, high }: { low: number; high: number }): Text =>
    join([label, t(`: give a number from ${low} to ${high}`, `: indica un numero da ${low} a ${high}`)]),

  newGame: t('New game', 'Nuova partita'),
  twoPlayers: t('two players', 'due giocatori'),
  solo: t('Solo', 'Solitario'),
  playerVsPlayer: t('Player vs player', 'Giocatore contro giocatore'),
  playerVsCpu: t('Player vs CPU', 'Giocatore contro CPU'),
  watch: t('Watch the CPU', 'Guarda la CPU'),
  continue: t('Continue', 'Continua'),
  savedGames: t('All games', 'Tutte le partite'),
  more: t('More', 'Altro'),
  moreDetail: t('games, statistics, settings', 'partite, statistiche, impostazioni'),
  settings: t('Settings', 'Impostazioni'),
  help: t('Rules and keys', 'Regole e tasti'),
  quit: t('Quit', 'Esci'),
  nothingYet: t('no game yet', 'ancora nessuna partita'),
  nothingToContinue: (places: readonly string[]): Text =>
    join([
      t('No game to continue. Looked in ', 'Niente da continuare. Ho cercato in '),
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
  noRival: t('none: a solo game', 'nessuno: solitario'),
  whoStarts: t('Who starts', 'Chi inizia'),
  players: t('Players', 'Giocatori'),
  assistance: t('Hints and undo', 'Consigli e mosse annullate'),
  allowed: t('allowed', 'sì'),
  fairGame: t('off: a fair game', 'no: partita alla pari'),
  series: t('Series', 'Serie'),
  openSeries: t('as long as you like', 'finché si vuole'),
  atRandom: t('drawn at random', 'a sorte'),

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
  resultGoesToo: t(
    'Its result or score leaves the statistics too.',
    'Anche il suo risultato o punteggio esce dalle statistiche.',
  ),
  delete: t('Delete it', 'Elimina'),

  helpTitle: t('Help', 'Aiuto'),
  keys: t('Keys', 'Tasti'),
  language: t('Language', 'Lingua'),
  languages: { auto: t('as the system', 'come il sistema'), en: 'English', it: 'Italiano' },
  theme: t('Theme', 'Tema'),
  themes: {
    classic: t('classic', 'classico'),
    'high-contrast': t('high contrast', 'alto contrasto'),
    'color-blind': t('colour-blind', 'per daltonici'),
  },
  animations: t('Animations', 'Animazioni'),
  ghost: t('Ghost', 'Ombra di caduta'),
  mouse: t('Mouse', 'Mouse'),
  bell: t('Bell on your turn online', 'Campanello al tuo turno'),
  settingsHelp: (file: string): Text =>
    t(
      `Both games share these settings. Your own colours go in their file, ${file}.`,
      `I due giochi condividono queste impostazioni. I tuoi colori vanno nel loro file, ${file}.`,
    ),
  keysHelp: t(
    'Each command can have one key of your choice, in either letter case. A key has one use: the command that had it goes without. The arrows, Enter, Esc, Tab, Home, End and the digits always work.',
    'Ogni comando può avere un tasto a tua scelta, maiuscolo o minuscolo. Un tasto ha un solo uso: il comando che lo aveva resta senza. Le frecce, Invio, Esc, Tab, Home, Fine e le cifre funzionano sempre.',
  ),
  unknownName: (name: string): Text =>
    t(
      `The settings name a colour or a key that does not exist: ${name}`,
      `Le impostazioni nominano un colore o un tasto che non esiste: ${name}`,
    ),
  backupNote: t(
    'A change here replaces that file, and keeps it as settings.json.bak',
    'Una modifica qui sostituisce quel file, e lo conserva come settings.json.bak',
  ),
  noKey: t('no key', 'nessun tasto'),
  on: t('on', 'sì'),
  off: t('off', 'no'),
  preset: t('Arrow keys', 'Frecce'),
  presets: { standard: t('arrows only', 'solo frecce'), vi: t('vi: also h j k l', 'vi: anche h j k l') },
  rebind: t('change...', 'cambia...'),
  resetKeys: t('Restore the default keys', 'Ripristina i tasti predefiniti'),
  pressKey: t('press the new key', 'premi il nuovo tasto'),
  cancel: t('cancel', 'annulla'),
};
