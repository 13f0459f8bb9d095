import { plural, t, type Text, type Wording } from '../basics';

/** What the `club` command says to whoever runs it. */
export const ownerText = {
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
  organiserCode: (names: readonly string[], code: string): Text =>
    t(
      `Keep this to yourself. The first password of ${names.join(', ')}, as an organiser, is ${code}`,
      `Questo tienilo per te. La prima password di ${names.join(', ')}, da organizzatore, è ${code}`,
    ),
  origin: {
    made: (folder: string): Text => t(`Made a NEW club in ${folder}`, `Creato un NUOVO circolo in ${folder}`),
    opened: (folder: string, members: number): Text =>
      t(
        `Opened the club in ${folder}, with ${plural(members, 'member', 'members')}`,
        `Aperto il circolo in ${folder}, con ${plural(members, 'socio', 'soci')}`,
      ),
    migrated: (folder: string, members: number): Text =>
      t(
        `Opened the club in ${folder}, with ${plural(members, 'member', 'members')}. It is now in club.db; its old files are in version-1, which you may delete`,
        `Aperto il circolo in ${folder}, con ${plural(members, 'socio', 'soci')}. Ora sta in club.db; i vecchi file sono in version-1, che puoi eliminare`,
      ),
  },
  jobsGoAlone: (jobs: readonly string[]): Text =>
    t(
      `--${jobs.join(', --')} start no club, and take no --listen, --web, --name or --organiser`,
      `--${jobs.join(', --')} non avviano il circolo, e non accettano --listen, --web, --name o --organiser`,
    ),
  noDatabase: t(
    'it has no club.db: check the path, or after an upgrade start the club once',
    'non contiene club.db: controlla il percorso, o dopo un aggiornamento avvia il circolo una volta',
  ),
  noAnswer: t(
    'The club has stopped, or is suspended: try again',
    'Il circolo si è fermato, o è sospeso: riprova',
  ),
  backupExists: t('it is not empty: name a new folder', 'non è vuota: indica una cartella nuova'),
  copyDamaged: t('the copy is damaged: check both disks', 'la copia è danneggiata: controlla i due dischi'),
  backedUp: (folder: string): Text => t(`Backed up to ${folder}`, `Copia salvata in ${folder}`),
  longClubName: (limit: number): Text =>
    t(
      `A club's name has at most ${limit} characters`,
      `Il nome del circolo ha al massimo ${limit} caratteri`,
    ),
};
