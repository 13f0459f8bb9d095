import { plural, t, type Text } from '../../basics';
import { PUZZLE_LEVELS, type Puzzle } from '../../game';
import { points } from '../text';
import type { XTetris } from '../types';

/** Each theme is named after the mistake that it teaches to avoid. IDs store the index, so add only at the end. */
export const THEMES = {
  'covers-holes': t('No holes', 'Niente buchi'),
  'blocks-well': t('The well', 'Il pozzo'),
  'early-clear': t('Waiting for a large clear', 'Aspettare il colpo grosso'),
  'missed-clear': t('Digging out holes', 'Scoprire i buchi'),
  'piece-runs-out': t('Counting the stock', 'Contare la scorta'),
  'missed-attack': t('Attacking', 'Attaccare'),
  'early-attack': t('Holding an attack back', "Rimandare l'attacco"),
  'open-to-inversion': t('Meeting an inversion', "Reggere un'inversione"),
  'leaves-piece': t('Denying a piece', 'Negare un pezzo'),
} satisfies Record<string, Text>;

export type Theme = keyof typeof THEMES;

/** Harder puzzles of these themes are so rare that making one would take seconds. */
const HIGHEST_LEVELS = new Map([
  ['early-clear', 4],
  ['missed-attack', 3],
]);

export const levelsOf = (theme: string): [number, number] => [1, HIGHEST_LEVELS.get(theme) ?? PUZZLE_LEVELS];

export function describeGoal({ goal: { kind, target = 0 }, setup }: Puzzle<XTetris>, tried = 0): Text {
  const left = target - Math.ceil(tried / 2);
  const inTime = (en: string, it: string): Text =>
    left > 0
      ? t(`${en} (${plural(left, 'move', 'moves')} left)`, `${it} (ancora ${plural(left, 'mossa', 'mosse')})`)
      : t(en, it);
  if (setup.position?.parLine)
    return t(
      `Score all you can. Par, the best score that we know, is ${target}.`,
      `Fai più punti che puoi. Il par, il miglior punteggio che conosciamo, è ${target}.`,
    );
  switch (kind) {
    case 'clear':
      return t('Use every piece and leave the field empty', 'Usa tutti i pezzi e lascia il campo vuoto');
    case 'score':
      return t(
        `Use every piece and score ${points(target).en}`,
        `Usa tutti i pezzi e fai ${points(target).it}`,
      );
    case 'flat':
      return t('Use every piece and cover no empty cell', 'Usa tutti i pezzi senza coprire caselle vuote');
    case 'win':
      return t(
        'Have more points than your opponent when the stock runs out',
        "Finisci la scorta con più punti dell'avversario",
      );
    case 'four':
      return t(
        'Clear the bottom 4 rows at once: no hole in them, and no smaller clear first',
        'Togli insieme le 4 righe in fondo: senza buchi, e senza toglierne altre prima',
      );
    case 'play-win':
      return t(
        'You can win this game: play it to the end',
        'Questa partita si può vincere: giocala fino in fondo',
      );
    case 'play-draw':
      return t(
        'Play this game to the end, and do not lose',
        'Gioca questa partita fino in fondo, senza perdere',
      );
    case 'attack':
      return inTime('Attack: clear 3 or 4 rows at once', 'Attacca: togli 3 o 4 righe insieme');
    case 'first-attack':
      return inTime(
        'Clear 3 or 4 rows at once before your opponent does',
        "Togli 3 o 4 righe insieme prima dell'avversario",
      );
    case 'tower':
      return inTime(
        'Clear 3 or 4 rows at once, all above row 3',
        'Togli 3 o 4 righe insieme, tutte sopra la riga 3',
      );
    default:
      return t('A game went wrong here: find a good move', 'Qui si è sbagliato: trova una buona mossa');
  }
}
