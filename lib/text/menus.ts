import { join, plural, t, type Text, type Wording } from './text';

export const menusText = {
  tooSmall: t('Window too small', 'Finestra troppo piccola'),
  needs: (size: string): Text => t(`needs ${size}`, `serve ${size}`),
  has: (size: string): Text => t(`now ${size}`, `ora ${size}`),

  newGame: t('New game', 'Nuova partita'),
  twoPlayers: t('two players', 'due giocatori'),
  solo: t('Solo', 'Solitario'),
  playerVsPlayer: t('Player vs player', 'Giocatore contro giocatore'),
  playerVsCpu: t('Player vs CPU', 'Giocatore contro CPU'),
  watch: t('Watch the CPU', 'Guarda la CPU'),
  continue: t('Continue', 'Continua'),
  savedGames: t('Unfinished games', 'Partite in sospeso'),
  finishedGames: t('Finished games', 'Partite finite'),
  settings: t('Settings', 'Impostazioni'),
  help: t('Rules and keys', 'Regole e tasti'),
  quit: t('Quit', 'Esci'),
  nothingYet: t('no game yet', 'ancora nessuna partita'),
  nothingToContinue: (places: readonly string[]): Text =>
    join([
      t('No game to continue. Looked in ', 'Niente da continuare. Ho cercato in '),
      join(places, t(' and in ', ' e in ')),
    ]),
  seeUnfinished: t(
    'Your other games are under Unfinished games',
    'Le altre partite sono in Partite in sospeso',
  ),
  moveCount: (count: number): Text => t(plural(count, 'move', 'moves'), plural(count, 'mossa', 'mosse')),

  name: t('Name', 'Nome'),
  nameOf: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
  level: t('CPU level', 'Livello della CPU'),
  levelOf: (number: number): Text => t(`Level of CPU ${number}`, `Livello della CPU ${number}`),
  noRival: t('none: a solo game', 'nessuno: solitario'),
  whoStarts: t('Who starts', 'Chi inizia'),
  atRandom: t('drawn at random', 'a sorte'),

  noGames: (folder: string): Text => t(`There are none in ${folder}`, `Non ce ne sono in ${folder}`),
  damaged: t('cannot be read', 'illeggibile'),
  leftInPlace: t('The file has been left as it is.', "Il file è stato lasciato com'è."),
  confirmDelete: (what: Wording): Text =>
    join([t('Delete ', 'Eliminare '), what, t(' permanently?', ' per sempre?')]),
  keep: t('Keep it', 'Conserva'),
  delete: t('Delete it', 'Elimina'),

  rules: t('Rules', 'Regole'),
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
  on: t('on', 'sì'),
  off: t('off', 'no'),
  preset: t('Arrow keys', 'Frecce'),
  presets: { standard: t('arrows only', 'solo frecce'), vi: t('vi: also h j k l', 'vi: anche h j k l') },
  rebind: t('change...', 'cambia...'),
  resetKeys: t('Restore the default keys', 'Ripristina i tasti predefiniti'),
  pressKey: t('press the new key', 'premi il nuovo tasto'),
  cancel: t('cancel', 'annulla'),
};
