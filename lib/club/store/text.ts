import { t, type Text } from '../../basics';

/** The messages about a club's folder. */
export const folderText = {
  alreadyRunning: t('another club is running in this folder', 'in questa cartella è già aperto un circolo'),
  holdsOtherThings: t(
    'it holds no club, and is not empty: check the path, or restore a backup',
    'non contiene un circolo, e non è vuota: controlla il percorso, o ripristina una copia',
  ),
  damaged: (cause: string): Text =>
    t(
      `the club's database cannot be opened (${cause}): check the disk, or restore a backup`,
      `il database del circolo non si apre (${cause}): controlla il disco, o ripristina una copia`,
    ),
  cannotStore: {
    ...t(
      "The club's disk is full, or cannot be written. No clock runs meanwhile: try again",
      'Il disco del circolo è pieno, o non è scrivibile. Intanto gli orologi sono fermi: riprova',
      'not-saved',
    ),
    retryMs: 5000,
  },
  diskFails: t('its disk is full, or cannot be written', 'il suo disco è pieno, o non è scrivibile'),
  migrating: t(
    'Moving the club into its database. With very many games this takes a minute',
    'Sposto il circolo nel suo database. Con moltissime partite ci vuole un minuto',
  ),
  notMigrated: (cause: Text, folder: string): Text =>
    t(
      `${cause.en}. It is left out, and kept in ${folder}`,
      `${cause.it}. Resta fuori, ed è conservato in ${folder}`,
    ),
};
