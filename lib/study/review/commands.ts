import { range } from '../../basics/numbers';
import type { GameTypes } from '../../game/rules';
import type { Game } from '../../game/game';
import { t } from '../../basics/text';
import type { Command } from '../../app/command';
import { FILE_OPERAND, matchToView, sourceOptions } from '../../app/source';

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
