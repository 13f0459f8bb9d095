import { t, type Text } from '../../basics';
import { clubText } from '../text';

export const screensText = {
  ...clubText,
  club: t('Club', 'Circolo'),
  lobby: t('Lobby', 'Sala'),
  welcome: (name: string): Text => t(`Welcome, ${name}`, `Ti diamo il benvenuto, ${name}`),
  noted: t('I have written it down', "L'ho annotata"),
  hereCount: (here: number, all: number): Text => t(`Here: ${here} of ${all}`, `Presenti: ${here} su ${all}`),
  isHere: t('here', "c'è"),
  isAway: t('away', "non c'è"),
  yourGames: t('Your games', 'Le tue partite'),
  toWatch: t('Games to watch', 'Partite da guardare'),
  finished: t('Your finished games', 'Le tue partite finite'),
  inLeague: t('league', 'camp.'),
  waiting: (count: number): Text => t(`next (${count})`, `altra (${count})`),
  yourRating: (rating: number): Text => t(`your club rating: ${rating}`, `il tuo Elo al circolo: ${rating}`),
  against: (name: string): Text => t(`With ${name}`, `Con ${name}`),
  waitingFor: (name: string): Text => t(`You have challenged ${name}`, `Hai sfidato ${name}`),
  practice: t('CPU, puzzles, course', 'CPU, problemi, corso'),
  standings: t('Standings and league', 'Classifiche e campionato'),
  leagueOf: (game: string, isRunning: boolean): Text =>
    isRunning
      ? t(`League: ${game}`, `Campionato: ${game}`)
      : t(`League: ${game}, over`, `Campionato: ${game}, concluso`),
  settings: t('Settings', 'Impostazioni'),
  gamesWait: t(
    'Your games wait for you, but their clocks run on.',
    'Le tue partite ti aspettano, ma i loro orologi vanno avanti.',
  ),
  lobbyHelp: [
    t(
      'Challenge any member, here or away. A game without a clock, or with days for each move, waits until you come back, and you can have many at once.',
      'Sfida un socio, presente o no. Una partita senza orologio, o con giorni per mossa, aspetta il tuo ritorno, e puoi averne molte insieme.',
    ),
    t(
      "While you wait, each game's own menu has the CPU, the puzzles and the course. Esc comes back here.",
      "Nell'attesa, il menu di ogni gioco ha la CPU, i problemi e il corso. Esc riporta qui.",
    ),
  ],

  challengeSomeone: t('Challenge a member', 'Sfida un socio'),
  challenge: (name: string): Text => t(`Challenge ${name}`, `Sfida ${name}`),
  nobodyElse: t('You are the only member so far.', "Per ora sei l'unico socio."),
  accept: t('Accept', 'Accetta'),
  decline: t('Decline', 'Rifiuta'),
  later: t('Decide later', 'Decidi dopo'),
  withdraw: t('Withdraw the challenge', 'Ritira la sfida'),
  accepted: (name: string): Text =>
    t(`${name} has accepted your challenge`, `${name} ha accettato la tua sfida`),

  organise: t('Organise', 'Gestisci'),
  members: t('Members', 'Soci'),
  startLeague: t('Start a league', 'Avvia un campionato'),
  endLeague: t('End the league', 'Chiudi il campionato'),
  confirmEndLeague: t(
    'The table stays as it is. Games that have begun go on outside the league, and the others are dropped.',
    "La classifica resta com'è. Le partite iniziate continuano fuori dal campionato, e le altre vengono tolte.",
  ),
  silence: t('Silence in the chat', 'Togli la parola'),
  unsilence: t('Let chat again', 'Ridai la parola'),
  resetPassword: t('Reset the password', 'Cambia la password'),
  confirmReset: (name: string): Text =>
    t(
      `The password and the keys of ${name} will stop working.`,
      `La password e le chiavi di ${name} smetteranno di funzionare.`,
    ),
  remove: t('Remove from the club', 'Togli dal circolo'),
  confirmRemove: (name: string): Text =>
    t(
      `${name} loses all unfinished games, and cannot come back under that name.`,
      `${name} perde le partite in corso, e non può tornare con quel nome.`,
    ),
  changeCode: t("Change the club's code", 'Cambia il codice del circolo'),
  confirmNewCode: t(
    'The old code will let nobody in. Members keep their passwords.',
    'Il vecchio codice non farà più entrare. I soci tengono le loro password.',
  ),
};
