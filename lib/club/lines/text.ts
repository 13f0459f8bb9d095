import { t, type Text } from '../../basics';
import { clubText } from '../text';

export const linesText = {
  ...clubText,
  lobbyOf: (club: string, name: string): Text =>
    t(`${club || 'The club'}: you are ${name}`, `${club || 'Il circolo'}: sei ${name}`),
  typeHelp: t('Type help for the commands.', 'Scrivi aiuto per i comandi.'),
  lineHelp: [
    t(
      'challenge MEMBER GAME [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N]; accept, decline or withdraw MEMBER.',
      'sfida SOCIO GIOCO [--clock 5+3|3d] [--first 1|2] [--first-to N] [--board B] [--pieces N]; accetta, rifiuta o ritira SOCIO.',
    ),
    t(
      'open ID, next, review ID, standings GAME, league, say TEXT, lobby, help, quit.',
      'apri ID, prossima, rivedi ID, classifica GIOCO, campionato, scrivi TESTO, sala, aiuto, esci.',
    ),
    t(
      'By yourself: GAME play --p2 match, GAME puzzle, GAME learn, GAME stats. There, quit comes back here.',
      'Da solo: GIOCO play --p2 match, GIOCO puzzle, GIOCO learn, GIOCO stats. Lì, esci riporta qui.',
    ),
  ],
  organiserHelp: t(
    'As an organiser: league start GAME [FLAGS], league end; remove, silence, unsilence or reset MEMBER; newcode.',
    'Da organizzatore: league start GIOCO [OPZIONI], league end; remove, silence, unsilence o reset SOCIO; newcode.',
  ),
  gameWords: t(
    'Other commands: undo, draw, rematch, yes, no, resign, say TEXT, next, lobby, help, quit.',
    'Altri comandi: annulla, pareggio, rivincita, sì, no, abbandona, scrivi TESTO, prossima, sala, aiuto, esci.',
  ),
  unknownCommand: (word: string): Text =>
    t(
      `"${word}" is not a command of the lobby: type help`,
      `"${word}" non è un comando della sala: scrivi aiuto`,
    ),
  whichCommand: (game: string, commands: readonly string[]): Text =>
    t(
      `Here ${game} has these commands: ${commands.join(', ')}`,
      `Qui ${game} ha questi comandi: ${commands.join(', ')}`,
    ),
  takesOne: (what: string): Text =>
    t(`That command takes one word: ${what}`, `Quel comando vuole una sola parola: ${what}`),
  leagueUsage: t(
    'Type league, league start GAME [FLAGS], or league end',
    'Scrivi league, league start GIOCO [OPZIONI], o league end',
  ),
  noLeague: t('There has been no league yet', "Non c'è ancora stato un campionato"),
  lineTooLong: (limit: number): Text =>
    t(`A line has at most ${limit} characters`, `Una riga ha al massimo ${limit} caratteri`),
};
