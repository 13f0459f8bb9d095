import { excerpt, printable, t, type Text } from '../../basics';

export const quote = (typed: string): string => `"${excerpt(printable(typed))}"`;

export const netText = {
  notAnInvite: (typed: string): Text =>
    t(
      `${quote(typed)} is not an invite, which looks like ADDRESS:PORT/CODE`,
      `${quote(typed)} non è un invito, che ha la forma INDIRIZZO:PORTA/CODICE`,
    ),
  notAnEndpoint: (typed: string): Text =>
    t(
      `${quote(typed)} is not PORT or ADDRESS:PORT, with a port up to 65535`,
      `${quote(typed)} non è PORTA o INDIRIZZO:PORTA, con una porta fino a 65535`,
    ),
  codeLength: (found: number, wanted: number): Text =>
    t(
      `Wrong code: it must have ${wanted} letters and digits, not ${found}`,
      `Codice sbagliato: deve avere ${wanted} lettere e cifre, non ${found}`,
    ),

  nobodyThere: (where: string): Text =>
    t(`Nobody is hosting a game at ${where}`, `Nessuno ospita una partita su ${where}`),
  noAnswer: (where: string): Text =>
    t(
      `Timed out: nobody answers at ${where}. Is a firewall in the way?`,
      `Tempo scaduto: nessuno risponde su ${where}. C'è di mezzo un firewall?`,
    ),
  unknownAddress: (address: string): Text =>
    t(`No machine is known as ${address}`, `Nessuna macchina si chiama ${address}`),
  notAHost: (where: string): Text =>
    t(
      `What answers at ${where} is not the host of a game`,
      `Chi risponde su ${where} non ospita una partita`,
    ),
  wrongCode: (where: string): Text =>
    t(`Wrong code for the game at ${where}`, `Codice sbagliato per la partita su ${where}`),
  otherGame: (game: string): Text =>
    t(
      `That invite is for the other game: use ${game} join`,
      `L'invito è per l'altro gioco: usa ${game} join`,
    ),
  otherProtocol: (theirs: number, ours: number): Text =>
    theirs > ours
      ? t(
          `Your friend has protocol version ${theirs} and you have ${ours}: you must upgrade`,
          `Il tuo amico ha la versione ${theirs} del protocollo e tu la ${ours}: devi aggiornare tu`,
        )
      : t(
          `Your friend has protocol version ${theirs} and you have ${ours}: your friend must upgrade`,
          `Il tuo amico ha la versione ${theirs} del protocollo e tu la ${ours}: deve aggiornare il tuo amico`,
        ),
  badGame: (cause: Text): Text =>
    t(`The host sent a game that is not valid: ${cause.en}`, `La partita ricevuta non è valida: ${cause.it}`),
  farewell: {
    full: t(
      'This game has all the watchers that it can take',
      'Questa partita non ha posto per altri spettatori',
    ),
    replaced: t(
      'A newer connection has taken your seat',
      'Una connessione più recente ha preso il tuo posto',
    ),
  },

  portTaken: (port: number): Text =>
    t(
      `Port ${port} is in use: is this already running? If not, pick another with --listen`,
      `La porta ${port} è occupata: è già in esecuzione? Se no, scegline un'altra con --listen`,
    ),
  notOurAddress: (address: string): Text =>
    t(`${address} is not an address of this machine`, `${address} non è un indirizzo di questa macchina`),
  cannotListen: (port: number, code: string): Text =>
    t(`Cannot listen on port ${port} (${code})`, `Impossibile ascoltare sulla porta ${port} (${code})`),
  needsTwo: t('Only a game for two can be played online', 'In rete si gioca solo una partita a due'),

  linkDown: t(
    'The link is down: wait until it is back',
    'Il collegamento è caduto: aspetta che torni',
    'link-down',
  ),
  chatLost: t(
    'The link went down: your last line may not have arrived',
    "Il collegamento è caduto: forse l'ultima riga non è arrivata",
    'link-down',
  ),
  unanswered: t('Still waiting for the host', 'In attesa di chi ospita', 'not-now'),
  hostCannotSave: t(
    'The host cannot save the game. Play goes on, and you keep your own save',
    'Chi ospita non riesce a salvare la partita. Si continua, e tu tieni il tuo salvataggio',
  ),
  movesMissing: t(
    'The host came back with moves missing. Your version is kept among your games',
    'Chi ospita è tornato con delle mosse in meno. La tua versione resta tra le tue partite',
  ),
  notKept: t(
    'The host came back with moves missing, and your version cannot be kept: nothing was changed',
    'Chi ospita è tornato con delle mosse in meno, e la tua versione non si può salvare: non è cambiato nulla',
  ),
};
