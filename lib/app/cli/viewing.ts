import type { Match } from '../../core/match';
import { range } from '../../core/numbers';
import type { GameTypes } from '../../core/rules';
import { cliText as text } from '../../text/cli';
import { openGame } from '../game-files';
import { startPlaying } from '../scenes/play';
import { ReplayScene } from '../scenes/replay';
import type { Command, Invocation } from './command';

/** The game in the file named by the argument `key`. Any notice about it goes to standard error. */
export function openArgument<G extends GameTypes>(
  { context, args, output }: Invocation<G>,
  key = 'FILE',
): Match<G> {
  const { match, notice } = openGame(context, args[key] ?? '');
  output.notice(notice);
  return match;
}

export const showCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'show',
  files: ['<FILE>'],
  description: text.commands.show,
  options: {},
  async run(invocation) {
    await invocation.output.state(openArgument(invocation));
    return 0;
  },
});

export const replayCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'replay',
  files: ['<FILE>'],
  description: text.commands.replay,
  options: {},
  async run(invocation) {
    const { output, fullScreen } = invocation;
    const match = openArgument(invocation);
    if (fullScreen)
      return fullScreen((shell) =>
        shell.go(new ReplayScene(shell, match, (game) => startPlaying(shell, game))),
      );
    for (const played of range(match.played + 1)) await output.state({ ...match, played });
    return 0;
  },
});
