import { t, type Text } from '../../basics';

export const clubChatText = {
  kept: (days: number): Text =>
    t(
      `Chat is kept for ${days} days, and organisers can read it`,
      `La chat resta per ${days} giorni, e gli organizzatori possono leggerla`,
    ),
  isOff: t('An organiser has switched the chat off', 'Un organizzatore ha spento la chat', 'not-allowed'),
  offTitle: t('Chat: off', 'Chat: spenta'),
  silenced: t('An organiser has silenced you', 'Un organizzatore ti ha tolto la parola', 'not-allowed'),
  tooManyLines: (most: number): Text =>
    t(
      `You can write at most ${most} lines in a day`,
      `Puoi scrivere al massimo ${most} righe al giorno`,
      'limit',
    ),

  block: t('Block', 'Blocca'),
  unblock: t('Unblock', 'Sblocca'),
  report: t('Report', 'Segnala'),
  theirPage: t('Go to their page', 'Vai alla sua pagina'),
  theirLines: t('Read their chat', 'Leggi la sua chat'),
  blockKey: t('block or report', 'blocca o segnala'),
  blockTitle: t('Block, unblock or report', 'Blocca, sblocca o segnala'),
  isBlocked: t('blocked', 'blocco attivo'),
  nobodyToBlock: t(
    'Nobody else has written, and you have blocked nobody.',
    'Nessun altro ha scritto, e non hai bloccato nessuno.',
  ),
  noneBlocked: t('You have blocked nobody', 'Non hai bloccato nessuno'),
  youBlocked: (names: string): Text => t(`You have blocked ${names}`, `Hai bloccato ${names}`, 'not-allowed'),
  blocked: (name: string): Text =>
    t(
      `You have blocked ${name}: no chat and no challenges`,
      `Hai bloccato ${name}: niente chat e niente sfide`,
    ),
  unblocked: (name: string): Text => t(`You no longer block ${name}`, `Non blocchi più ${name}`),
  takesNoChallenge: (name: string): Text =>
    t(`${name} takes no challenges from you`, `${name} non accetta sfide da te`, 'not-allowed'),
  askWhy: (name: string): Text =>
    t(
      `Say in a few words what happened. This also blocks ${name}.`,
      `Scrivi in breve che cosa è successo. Così blocchi anche ${name}.`,
    ),
  sayWhy: t('Add a few words on what happened', 'Aggiungi in breve che cosa è successo'),
  reported: (name: string): Text =>
    t(
      `The organisers have your report, and you have blocked ${name}`,
      `Gli organizzatori hanno la tua segnalazione, e hai bloccato ${name}`,
    ),
  tooManyReports: (most: number): Text =>
    t(
      `${most} reports of yours are waiting already. You can still block`,
      `Hai già ${most} segnalazioni in attesa. Puoi comunque bloccare`,
      'limit',
    ),

  organise: t('Chat and reports', 'Chat e segnalazioni'),
  silence: t('Silence in the chat', 'Togli la parola'),
  unsilence: t('Let chat again', 'Ridai la parola'),
  switchOff: t('Switch the chat off', 'Spegni la chat'),
  switchOn: t('Switch the chat on', 'Accendi la chat'),
  isOn: t('The chat is on', 'La chat è accesa'),
  record: t('Read the chat, or delete lines', 'Leggi la chat, o elimina righe'),
  recordTitle: (days: number): Text =>
    t(`The chat of the last ${days} days`, `La chat degli ultimi ${days} giorni`),
  linesOf: (name: string): Text => t(`What ${name} has written`, `Che cosa ha scritto ${name}`),
  pages: t('earlier, later', 'prima, dopo'),
  lineNumber: (number: number): Text => t(`Line ${number}`, `Riga ${number}`),
  place: (game: string | null): Text => (game ? t(`game ${game}`, `partita ${game}`) : t('lobby', 'sala')),
  hidden: { deleted: t('DELETED', 'ELIMINATA'), removed: t('AUTHOR REMOVED', 'AUTORE TOLTO') },
  deleteLine: t('Delete this line', 'Elimina questa riga'),
  confirmDelete: t(
    'It leaves every screen for good, and stays in this record.',
    'Sparisce per sempre da ogni schermo, e resta in questo registro.',
  ),
  noSuchLine: (number: number): Text =>
    t(`The chat has no line ${number}`, `La chat non ha una riga ${number}`, 'not-found'),
  reports: (count: number): Text => t(`Reports waiting: ${count}`, `Segnalazioni in attesa: ${count}`),
  noReports: t('No report is waiting.', 'Nessuna segnalazione in attesa.'),
  reportAbout: (id: number, name: string): Text =>
    t(`Report ${id}, about ${name}`, `Segnalazione ${id}, su ${name}`),
  closeReport: t('Close the report', 'Chiudi la segnalazione'),
  noSuchReport: (id: number): Text =>
    t(`No report ${id} is waiting`, `Nessuna segnalazione ${id} in attesa`, 'not-found'),

  muteTakesNone: t(
    'That switches the whole chat for you alone, and takes no name. For one member there is block MEMBER',
    "Vale per tutta la chat e solo per te, e non vuole un nome. Per un solo socio c'è blocca SOCIO",
  ),
  typeChat: t('Type chat for its last lines.', 'Scrivi chat per le ultime righe.'),
  typeReports: t('Type reports.', 'Scrivi segnalazioni.'),
  typeForEarlier: (line: string): Text =>
    t(`For earlier lines, type ${line}`, `Per le righe precedenti, scrivi ${line}`),
  howToAnswer: t(
    'Type chat log MEMBER for their lines, and reports close NUMBER when it is dealt with.',
    'Scrivi chat log SOCIO per le sue righe, e segnalazioni close NUMERO quando è risolta.',
  ),
  needsNumber: t('That takes a number', 'Qui serve un numero'),
  help: t(
    'The chat: chat [COUNT] repeats its last lines; block or unblock MEMBER, blocked, report MEMBER TEXT.',
    'La chat: chat [QUANTE] ripete le ultime righe; blocca o sblocca SOCIO, bloccati, segnala SOCIO TESTO.',
  ),
  organiserHelp: t(
    'Keeping order: chat log [MEMBER] [--before LINE], chat delete LINE..., chat off, chat on; silence or unsilence MEMBER; reports, reports close NUMBER.',
    "Per l'ordine: chat registro [SOCIO] [--before RIGA], chat elimina RIGA..., chat no, chat sì; zittisci o riammetti SOCIO; segnalazioni, segnalazioni chiudi NUMERO.",
  ),
};
