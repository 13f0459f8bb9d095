import { t, type Text } from '../basics';
import type { GameTypes } from '../game';
import type { FormField } from '../terminal';
import type { Choices } from './choices';

const PRESETS = ['', '2', '3', '5', '10'];

export const firstTo = (wins: number): Text => t(`first to ${wins}`, `si vince a ${wins}`);

export const seriesField = <G extends GameTypes>(choices: Choices<G>): FormField =>
  choices.field('first-to', t('Series', 'Serie'), PRESETS, (wins) =>
    wins ? firstTo(Number(wins)) : t('as long as you like', 'finché si vuole'),
  );
