// All that the club needs of ssh2 beyond its documented interface. package.json pins the version that this fits.
import type { Connection, ServerChannel } from 'ssh2';

type Handler<Values extends unknown[]> = (protocol: Protocol, ...values: Values) => void;

interface Protocol {
  readonly _handlers: {
    SERVICE_REQUEST: Handler<[service: string]>;
    CHANNEL_REQUEST: Handler<[recipient: number, type: string, wantsReply: boolean, data: unknown]>;
    REQUEST_SUCCESS?: () => void;
    REQUEST_FAILURE?: () => void;
  };
  ping(): void;
  serviceAccept(service: string): void;
  channelFailure(id: number): void;
  channelOpenConfirm(id: number, ownId: number, window: number, packetSize: number): void;
  channelWindowAdjust(id: number, bytes: number): void;
}

const protocolOf = (client: Connection): Protocol => Reflect.get(client, '_protocol');
const outgoingOf = (channel: ServerChannel): { id: number; state: string } => channel.outgoing as never;
/** No message about a channel may follow the one that closes it. */
const isOpen = (channel: ServerChannel): boolean => ['open', 'eof'].includes(outgoingOf(channel).state);

/** paramiko asks for the login service before each method, and ssh2 would hang up the second time. */
export function allowRepeatedService(client: Connection): void {
  const { _handlers: handlers } = protocolOf(client);
  const first = handlers.SERVICE_REQUEST;
  handlers.SERVICE_REQUEST = (protocol, wanted) => {
    first(protocol, wanted);
    handlers.SERVICE_REQUEST = (_, again) =>
      again === wanted ? protocol.serviceAccept(again) : first(protocol, again);
  };
}

/** Once a session runs, ssh2 answers no request on it, and a client that sends them as keep-alives gives up. */
export function answerRequests(client: Connection, channel: ServerChannel): void {
  const { _handlers: handlers } = protocolOf(client);
  const usual = handlers.CHANNEL_REQUEST;
  handlers.CHANNEL_REQUEST = (protocol, recipient, type, wantsReply, data) => {
    usual(protocol, recipient, type, false, data);
    if (wantsReply && isOpen(channel)) protocol.channelFailure(outgoingOf(channel).id);
  };
}

/** Sends a request that every client answers, if only to refuse it. */
export const ping = (client: Connection): void => protocolOf(client).ping();

export function onPingAnswer(client: Connection, listener: () => void): void {
  Object.assign(protocolOf(client)._handlers, { REQUEST_SUCCESS: listener, REQUEST_FAILURE: listener });
}

/** ssh2 keeps a write that had to wait, and would send it again after the next wait on standard error. */
export function forgetLastWrite(channel: ServerChannel): void {
  for (const field of ['_chunk', '_chunkcb', '_chunkErr', '_chunkcbErr'])
    Reflect.set(channel, field, undefined);
}

/** Lets the client send only `bytes` until `allowInput`, where ssh2 would take megabytes. Call it before a session. */
export function limitInput(client: Connection, bytes: number): void {
  const protocol = protocolOf(client);
  const confirm = protocol.channelOpenConfirm.bind(protocol);
  protocol.channelOpenConfirm = (id, ownId, _, packetSize) => confirm(id, ownId, bytes, packetSize);
  protocol.channelWindowAdjust = () => undefined;
}

export function allowInput(client: Connection, channel: ServerChannel, bytes: number): void {
  const protocol = protocolOf(client);
  const original: Protocol = Object.getPrototypeOf(protocol);
  if (isOpen(channel)) original.channelWindowAdjust.call(protocol, outgoingOf(channel).id, bytes);
}
