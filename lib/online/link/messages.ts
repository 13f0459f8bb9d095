import { finished, type Readable } from 'node:stream';
import split from 'split2';
import { schema } from '#dist/schemas/message.js';
import { attempt, Refusal, visible, type Text } from '../../basics';
import { numberOf, seatOf } from '../../game';
import type { Action, Event, GameTypes, PlayerNumber, Request, Rules, Timing } from '../../game';
import type { GameData } from '../../saves';
import { parseJsonObject } from '../../storage';
import { LIMITS } from '../limits';
import type { netText } from './text';

/** One message a line. It stops at the first line that is no message or is longer than `limit`, and at any error. */
export async function* readMessages(stream: Readable, limit: number): AsyncGenerator<Message, void> {
  const lines = stream.pipe(split({ maxLength: limit }), { end: false });
  finished(stream, { writable: false }, () => lines.end());
  try {
    for await (const line of lines as AsyncIterable<string>) {
      const message = line.length <= limit && parseMessage(line);
      if (!message) return;
      yield message;
    }
  } catch {
    // split2 fails as soon as an unfinished line passes the limit.
  }
}

export const PROTOCOL = 3;
export const HOST_SEAT = 0;
export const GUEST_SEAT = 1;

type WireAction = Request['kind'] | 'yes' | 'no' | 'resign' | 'flag';

/** Only the host's messages have a `timing`. */
export type EventMessage = { readonly by: PlayerNumber; readonly at: number; readonly timing?: Timing } & (
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'act'; readonly action: WireAction }
  | { readonly type: 'rename'; readonly name: string }
);

export interface WireRequest {
  readonly kind: Request['kind'];
  readonly by: PlayerNumber;
}

export interface GameMessage extends Omit<GameData, 'players' | 'goal' | 'undone' | 'online'> {
  readonly type: 'game';
  readonly you: 2 | null;
  /** The time that the player to move has used since `clock` was recorded. */
  readonly timing?: Timing;
  readonly names: readonly string[];
  readonly request?: WireRequest;
  readonly declined?: readonly WireRequest[];
}

export type Message =
  | { readonly type: 'hello'; readonly protocol: number; readonly game: string; readonly name?: string }
  | GameMessage
  | EventMessage
  | { readonly type: 'say'; readonly words: string }
  | { readonly type: 'said'; readonly by: PlayerNumber; readonly number: number; readonly words: string }
  | { readonly type: 'heard'; readonly number: number }
  | { readonly type: 'left'; readonly by: PlayerNumber }
  | { readonly type: 'took'; readonly by: PlayerNumber; readonly name: string }
  | ({ readonly type: 'refused' } & Text)
  | { readonly type: 'unsaved' }
  | { readonly type: 'watchers'; readonly count: number }
  | { readonly type: 'bye'; readonly cause: keyof typeof netText.farewell }
  | { readonly type: 'ping' | 'pong'; readonly token: number };

/** Undefined unless the line fits the schema. */
export function parseMessage(line: string): Message | undefined {
  const json: unknown = attempt(() => parseJsonObject(line));
  return !(json instanceof Refusal) && schema(json) ? (json as Message) : undefined;
}

export const formatMessage = (message: Message): string => `${JSON.stringify(message)}\n`;

/** The cast is safe, since an online game's policy allows only the actions in `WireAction`. */
export function toMessage<G extends GameTypes>(rules: Rules<G>, event: Event<G>): EventMessage {
  const stamp = { by: numberOf(event.seat), at: event.at, timing: event.timing };
  if (event.type === 'move') return { type: 'move', ...stamp, move: rules.formatMove(event.move) };
  if (event.type === 'rename') return { type: 'rename', ...stamp, name: event.name };
  return { type: 'act', ...stamp, action: event.type as WireAction };
}

/** Throws a `Refusal` if a move cannot be read. */
export function toAction<G extends GameTypes>(rules: Rules<G>, message: EventMessage): Action<G> {
  if (message.type === 'move') return { type: 'move', move: rules.parseMove(message.move) };
  return message.type === 'rename'
    ? { type: 'rename', name: wireName(message.name) }
    : { type: message.action };
}

export const toEvent = <G extends GameTypes>(rules: Rules<G>, message: EventMessage): Event<G> => ({
  ...toAction(rules, message),
  seat: seatOf(message.by),
  at: message.at,
  timing: message.timing,
});

export const wireName = (name: string): string => [...visible(name)].slice(0, LIMITS.name).join('');
