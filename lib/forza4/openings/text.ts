import { join, plural, t, type Text, type Wording } from '../../basics';
import type { Prospect } from '../../game';
import { colorName, either } from '../coach/text';
import type { Color, Column } from '../rules';

export const drillText = {
  drill: t('Opening drill', 'Allenamento aperture'),
  round: (number: number): Text => t(`Round ${number}`, `Giro ${number}`),
  due: (count: number): Text => t(`${count} due`, `${count} da ripassare`),

  youAre: (color: Color): Text => t(`You are ${colorName(color).en}`, `Hai il ${colorName(color).it}`),

  origins: {
    due: t('You missed this position before.', "Questa posizione l'hai già sbagliata."),
    new: t('Your opponent plays what people play.', "L'avversario gioca come gioca la gente."),
  },
  wentWrong: (day: string, column: string): Text =>
    t(
      `In your game of ${day} you went wrong here, with column ${column}.`,
      `Nella partita del ${day} qui hai sbagliato, con la colonna ${column}.`,
    ),
  fromGame: (day: string, isLost: boolean): Text =>
    t(
      `This is from the game that you ${isLost ? 'lost' : 'played'} on ${day}.`,
      `Viene dalla partita che hai ${isLost ? 'perso' : 'giocato'} il ${day}.`,
    ),

  task: (prospect: Prospect): Text =>
    prospect.result === 'loss'
      ? t(
          `Against best play you lose in ${prospect.moves}, but people go wrong. Hold out as long as you can.`,
          `Contro il gioco migliore perdi in ${prospect.moves}, ma la gente sbaglia. Resisti più che puoi.`,
        )
      : prospect.result === 'win'
        ? t('With best play you win. Keep the win.', 'Giocando al meglio vinci. Mantieni la vittoria.')
        : t('With best play it is a draw. Hold it.', 'Giocando al meglio è pari. Mantieni il pareggio.'),
  right: t('Right!', 'Giusto!'),
  wrong: {
    draw: t('Not this one: it only draws.', 'Non così: è solo pari.'),
    loss: t('Not this one: it loses.', 'Non così: si perde.'),
    sooner: t('Not this one: it loses sooner.', 'Non così: si perde prima.'),
  },
  alsoRight: (columns: readonly Column[]): Text =>
    join([t('So was column ', 'Andava bene anche la colonna '), either(columns), '.']),
  slipped: (color: Color): Text =>
    t(`${colorName(color).en} has just gone wrong.`, `Il ${colorName(color).it} ha appena sbagliato.`),
  losesSooner: (winner: Color, moves: number, longest: number): Text =>
    t(
      `Now ${colorName(winner).en} can win in ${moves} moves. Against the best defence it takes ${longest}.`,
      `Ora il ${colorName(winner).it} può vincere in ${moves} mosse. Contro la difesa migliore ne servono ${longest}.`,
    ),
  rightMoves: (columns: readonly Column[]): Text =>
    join([t('Play column ', 'Gioca la colonna '), either(columns), '.']),

  tally: (found: number, asked: number): Wording =>
    t(
      `Round over: ${found} of ${asked} right at the first try.`,
      `Giro finito: ${found} su ${asked} al primo tentativo.`,
    ),
  endings: {
    win: t('With best play you win from here.', 'Da qui, giocando al meglio, vinci.'),
    draw: t('With best play it is a draw from here.', 'Da qui, giocando al meglio, è pari.'),
    loss: t('Against best play it is still lost.', 'Contro il gioco migliore resta persa.'),
  },
  comeBack: (count: number, days: number): Text =>
    t(
      `${plural(count, 'position comes', 'positions come')} back ${days === 1 ? 'tomorrow' : `in ${days} days`}.`,
      `${plural(count, 'posizione torna', 'posizioni tornano')} ${days === 1 ? 'domani' : `fra ${days} giorni`}.`,
    ),
};
