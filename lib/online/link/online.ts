import { isOver, withoutUndone, type Match } from '../../game/match';
import { cleanName, HUMAN, REMOTE, sameName, withKind } from '../../game/player';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes } from '../../game/rules';
import type { Context } from '../../app/context';
import { openGame, type OpenedGame } from '../../app/game-files';
import { sitDown, type Sitting } from '../../app/sitting';
import type { Ticket } from '../../saves/document';
import { sessionText } from '../../game/text';
import { call, type Caller, type Welcome } from './caller';
import { dial } from './dial';
import { Gate } from './gate';
import { Guest } from './guest';
import { Host } from './host';
import { newCode, type Endpoint, type Invite } from './invite';
import { deriveKey } from './key';
import { netText as text } from './text';

export { parseEndpoint, parseInvite } from './invite';

const DEFAULT_PORTS: Readonly<Record<string, number>> = { forza4: 7404, xtetris: 7410 };

/** The latest game that was played with a code: a series has a file for each. */
function latestGame<G extends GameTypes>(
  context: Context<G>,
  { role, code }: Pick<Ticket, 'role' | 'code'>,
): OpenedGame<G> | undefined {
  const shelf = attempt(() => context.library.list());
  for (const stored of shelf instanceof Refusal ? [] : shelf.games) {
    const game = stored.role === role && attempt(() => openGame(context, stored.file));
    if (game && !(game instanceof Refusal) && game.ticket?.code === code) return game;
  }
  return undefined;
}

function gameToHost<G extends GameTypes>(context: Context<G>, game: OpenedGame<G>): OpenedGame<G> {
  const { match, ticket } = game;
  if (match.players.length !== 2 || match.goal) throw new Refusal(text.needsTwo);
  if (ticket?.role === 'host') return (isOver(match) && latestGame(context, ticket)) || game;
  if (isOver(match)) throw new Refusal(sessionText.gameOver);
  // A guest's file stays that of the game in which it is the guest.
  return { match, origin: ticket ? undefined : game.origin };
}

/** Takes a game online, or back online if it has a host's ticket. Throws a `Refusal`. */
export async function hostGame<G extends GameTypes>(
  context: Context<G>,
  opened: OpenedGame<G>,
  { listen, name = '', isNew }: { listen?: Endpoint; name?: string; isNew?: boolean } = {},
): Promise<Sitting<G>> {
  const { match, origin, ticket } = gameToHost(context, opened);
  const [host, guest] = match.players.map((player) => withKind(player, HUMAN));
  const ownName = cleanName(name) || host.name;
  // A new game comes with the name of this machine's usual second player, who is not the guest.
  const players = context.named([
    { name: ownName, kind: HUMAN },
    { name: isNew || sameName(ownName, guest.name) ? '' : guest.name, kind: REMOTE },
  ]);
  const { code = newCode(), watchCode = newCode() } = ticket ?? {};
  const gate = new Gate({ guest: await deriveKey(code), watcher: await deriveKey(watchCode) });
  const { address, port: wanted } = listen ?? ticket ?? { address: '', port: DEFAULT_PORTS[context.game.id] };
  const port = await gate.open({ address, port: wanted }, { orAnyPort: !listen && !ticket });
  const sitting = sitDown(context, { match: { ...withoutUndone(match), players }, origin });
  new Host(sitting.runner, { role: 'host', address, port, code, watchCode }, gate);
  return sitting;
}

async function callerOf<G extends GameTypes>(
  context: Context<G>,
  invite: Invite,
  name: string,
): Promise<Caller<G>> {
  const key = await deriveKey(invite.code);
  const { game: rules, locale } = context;
  return { rules, language: locale.language, invite, name, dial: (signal) => dial(invite, key, signal) };
}

function sitAsGuest<G extends GameTypes>(
  context: Context<G>,
  game: OpenedGame<G>,
  caller: Caller<G>,
  welcome?: Welcome<G>,
): Sitting<G> {
  const sitting = sitDown(context, game);
  const keep = (match: Match<G>): unknown =>
    attempt(() => context.library.slot().save(match, { byHand: false }));
  new Guest(sitting.runner, caller, keep, welcome);
  return sitting;
}

/** Joins to play or to watch, as the code decides. Throws a `Refusal` if this first connection fails. */
export async function joinGame<G extends GameTypes>(
  context: Context<G>,
  invite: Invite,
  { name, cancel }: { name?: string; cancel?: AbortSignal } = {},
): Promise<Sitting<G>> {
  const saved = latestGame(context, { role: 'guest', code: invite.code });
  const caller = await callerOf(
    context,
    invite,
    name || (saved ? '' : (context.settings.current.names[0] ?? '')),
  );
  const welcome = await call(caller, cancel);
  return sitAsGuest(
    context,
    (!welcome.watches && saved) || { match: welcome.session.match },
    caller,
    welcome,
  );
}

/** Goes on with a saved online game. A guest gets its board at once, and waits there for the host. */
export async function resumeGame<G extends GameTypes>(
  context: Context<G>,
  game: OpenedGame<G>,
  { role, address, port, code }: Ticket,
): Promise<Sitting<G>> {
  if (role === 'host') return hostGame(context, game);
  const latest = (isOver(game.match) && latestGame(context, { role, code })) || game;
  return sitAsGuest(context, latest, await callerOf(context, { address, port, code }, ''));
}
