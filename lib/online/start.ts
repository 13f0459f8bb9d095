import { isDeepStrictEqual } from 'node:util';
import { openGame, type Context, type OpenedGame, type RunningGame } from '../app';
import { attempt, insist, Refusal } from '../basics';
import { cleanName, HUMAN, isOver, REMOTE, sameName, sessionText, withKind, withoutUndone } from '../game';
import type { GameTypes, Match } from '../game';
import { savingRunner } from '../play/start';
import { attach, Runner, type Invites } from '../runner';
import type { Ticket } from '../saves';
import { call, type Caller } from './link/caller';
import { dial } from './link/dial';
import { Guest } from './link/guest';
import { Host } from './link/host';
import { formatInvite, joinLine, newCode, usableAddresses, type Endpoint, type Invite } from './link/invite';
import { deriveKey } from './link/key';
import { GUEST_SEAT, HOST_SEAT } from './link/messages';
import { Server } from './link/server';
import { netText as text } from './link/text';
import { Room } from './room';

export { parseEndpoint, parseInvite } from './link/invite';

/** The latest game that was played with a code: a series has a file for each. */
function latestGame<G extends GameTypes>(
  context: Context<G>,
  { role, code }: Pick<Ticket, 'role' | 'code'>,
): OpenedGame<G> | undefined {
  const listed = attempt(() => context.library.list());
  for (const stored of listed instanceof Refusal ? [] : listed.games) {
    const game = stored.role === role && attempt(() => openGame(context, stored.file));
    if (game && !(game instanceof Refusal) && game.ticket?.code === code) return game;
  }
  return undefined;
}

function gameToHost<G extends GameTypes>(context: Context<G>, game: OpenedGame<G>): OpenedGame<G> {
  const { match, ticket } = game;
  insist(match.players.length === 2 && !match.goal, text.needsTwo);
  if (ticket?.role === 'host') return (isOver(match) && latestGame(context, ticket)) || game;
  insist(!isOver(match), sessionText.gameOver);
  // A guest's file stays that of the game in which it is the guest.
  return { match, origin: ticket ? undefined : game.origin };
}

function invitesTo(command: string, { address, port, code, watchCode = '' }: Ticket): Invites {
  const waysIn = (code: string): Invites['play'] =>
    usableAddresses(address)
      .map((address) => ({ address, port, code }))
      .map((invite) => ({ invite: formatInvite(invite), line: joinLine(command, invite) }));
  return { play: waysIn(code), watch: waysIn(watchCode) };
}

/** Keeps what an absent guest has missed in the host's ticket, so that it outlasts the host. */
function keepMissedChat<G extends GameTypes>(room: Room<G>, ticket: Ticket, save: () => void): void {
  room.chat = (ticket.unheard ?? []).map((line) => ({ ...line, by: HOST_SEAT }));
  room.onChat = () => {
    const missed = room.missedBy(GUEST_SEAT).map(({ number, words }) => ({ number, words }));
    if (isDeepStrictEqual(missed, ticket.unheard ?? [])) return;
    ticket.unheard = missed.length > 0 ? missed : undefined;
    save();
  };
}

/** Takes a game online, or back online if it has a host's ticket. Rejects with a `Refusal`. */
export async function hostGame<G extends GameTypes>(
  context: Context<G>,
  opened: OpenedGame<G>,
  { listen, name = '', isNew }: { listen?: Endpoint; name?: string; isNew?: boolean } = {},
): Promise<RunningGame<G>> {
  const { match: stored, origin, ticket: earlier } = gameToHost(context, opened);
  const [own, other] = stored.players.map((player) => withKind(player, { kind: HUMAN }));
  const ownName = cleanName(name) || own.name;
  // A new game comes with the name of this machine's usual second player, who is not the guest.
  const players = context.named([
    { name: ownName, kind: HUMAN },
    { name: isNew || sameName(ownName, other.name) ? '' : other.name, kind: REMOTE },
  ]);
  const match = { ...withoutUndone(stored), players, policy: { ...stored.policy, online: true } };

  const { code = newCode(), watchCode = newCode() } = earlier ?? {};
  const keys = { guest: await deriveKey(code), watcher: await deriveKey(watchCode) };
  const server = new Server(keys, (stream, role) => host.admit(stream, role));
  const { address, port: wanted } = listen ?? earlier ?? { address: '', port: context.game.port };
  const port = await server.open({ address, port: wanted }, { orAnyPort: !listen && !earlier });
  const ticket: Ticket = { role: 'host', address, port, code, watchCode, unheard: earlier?.unheard };

  const { runner, autosave } = savingRunner(context, { match, origin }, { ticket, ownSeats: [HOST_SEAT] });
  const room = new Room(runner);
  const host: Host<G> = new Host(room, () => !autosave.failure);
  const { handle, link } = room.enter(HOST_SEAT);
  keepMissedChat(room, ticket, () => void context.track(handle.withMatch((now) => autosave.save(now))));
  link.invites = invitesTo(context.game.id, ticket);
  link.afterClose = async () => {
    server.close();
    runner.pause();
    await runner.settled();
    await host.close();
  };
  // The codes must be on disk before anyone is shown them.
  await autosave.save(match);
  return { handle, link, autosave, source: opened.source };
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

type GuestGame<G extends GameTypes> = RunningGame<G> & { link: Guest<G> };

function asPlayer<G extends GameTypes>(
  context: Context<G>,
  game: OpenedGame<G>,
  caller: Caller<G>,
): GuestGame<G> {
  const ticket = { role: 'guest', ...caller.invite } as const;
  const { runner, autosave } = savingRunner(context, game, { ticket, ownSeats: [GUEST_SEAT] });
  const link = new Guest(runner, caller, (match) => context.library.slot().save(match, { byHand: false }));
  return { handle: attach(runner, [GUEST_SEAT], link.send), link, autosave };
}

function asWatcher<G extends GameTypes>(
  { thinker, surroundings }: Context<G>,
  match: Match<G>,
  caller: Caller<G>,
): GuestGame<G> {
  const runner = new Runner(match, { thinker, time: surroundings, isCopy: true });
  return { handle: attach(runner, []), link: new Guest(runner, caller) };
}

/** Joins to play or to watch, as the code decides. Rejects with a `Refusal` if this first connection fails. */
export async function joinGame<G extends GameTypes>(
  context: Context<G>,
  invite: Invite,
  { name, cancel }: { name?: string; cancel?: AbortSignal } = {},
): Promise<RunningGame<G>> {
  const saved = latestGame(context, { role: 'guest', code: invite.code });
  const caller = await callerOf(context, invite, name || (saved ? '' : context.profile.names[0]));
  const welcome = await call(caller, cancel);
  const { match } = welcome.session;
  const running = welcome.watches
    ? asWatcher(context, match, caller)
    : asPlayer(context, saved ?? { match }, caller);
  await running.link.follow(welcome);
  return running;
}

/** Goes on with a saved online game. A guest gets its board at once, and waits there for the host. */
export async function resumeGame<G extends GameTypes>(
  context: Context<G>,
  game: OpenedGame<G>,
  { role, address, port, code }: Ticket,
): Promise<RunningGame<G>> {
  if (role === 'host') return hostGame(context, game);
  const latest = (isOver(game.match) && latestGame(context, { role, code })) || game;
  const running = asPlayer(context, latest, await callerOf(context, { address, port, code }, ''));
  running.link.reconnect();
  return running;
}
