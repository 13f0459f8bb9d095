import { BlockList, isIPv6 } from 'node:net';
import { insist } from '../../basics';
import type { Arguments } from '../../game';
import { parseEndpoint, type Endpoint } from '../../online/link/invite';
import type { Certificate } from './certificate';
import { webText as text } from './text';

export interface WebOptions {
  readonly endpoint: Endpoint;
  /** The paths of the organiser's certificate and key. */
  readonly files?: Certificate;
  /** The origin at which a proxy on this machine serves the page. The club then speaks plain HTTP to it. */
  readonly proxy?: string;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');

/** Reads the flags of `club`. Throws a `Refusal`. */
export function webOptions(args: Arguments, resolve: (file: string) => string): WebOptions | undefined {
  const { web, cert, key, proxy } = args;
  if (web === undefined) return void insist((cert ?? key ?? proxy) === undefined, text.needsWeb);
  const endpoint = parseEndpoint(web);
  if (proxy === undefined) {
    insist(!cert === !key, text.certificateAndKey);
    return { endpoint, files: cert && key ? { cert: resolve(cert), key: resolve(key) } : undefined };
  }
  insist((cert ?? key) === undefined, text.proxyHasCertificate);
  const url = URL.parse(proxy);
  insist(url?.protocol === 'https:' && url.href === `${url.origin}/`, text.notAnOrigin);
  const address = endpoint.address || '127.0.0.1';
  insist(isLoopback(address), text.onlyLoopback);
  return { endpoint: { ...endpoint, address }, proxy: url.origin };
}
