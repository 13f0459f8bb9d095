import { join, t, verbatim, type Text, type Wording } from '../basics';

const TOO_MANY_FILES = t('too many files are open', 'ci sono troppi file aperti');
const BAD_NAME = t('the system does not accept that name', 'il sistema non accetta quel nome');

const SYSTEM_ERRORS: Record<string, Text> = {
  ENOENT: t('no such file or folder', 'il file o la cartella non esiste'),
  ENOTDIR: t('a part of the path is not a folder', 'una parte del percorso non è una cartella'),
  EEXIST: t('a file is in the way of its folder', 'un file occupa il posto della sua cartella'),
  EISDIR: t('it is a folder', 'è una cartella'),
  EACCES: t('permission denied', 'permesso negato'),
  EPERM: t('permission denied', 'permesso negato'),
  EROFS: t('the disk is read-only', 'il disco è in sola lettura'),
  ENOSPC: t('the disk is full', 'il disco è pieno'),
  EDQUOT: t('the disk quota is used up', 'la quota del disco è esaurita'),
  EFBIG: t('the file would be too large', 'il file sarebbe troppo grande'),
  ELOOP: t('its symbolic links go round in a circle', 'i suoi collegamenti simbolici girano in tondo'),
  EAGAIN: t('the system is short of resources', 'il sistema è a corto di risorse'),
  ENOMEM: t('there is not enough memory', 'la memoria non basta'),
  EMFILE: TOO_MANY_FILES,
  ENFILE: TOO_MANY_FILES,
  EIO: t('the device could not be read or written', 'impossibile leggere o scrivere il dispositivo'),
  EBUSY: t('another program is using it', 'un altro programma lo sta usando'),
  ELOCKED: t('another terminal is writing it', 'un altro terminale lo sta scrivendo'),
  EBADF: t('it is not open for this use', 'non è aperto per questo uso'),
  ESTALE: t('the network disk is gone', 'il disco di rete non risponde più'),
  EINVAL: BAD_NAME,
  ERR_INVALID_ARG_VALUE: BAD_NAME,
  ENAMETOOLONG: t('the name is too long', 'il nome è troppo lungo'),
};

const field = (name: string, en: string, it: string): Text =>
  t(`field "${name}" ${en}`, `il campo "${name}" ${it}`);

export const savesText = {
  inFile: (file: string, cause: Wording): Text => join([verbatim(file), cause], ': '),
  atLine: (line: number, cause: Text): Text => t(`line ${line}: ${cause.en}`, `riga ${line}: ${cause.it}`),
  /** A system error in words. For an unlisted code, it takes the description out of Node's message. */
  systemError: (code: string, message = code): Wording =>
    SYSTEM_ERRORS[code] ?? /^\w+: ([^,]+)/.exec(message)?.[1] ?? message,
  changedMeanwhile: t(
    'it has just changed, so it was left alone',
    'è appena cambiato, quindi non è stato toccato',
  ),
  isFolder: SYSTEM_ERRORS.EISDIR,
  notRegular: t('not a regular file', 'non è un file normale'),
  tooLarge: t('larger than 1 MiB, so not a saved game', 'supera 1 MiB, quindi non è una partita salvata'),
  notUtf8: t(
    'the text is not in UTF-8: save it again as UTF-8',
    'il testo non è in UTF-8: salvalo di nuovo in UTF-8',
  ),
  empty: t('the file is empty', 'il file è vuoto'),
  notASave: (game: string): Text => t(`not a saved game of ${game}`, `non è una partita salvata di ${game}`),
  brokenJson: t('the JSON is broken or cut off', 'il JSON è rovinato o troncato'),
  otherGame: (game: string): Text =>
    t(`this game is opened by the command ${game}`, `questa partita si apre con il comando ${game}`),
  newerVersion: (version: number): Text =>
    t(
      `written in version ${version} of the format: upgrade the program to open it`,
      `scritto nella versione ${version} del formato: aggiorna il programma per aprirlo`,
    ),
  missingField: (name: string): Text => field(name, 'is missing', 'manca'),
  unknownField: (name: string): Text => field(name, 'is unknown', 'è sconosciuto'),
  invalidField: (name: string): Text => field(name, 'is not valid', 'non è valido'),
  fieldMustBe: (name: string, values: string): Text =>
    field(name, `must be ${values}`, `deve essere ${values}`),
  fieldType: (name: string, type: string): Text =>
    field(name, `must be of type ${type}`, `deve essere di tipo ${type}`),
  fieldLength: (name: string, length: number): Text =>
    field(name, `must be a list of ${length}`, `deve essere un elenco di ${length}`),
  notReplaced: t(
    'it exists and is not a save of this game, so it was left alone',
    'esiste e non è un salvataggio di questo gioco, quindi non è stato toccato',
  ),
  holdsOtherGame: t(
    'it holds another game, so it was left alone: save! FILE replaces it',
    "contiene un'altra partita, quindi non è stato toccato: salva! FILE lo sostituisce",
  ),
  noOwnFile: t(
    'This game is not yours to keep among your saves',
    'Questa partita non va tra i tuoi salvataggi',
  ),
  noFiles: t(
    'Files cannot be opened or written from here',
    'Da qui non si aprono né si scrivono file',
    'not-allowed',
  ),
  tooManySaves: (limit: number): Text =>
    t(
      `there are ${limit} saved games already: delete some`,
      `ci sono già ${limit} partite salvate: eliminane qualcuna`,
    ),
  existsUseForce: t('it exists: add --force to replace it', 'esiste già: aggiungi --force per sostituirlo'),
  saved: (file: string): Text => join([t('Saved to ', 'Partita salvata in '), verbatim(file)]),
  notSaved: (cause: Text): Text => join([t('Not saved', 'Partita non salvata'), cause], ': '),
};
