// What stands between the open port and the routes.
import { isIP, type Socket } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { NONCE, secureHeaders, type SecureHeadersVariables } from 'hono/secure-headers';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { nameOf, PendingConnections } from '../../online/link/pending';
import { CLUB_LIMITS, WEB_LIMITS } from '../limits';
import { networkOf } from '../wrong-tries';

export interface Env {
  Bindings: HttpBindings;
  Variables: SecureHeadersVariables;
}

export type Exchange = Context<Env>;

/** Only a proxy's own entry counts, which is the last: the client can write the others. */
export function addressOf(c: Exchange, proxy: string | undefined): string {
  const forwarded = (proxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()) || '';
  return isIP(forwarded) ? forwarded : (c.env.incoming.socket.remoteAddress ?? '');
}

/** Hono's own check leaves out requests with a JSON body. */
export const ownOriginOnly =
  (proxy: string | undefined): MiddlewareHandler<Env> =>
  async (c, next) =>
    c.req.header('Origin') === (proxy ?? `https://${c.req.header('Host')}`)
      ? next()
      : c.text(`This request must come from the club's own page${proxy ? `, at ${proxy}` : ''}`, 403);

export const smallBodyOnly = bodyLimit({ maxSize: WEB_LIMITS.bodyBytes });

export const pageHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    // xterm.js writes its own style elements.
    styleSrc: ["'self'", NONCE],
    fontSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
  // With no referrer at all, a form's origin would be sent as null.
  referrerPolicy: 'same-origin',
  // It would hold for every port of the host, and forbid going past a warning.
  strictTransportSecurity: false,
});

/** Counts requests by who sends them. */
export class RequestLimit {
  private readonly limiter = new RateLimiterMemory({
    points: WEB_LIMITS.requests.count,
    duration: WEB_LIMITS.requests.perMs / 1000,
  });

  allows(sender: string): Promise<boolean> {
    return this.limiter.consume(sender).then(
      () => true,
      () => false,
    );
  }
}

/** A browser that has been here for this long connects anew, which its member does not notice. */
const LONGEST_CONNECTION_MS = WEB_LIMITS.sessionMs;

/** The open connections. When there are too many, whoever has the most loses one, and strangers never push out members. */
export class Sockets {
  private readonly ofStrangers = new PendingConnections(CLUB_LIMITS.loggingIn, CLUB_LIMITS.loginMs);
  private readonly ofMembers = new PendingConnections(WEB_LIMITS.sockets, LONGEST_CONNECTION_MS);
  private readonly waiting = new WeakSet<Socket>();

  add(socket: Socket): void {
    this.ofStrangers.add(socket, networkOf(socket.remoteAddress ?? ''));
  }

  noteMember(socket: Socket, member: number): void {
    const known = this.ofStrangers.remove(nameOf(socket));
    if (known) this.ofMembers.add(known, String(member));
  }

  /** A password waits for its turn, which may take long, so a connection may try only one at a time. */
  async checkPassword<T>(socket: Socket, check: () => Promise<T>): Promise<T | undefined> {
    if (this.waiting.has(socket)) return void socket.destroy();
    this.waiting.add(socket);
    return this.ofStrangers.excuse(nameOf(socket), check()).finally(() => this.waiting.delete(socket));
  }

  close(): void {
    this.ofStrangers.close();
    this.ofMembers.close();
  }
}
