import type { Move } from './pieces';
import type { Setup, State } from './rules';

export interface XTetris {
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
  readonly advice: { readonly move: Move };
}
