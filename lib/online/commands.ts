import { HUMAN } from '../game/player';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import type { Game } from '../game/game';
import type { Options } from '../game/options';
import type { Sitting } from '../app/sitting';
import { cliText } from '../cli/text';
import { onlineText as text } from './text';
import { FIRST_OPTION, fromFlags, SERIES_OPTION, type Command, type Invocation } from '../app/command';
import { playLines } from '../line-mode/line-mode';
import { readLines } from '../line-mode/line-reader';
import { FILE_OPERAND, gameFor } from '../app/source';

const NAME_OPTION: Options = { name: { description: text.yourName, takes: 'text' } };

/** Loaded late, so that a game that is not online pays nothing for it. */
export const loadNet = (): Promise<typeof import('./link/online')> => import('./link/online');

/** Plays a game that is online already. A host's invite comes first. */
export async function playOnline<G extends GameTypes>(
  invocation: Invocation<G>,
  sitting: Sitting<G>,
  lines?: ReturnType<typeof readLines>,
): Promise<number> {
  const { output, fullScreen } = invocation;
  if (fullScreen) return fullScreen((app) => app.routes.online(app, sitting, { invite: true }));
  const invites = sitting.runner.link?.invites;
  if (invites && output.json)
    void output.object({ invite: invites.play[0].invite, watch: invites.watch[0].invite });
  else if (invites) {
    const [play, watch] = [invites.play, invites.watch].map((list) => list.map(({ line }) => line));
    void output.lines([text.toPlay(play.length), ...play, text.toWatch, ...watch, '']);
  }
  return playLines(invocation, sitting, undefined, process.stdin, lines);
}

export function hostCommand<G extends GameTypes>(game: Game<G>): Command<G> {
  return {
    name: 'host',
    operands: FILE_OPERAND,
    description: text.commands.host,
    options: {
      listen: { description: text.listenOption, takes: 'text' },
      ...NAME_OPTION,
      ...Object.fromEntries(Object.entries(game.options).filter(([, { field }]) => field)),
      first: { ...FIRST_OPTION.first, description: text.firstOption },
      fair: { description: cliText.options.fair },
      ...SERIES_OPTION,
    },
    async run(invocation) {
      const { context, args, output } = invocation;
      const { hostGame, parseEndpoint } = await loadNet();
      const { listen: typed, name } = args;
      const listen = typed === undefined ? undefined : fromFlags(() => parseEndpoint(typed));
      const isNew = args.FILE === undefined;
      const opened = gameFor(isNew ? { ...invocation, args: { ...args, p2: HUMAN } } : invocation);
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
    const { context, args, output, fullScreen } = invocation;
    if (fullScreen && args.INVITE === undefined) return fullScreen((app) => app.routes.join(app, args.name));
    const { joinGame, parseInvite } = await loadNet();
    const lines = readLines(process.stdin);
    if (args.INVITE === undefined && process.stdin.isTTY) output.notice(text.askInvite);
    const typed = args.INVITE ?? (await lines.next()).value ?? '';
    if (typed instanceof Refusal) throw typed;
    const sitting = await joinGame(context, parseInvite(typed), { name: args.name });
    return playOnline(invocation, sitting, lines);
  },
});
