import { join, t, type Text, type Wording } from './text';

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
  ENAMETOOLONG: t('the name is too long', 'il nome è troppo lungo'),
};

const field = (name: string, en: string, it: string): Text =>
  t(`field "${name}" ${en}`, `il campo "${name}" ${it}`);

export const savesText = {
  inFile: (file: string, cause: Wording): Text => join([file, cause], ': '),
  atLine: (line: number, cause: Text): Text => t(`line ${line}: ${cause.en}`, `riga ${line}: ${cause.it}`),
  systemError: (code: string): Wording => SYSTEM_ERRORS[code] ?? code,
  isFolder: SYSTEM_ERRORS.EISDIR,
  notRegular: t('not a regular file', 'non è un file normale'),
  tooLarge: t('larger than 1 MiB, so not a saved game', 'supera 1 MiB, quindi non è una partita salvata'),
  empty: t('the file is empty', 'il file è vuoto'),
  notASave: t('not a saved game', 'non è una partita salvata'),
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
  existsUseForce: t('it exists: add --force to replace it', 'esiste già: aggiungi --force per sostituirlo'),
  saved: (file: string): Text => t(`Saved to ${file}`, `Partita salvata in ${file}`),
  notSaved: (cause: Text): Text => join([t('Not saved', 'Partita non salvata'), cause], ': '),
  settingsIgnored: (cause: Text): Text =>
    join([t('Using the default settings', 'Uso le impostazioni predefinite'), cause], ': '),
};
