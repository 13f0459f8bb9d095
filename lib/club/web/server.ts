import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { attempt, Refusal } from '../../basics';
import { formatEndpoint, usableAddresses } from '../../online/link/invite';
import { listen } from '../../online/link/server';
import type { Club } from '../club';
import type { Door } from '../door';
import { WEB_LIMITS } from '../limits';
import { networkOf } from '../wrong-tries';
import { fingerprintOf, hostOf, ownCertificate, readCertificate } from './certificate';
import type { WebOptions } from './options';
import { Routes } from './routes';

const TIMEOUTS = {
  handshakeTimeout: WEB_LIMITS.requestMs,
  headersTimeout: WEB_LIMITS.requestMs,
  requestTimeout: WEB_LIMITS.requestMs,
  keepAliveTimeout: WEB_LIMITS.idleMs,
  connectionsCheckingInterval: WEB_LIMITS.requestMs / 3,
};
/** The organiser's certificate is read this often, since it may be renewed while the club runs. */
const REREAD_MS = 3_600_000;

export interface WebServer {
  /** The port that it listens on. */
  readonly port: number;
  /** The page's addresses, the likeliest first. */
  readonly links: readonly string[];
  /** Set if the certificate is the club's own, of which browsers will warn. */
  readonly fingerprint?: string;
  close(): void;
}

/** Opens the club's port for browsers. Rejects with a `Refusal`. */
export async function serveWeb(
  club: Club,
  door: Door,
  { endpoint, files, proxy }: WebOptions,
): Promise<WebServer> {
  const addresses = usableAddresses(endpoint.address);
  const given = files && readCertificate(files);
  const own = given || proxy ? undefined : await ownCertificate(club.store, addresses);
  const routes = new Routes(club, door, proxy);
  const answer = getRequestListener(routes.app.fetch);
  const secure = proxy ? undefined : https.createServer({ ...TIMEOUTS, ...(given ?? own) });
  const server = secure ?? http.createServer(TIMEOUTS);
  server.on('request', (request, response) => void answer(request, response));
  server.on('connection', (socket: Socket) => {
    routes.sockets.add(socket);
    // A handshake costs more than a request.
    if (secure)
      void routes.requests
        .allows(networkOf(socket.remoteAddress ?? ''))
        .then((may) => may || socket.destroy());
  });
  const port = await listen(server, endpoint);
  server.on('error', club.log);

  const reread = (): void => {
    const certificate = files && attempt(() => readCertificate(files));
    if (certificate instanceof Refusal) club.log(certificate);
    else if (certificate) secure?.setSecureContext(certificate);
  };
  const timer = setInterval(reread, REREAD_MS).unref();
  const host = given && hostOf(given);
  const links = proxy
    ? [proxy]
    : (host ? [host] : addresses).map((address) =>
        `https://${formatEndpoint({ address, port })}`.replace(/:443$/, ''),
      );
  club.link = links[0];
  return {
    port,
    links,
    fingerprint: own && fingerprintOf(own),
    close() {
      clearInterval(timer);
      server.close();
      routes.visits.close();
      routes.sockets.close();
    },
  };
}
