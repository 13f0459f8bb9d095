import { FILE_OPERAND, matchToView, sourceOptions, type Command } from '../../app';
import { range, t } from '../../basics';
import type { Game, GameTypes } from '../../game';

export const showCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'show',
  operands: FILE_OPERAND,
  description: t('Print a position', 'Mostra una posizione'),
  options: sourceOptions(game),
  async run(invocation) {
    await invocation.output.state(matchToView(invocation));
    return 0;
  },
});

export const replayCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'replay',
  operands: FILE_OPERAND,
  description: t('Step through a game, with the coach', 'Rivedi una partita mossa per mossa'),
  options: sourceOptions(game),
  async run(invocation) {
    const { output, fullScreen } = invocation;
    const match = matchToView(invocation);
    if (fullScreen) return fullScreen((app) => app.routes.replay(app, match));
    for (const played of range(match.played + 1)) await output.state({ ...match, played });
    return 0;
  },
});
