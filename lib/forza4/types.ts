import type { Advice } from './cpu/brain';
import type { Column, Setup, State } from './rules';

export interface Forza4 {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Column;
  readonly advice: Advice;
}
