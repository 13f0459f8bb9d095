// The flags and the rows of a form that ask for a game's terms.
import { t, type Wording } from '../basics';
import { describeSeries, describeTimeControl, parseTimeControl, type GameTypes, type Options } from '../game';
import type { FormField } from '../terminal';
import type { Choices } from './choices';

const LONGEST_SERIES = 99;
const CLOCKS = ['', '1+1', '3+2', '5+3', '10+5', '30+10', '1d', '3d', '7d'];
const SERIES = ['', '2', '3', '5', '10'];

export const TERM_OPTIONS = {
  first: {
    description: t('Who starts; random, or 1 with --moves', 'Chi inizia; a sorte, o 1 con --moves'),
    takes: { choices: ['1', '2', 'random'] },
  },
  seed: {
    description: t(
      'The same seed and input give the same game',
      'Stesso seme e stesso input, stessa partita',
    ),
    takes: { low: -Number.MAX_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER },
  },
  fair: { description: t('No hints and no undo', 'Senza consigli e senza annullare') },
  'first-to': {
    description: t('A series, won by the first to N games', 'Una serie, vinta da chi arriva a N partite'),
    takes: { low: 1, high: LONGEST_SERIES },
  },
  clock: {
    description: t(
      'Minutes+seconds, as 5+3, or days a move, as 3d',
      'Minuti+secondi, come 5+3, o giorni a mossa, come 3d',
    ),
    takes: 'text',
  },
} satisfies Options;

export const termOptions = (...names: (keyof typeof TERM_OPTIONS)[]): Options =>
  Object.fromEntries(names.map((name) => [name, TERM_OPTIONS[name]]));

export const starterField = <G extends GameTypes>(
  choices: Choices<G>,
  names: () => readonly Wording[],
): FormField =>
  choices.field('first', t('Who starts', 'Chi inizia'), ['', '1', '2'], (number) =>
    number ? names()[Number(number) - 1] : t('drawn at random', 'a sorte'),
  );

export const fairField = <G extends GameTypes>(choices: Choices<G>): FormField =>
  choices.field('fair', t('Hints and undo', 'Consigli e mosse annullate'), ['', 'true'], (fair) =>
    choices.args.clock
      ? t('off: there is a clock', "no: c'è l'orologio")
      : fair
        ? t('off: a fair game', 'no: partita alla pari')
        : t('allowed', 'sì'),
  );

/** With `required`, there must be a clock. */
export const clockField = <G extends GameTypes>(
  choices: Choices<G>,
  required?: { usual: string; hasDays: boolean },
): FormField =>
  choices.field(
    'clock',
    t('Clock', 'Orologio'),
    CLOCKS.filter((clock) => !required || (clock && (required.hasDays || !clock.endsWith('d')))),
    (clock) => (clock ? describeTimeControl(parseTimeControl(clock)) : t('none', 'nessuno')),
    required?.usual,
  );

export const seriesField = <G extends GameTypes>(choices: Choices<G>): FormField =>
  choices.field('first-to', t('Series', 'Serie'), SERIES, (wins) =>
    wins ? describeSeries(Number(wins)) : t('as long as you like', 'finché si vuole'),
  );
