import { join, plural, t, type Text, type Wording } from '../../basics';

interface Counts {
  readonly here: number;
  readonly members: number;
  readonly own: number;
  readonly others: number;
}

/** What only the club's line mode says. */
export const linesText = {
  summary: (club: string, name: string, { here, members, own, others }: Counts): Text =>
    t(
      `${club || 'The club'}: you are ${name}. Here: ${here} of ${members}. Games: ${own} of yours, ${plural(others, 'other', 'others')}.`,
      `${club || 'Il circolo'}: sei ${name}. Presenti: ${here} su ${members}. Partite: ${plural(own, 'tua', 'tue')}, ${others} di altri.`,
    ),
  typeHelp: t('Type help for the commands.', 'Scrivi aiuto per i comandi.'),
  mayRemember: t(
    'If this computer is yours alone, type remember to come in from it without a password.',
    'Se questo computer è solo tuo, scrivi ricorda per entrare da qui senza password.',
  ),
  howToForget: t(
    'Type forget and the number of a key, or forget all.',
    'Scrivi dimentica e il numero di una chiave, o dimentica tutte.',
  ),
  gameNumber: (id: string): Text => t(`Game ${id}`, `Partita ${id}`),
  goToLiveGame: (game: Wording, id: string): Text =>
    join([
      t('Your live game is on. ', 'La tua partita dal vivo è in corso. '),
      game,
      t(`. In the lobby, type open ${id}.`, `. In sala, scrivi apri ${id}.`),
    ]),
  moreChallenges: (count: number): Text =>
    t(`And ${count} more: type challenges.`, `E ancora ${count}: scrivi sfide.`),
  moreNotices: (count: number): Text =>
    t(`And ${count} more ended: type news.`, `E ancora ${count} concluse: scrivi notizie.`),
  noNotices: t('Nothing has ended.', 'Non si è concluso nulla.'),
  moreGames: (count: number): Text =>
    t(`It is your turn in ${count} more: type playing.`, `Tocca a te ancora in ${count}: scrivi aperte.`),
  challengeChanged: (name: string): Text =>
    t(
      `${name} has changed the challenge. In the lobby, type challenges.`,
      `${name} ha cambiato la sfida. In sala, scrivi sfide.`,
    ),
  howToAccept: (name: string): Text =>
    t(`In the lobby, type accept ${name}.`, `In sala, scrivi accetta ${name}.`),
  moreUnknown: t(
    'More such lines follow, and get no answer',
    'Seguono altre righe simili, che restano senza risposta',
  ),
  challengeGone: (name: string): Text => t(`${name} no longer challenges you.`, `${name} non ti sfida più.`),
  came: (names: readonly string[]): Text =>
    t(`Now here: ${names.join(', ')}.`, `Ora in sala: ${names.join(', ')}.`),
  left: (names: readonly string[]): Text =>
    t(`Gone: ${names.join(', ')}.`, `Non più qui: ${names.join(', ')}.`),
  noChallenges: t('There are no challenges.', 'Non ci sono sfide.'),
  noGames: t('No game is being played.', 'Non ci sono partite in corso.'),
  noFinishedGames: t('No game has been finished.', 'Non ci sono partite finite.'),
  olderGames: (words: string): Text =>
    t(`For older ones, type games ${words}`, `Per le più vecchie, scrivi partite ${words}`),
  moreTournaments: (count: number): Text =>
    t(`And ${count} more: type tournaments.`, `E ancora ${count}: scrivi tornei.`),
  onlyThese: (words: readonly string[]): Text =>
    t(
      `After the ssh command a line starts with one of: ${words.join(', ')}`,
      `Dopo il comando ssh una riga inizia con una tra: ${words.join(', ')}`,
      'unknown-command',
    ),
  backToLobby: t('Type lobby to go back.', 'Scrivi sala per tornare indietro.'),
  onlyInLobby: t(
    'That is a command of the lobby: type lobby first',
    'È un comando della sala: prima scrivi sala',
    'unknown-command',
  ),
  onOrOff: t('Type on or off after it', 'Scrivi di seguito sì o no'),
  whichResult: t('A result is 1, 2, draw or void', 'Un risultato è 1, 2, patta o invalida'),
  help: [
    t(
      'challenge MEMBER GAME [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N] [--casual]; seek GAME [FLAGS], to challenge anyone; accept, decline or withdraw MEMBER.',
      'sfida SOCIO GIOCO [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N] [--casual]; proponi GIOCO [OPZIONI], per sfidare chiunque; accetta, rifiuta o ritira SOCIO.',
    ),
    t(
      'who, challenges, playing, news, open ID, next, say TEXT, mute, unmute, lobby, help, quit.',
      'chi, sfide, aperte, notizie, apri ID, prossima, scrivi TESTO, silenzia, riattiva, sala, aiuto, esci.',
    ),
    t(
      'The archive: games [MEMBER] [--tournament ID], review ID, export ID, member MEMBER, standings GAME [--season N] [--rush].',
      "L'archivio: partite [SOCIO] [--tournament ID], rivedi ID, esporta ID, socio SOCIO, classifica GIOCO [--season N] [--rush].",
    ),
    t(
      'Your account: password [NEW], remember, keys, forget NUMBER, timezone Europe/Rome.',
      'Il tuo account: password [NUOVA], ricorda, chiavi, dimentica NUMERO, fuso Europe/Rome.',
    ),
    t(
      'By yourself: GAME play --p2 match, GAME puzzle, GAME rush and GAME learn, where quit comes back here; GAME stats.',
      'Da solo: GIOCO play --p2 match, GIOCO puzzle, GIOCO rush e GIOCO learn, dove esci riporta qui; GIOCO stats.',
    ),
  ],
  organiserHelp: [
    t(
      'As an organiser: remove, restore, erase, reset, promote or demote MEMBER; rename MEMBER NAME; removed.',
      'Da organizzatore: togli, ripristina, cancella, reset, promuovi o retrocedi SOCIO; rinomina SOCIO NOME; tolti.',
    ),
    t(
      'announce [TEXT], joining on|off, newcode, void ID or MEMBER, newseason, league start GAME [FLAGS], league end.',
      'annuncia [TESTO], ingresso sì|no, nuovocodice, invalida ID o SOCIO, nuovastagione, campionato avvia GIOCO [OPZIONI], campionato chiudi.',
    ),
  ],
  gameWords: t(
    'Other commands: undo, draw, rematch, yes, no, abort, resign, say TEXT, next, lobby, help, quit.',
    'Altri comandi: annulla, pareggio, rivincita, sì, no, interrompi, abbandona, scrivi TESTO, prossima, sala, aiuto, esci.',
  ),
  unknownCommand: (word: string): Text =>
    t(
      `"${word}" is not a command of the lobby: type help`,
      `"${word}" non è un comando della sala: scrivi aiuto`,
      'unknown-command',
    ),
  whichCommand: (game: string, commands: readonly string[]): Text =>
    t(
      `Here ${game} has these commands: ${commands.join(', ')}`,
      `Qui ${game} ha questi comandi: ${commands.join(', ')}`,
      'unknown-command',
    ),
  typeAgain: t('Type the same line again to go on', 'Scrivi di nuovo la stessa riga per procedere'),
  longPaste: t(
    'That is too much text at once: the rest is dropped',
    'È troppo testo in una volta: il resto è scartato',
    'too-long',
  ),
};
