import { FILE_OPERAND, fromFlags, gameFor, newMatch, TERM_OPTIONS, termOptions } from '../app';
import type { Command, Invocation, OpenedGame, RunningGame } from '../app';
import { optionsWith, parseTerms, type Game, type GameTypes, type Options } from '../game';
import { playLines } from '../line-mode/line-mode';
import { onlineText as text } from './text';

const NAME_OPTION: Options = { name: { description: text.yourName, takes: 'text' } };

/** Loads the network code on demand, so that offline games start faster. */
export const loadNet = (): Promise<typeof import('./start')> => import('./start');

/** Plays a game that is online already. A host's invite comes first. */
export async function playOnline<G extends GameTypes>(
  invocation: Invocation<G>,
  running: RunningGame<G>,
): Promise<number> {
  const { output, fullScreen } = invocation;
  if (fullScreen) return fullScreen((app) => app.routes.online(app, running, { invite: true }));
  const invites = running.link?.invites;
  if (invites && output.json)
    void output.object({ invite: invites.play[0].invite, watch: invites.watch[0].invite });
  else if (invites) {
    const [play, watch] = [invites.play, invites.watch].map((list) => list.map(({ line }) => line));
    void output.lines([text.toPlay(play.length), ...play, text.toWatch, ...watch, '']);
  }
  await playLines(invocation, running);
  return 0;
}

export function hostCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  return {
    name: 'host',
    operands: FILE_OPERAND,
    description: text.commands.host,
    options: {
      listen: { description: text.listenOption, takes: 'text' },
      ...NAME_OPTION,
      ...optionsWith(game, 'field'),
      first: { ...TERM_OPTIONS.first, description: text.firstOption },
      ...termOptions('fair', 'first-to', 'clock'),
    },
    async run(invocation) {
      const { context, args, output } = invocation;
      const { hostGame, parseEndpoint } = await loadNet();
      const { listen: typed, name } = args;
      const listen = typed === undefined ? undefined : fromFlags(() => parseEndpoint(typed));
      const isNew = args.FILE === undefined;
      const opened: OpenedGame<G> = isNew
        ? { match: fromFlags(() => newMatch(context, parseTerms(game, context.withUsualFlags(args), 2))) }
        : gameFor(invocation);
      output.notice(opened.notice);
      return playOnline(invocation, await hostGame(context, opened, { listen, name, isNew }));
    },
  };
}

export const joinCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'join',
  operands: { '[INVITE]': text.inviteOperand },
  description: text.commands.join,
  options: NAME_OPTION,
  async run(invocation) {
    const { context, args, input, output, fullScreen } = invocation;
    if (fullScreen && args.INVITE === undefined) return fullScreen((app) => app.routes.join(app, args.name));
    const { joinGame, parseInvite } = await loadNet();
    if (args.INVITE === undefined && input.isTerminal) output.notice(text.askInvite);
    const typed = args.INVITE ?? (await input.take()) ?? '';
    const running = await joinGame(context, parseInvite(typed), { name: args.name });
    return playOnline(invocation, running);
  },
});
