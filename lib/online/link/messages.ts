import { schema } from '#dist/schemas/message.js';
import { cleanName } from '../../game/player';
import { attempt, Refusal } from '../../basics/refusal';
import type { GameTypes, Rules } from '../../game/rules';
import type { Seat } from '../../game/seat';
import type { Event, Request } from '../../game/session';
import { parseJsonObject } from '../../storage/json';
import { printable } from '../../basics/printable';
import type { Text } from '../../basics/text';
import { LIMITS } from './limits';
import { netText as text } from './text';

export const PROTOCOL = 1;
export const HOST_SEAT = 0;
export const GUEST_SEAT = 1;

/** On the wire, as in all JSON, players count from 1. */
export type PlayerNumber = 1 | 2;

export const numberOf = (seat: Seat): PlayerNumber => (seat === 0 ? 1 : 2);
export const seatOf = (number: PlayerNumber): Seat => (number === 1 ? 0 : 1);

export type EventMessage = { readonly by: PlayerNumber; readonly at: number } & (
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'act'; readonly action: Request['kind'] | 'yes' | 'no' | 'resign' }
);

export interface GameMessage {
  readonly type: 'game';
  readonly you: 2 | null;
  readonly save: object;
  readonly request?: { readonly kind: Request['kind']; readonly by: PlayerNumber };
}

export type Message =
  | { readonly type: 'hello'; readonly protocol: number; readonly game: string; readonly name?: string }
  | GameMessage
  | EventMessage
  | { readonly type: 'say'; readonly by: PlayerNumber; readonly words: string }
  | ({ readonly type: 'refused' } & Text)
  | { readonly type: 'watchers'; readonly count: number }
  | { readonly type: 'bye'; readonly cause: keyof typeof text.farewell }
  | { readonly type: 'ping' | 'pong'; readonly token: number };

/** Undefined unless the line fits the schema. */
export function parseMessage(line: string): Message | undefined {
  const json: unknown = attempt(() => parseJsonObject(line));
  return !(json instanceof Refusal) && schema(json) ? (json as Message) : undefined;
}

export const formatMessage = (message: Message): string => `${JSON.stringify(message)}\n`;

/** The policy of an online game lets no other kind of event through. */
export function toMessage<G extends GameTypes>(rules: Rules<G>, event: Event<G>): EventMessage {
  const stamp = { by: numberOf(event.seat), at: event.at };
  if (event.type === 'move') return { type: 'move', ...stamp, move: rules.formatMove(event.move) };
  return { type: 'act', ...stamp, action: event.type as Request['kind'] };
}

/** Throws a `Refusal` if a move cannot be read. */
export function toEvent<G extends GameTypes>(rules: Rules<G>, message: EventMessage): Event<G> {
  const stamp = { seat: seatOf(message.by), at: message.at };
  if (message.type === 'move') return { type: 'move', move: rules.parseMove(message.move), ...stamp };
  return { type: message.action, ...stamp };
}

export const wireName = (name: string): string => [...cleanName(name)].slice(0, LIMITS.name).join('');

/** A line of chat as it may be sent, or a `Refusal`. */
export function chatLine(typed: string): string {
  const words = printable(typed).trim();
  if (words === '') throw new Refusal(text.nothingToSay);
  if ([...words].length > LIMITS.chatLine) throw new Refusal(text.tooLong(LIMITS.chatLine));
  return words;
}
