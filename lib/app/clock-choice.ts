import { t } from '../basics';
import { describeTimeControl, parseTimeControl, type GameTypes, type Options } from '../game';
import type { FormField } from '../terminal';
import type { Choices } from './choices';

const PRESETS = ['', '1+1', '3+2', '5+3', '10+5', '30+10', '1d', '3d', '7d'];

const text = {
  option: t(
    'Minutes+seconds, as 5+3, or days a move, as 3d',
    'Minuti+secondi, come 5+3, o giorni a mossa, come 3d',
  ),
  label: t('Clock', 'Orologio'),
  none: t('none', 'nessuno'),
};

export const CLOCK_OPTION: Options = { clock: { description: text.option, takes: 'text' } };

export const clockField = <G extends GameTypes>(choices: Choices<G>): FormField =>
  choices.field('clock', text.label, PRESETS, (clock) =>
    clock ? describeTimeControl(parseTimeControl(clock)) : text.none,
  );
