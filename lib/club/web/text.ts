import { t, type Text, type Wording } from '../../basics';
import { WEB_LIMITS } from '../limits';

export const webText = {
  // For whoever runs the club.
  invitation: (links: readonly string[], code: string): Wording[] => [
    t('Or, for a browser:', 'Oppure, per un browser:'),
    '',
    ...links.map((link) => `  ${link}`),
    t(
      `  Choose your name. The first time, the password is ${code}`,
      `  Scegli il tuo nome. La prima volta la password è ${code}`,
    ),
  ],
  warning: (fingerprint: string): Wording[] => [
    t(
      '  The browser will warn that the connection is "not private", since the club has',
      '  Il browser avviserà che la connessione "non è privata", perché il circolo si è',
    ),
    t(
      '  made its own certificate. Choose Advanced or Show details, and then go on.',
      '  fatto da sé il certificato. Scegli Avanzate o Mostra dettagli, e prosegui.',
    ),
    t("  The certificate's SHA-256 fingerprint is", "  L'impronta SHA-256 del certificato è"),
    `  ${fingerprint.replaceAll(':', '').toLowerCase()}`,
  ],
  behindProxy: (endpoint: string): Text =>
    t(`The proxy must pass requests to http://${endpoint}`, `Il proxy deve inoltrare a http://${endpoint}`),
  needsWeb: t('--cert, --key and --proxy need --web PORT', '--cert, --key e --proxy richiedono --web PORTA'),
  certificateAndKey: t('--cert and --key go together', '--cert e --key vanno insieme'),
  proxyHasCertificate: t(
    "With --proxy the certificate is the proxy's: leave out --cert and --key",
    'Con --proxy il certificato è del proxy: togli --cert e --key',
  ),
  notAnOrigin: t(
    '--proxy takes the address that members open, with no path, such as https://club.example.org',
    "--proxy vuole l'indirizzo che aprono i soci, senza percorso, come https://circolo.example.org",
  ),
  onlyLoopback: t(
    'With --proxy the page is not encrypted, so --web must be a port of 127.0.0.1 or [::1]',
    'Con --proxy la pagina non è cifrata, quindi --web deve essere una porta di 127.0.0.1 o [::1]',
  ),
  notACertificate: t('it is no certificate in PEM format', 'non è un certificato in formato PEM'),
  notAKey: t(
    'it is no private key in PEM format, or it has a passphrase',
    'non è una chiave privata in formato PEM, oppure ha una passphrase',
  ),
  otherKey: (cert: string, key: string): Text =>
    t(`${key} is not the key of ${cert}`, `${key} non è la chiave di ${cert}`),

  // The login form.
  name: t('Name', 'Nome'),
  password: t('Password', 'Password'),
  firstTime: t(
    "The first time, choose a name and give the club's code as the password.",
    'La prima volta scegli un nome, e come password usa il codice del circolo.',
  ),
  fromSlip: t('Your organiser has your name and password.', 'Nome e password te li dà chi organizza.'),
  stay: t('Stay logged in on this device', 'Resta collegato su questo dispositivo'),
  logIn: t('Log in', 'Entra'),
  wrongLogin: t(
    'The name or the password is wrong. An organiser can give you a new password.',
    'Il nome o la password non sono giusti. Chi organizza può darti una nuova password.',
  ),
  otherLanguage: t('Italiano', 'English'),
  scan: t('To join with a phone, scan this:', 'Per entrare col telefono, inquadra questo:'),

  // The club's page.
  writeItDown: t(
    "This is your own password. Write it down: from now on the club's code does not open your name.",
    "Questa è la tua password. Annotala: d'ora in poi il codice del circolo non apre più il tuo nome.",
  ),
  asText: t('Text only', 'Solo testo'),
  forScreenReader: t('Text only, for a screen reader', 'Solo testo, per un lettore di schermo'),
  asScreen: t('Full screen', 'Schermo intero'),
  download: t('Download', 'Scarica'),
  print: t('Print', 'Stampa'),
  logOut: t('Log out', 'Esci'),
  line: t('Your move or command', 'La tua mossa o il tuo comando'),
  send: t('Send', 'Invia'),
  yourTurn: t('Your turn', 'Tocca a te'),
  isDown: t('The link is down. Trying again…', 'Il collegamento è caduto. Riprovo…'),
  longPaste: t(
    `That is too long: at most ${WEB_LIMITS.paste} characters go at once.`,
    `È troppo lungo: si inviano al massimo ${WEB_LIMITS.paste} caratteri per volta.`,
  ),
  hasLeft: t('You have left the club.', 'Hai lasciato il circolo.'),
  comeBack: t('Come back', 'Rientra'),
  needsScript: t('This page needs JavaScript.', 'Questa pagina richiede JavaScript.'),
};
