import { randomInt } from 'node:crypto';
import { isIPv6 } from 'node:net';
import os from 'node:os';
import { CROCKFORD, readCrockford, Refusal } from '../../basics';
import { netText as text } from './text';

export interface Endpoint {
  /** Empty for a host that listens on every address. */
  readonly address: string;
  readonly port: number;
}

export interface Invite extends Endpoint {
  readonly code: string;
}

/** Twelve characters of Crockford's base 32 hold 60 bits. */
const CODE_LENGTH = 12;
const LAST_PORT = 65535;
const LONGEST_INVITE = 400;

const ADDRESS = String.raw`\[[\w:.%-]+\]|[\w:.%-]+`;
const ENDPOINT = new RegExp(String.raw`^(?:(${ADDRESS})?:)?(\d{1,5})$`);
const INVITE = new RegExp(
  String.raw`(${ADDRESS}):(\d+) ?/ ?([a-z\d]{4} [a-z\d]{4} [a-z\d]{4}\b|[a-z\d-]+)`,
  'i',
);

const inGroups = (signs: string): string => signs.toUpperCase().replace(/.{4}(?=.)/g, '$&-');

export const newCode = (): string =>
  inGroups(Array.from({ length: CODE_LENGTH }, () => CROCKFORD[randomInt(CROCKFORD.length)]).join(''));

function parseCode(typed: string): string {
  const signs = readCrockford(typed);
  if (signs.length !== CODE_LENGTH) throw new Refusal(text.codeLength(signs.length, CODE_LENGTH));
  return inGroups(signs);
}

const unbracketed = (address = ''): string => address.replace(/^\[|\]$/g, '');

/** Reads `[ADDRESS:]PORT`. */
export function parseEndpoint(typed: string): Endpoint {
  const [, address, port] = ENDPOINT.exec(typed.trim()) ?? [];
  if (!port || Number(port) > LAST_PORT) throw new Refusal(text.notAnEndpoint(typed));
  return { address: unbracketed(address), port: Number(port) };
}

/** Finds the invite in whatever was pasted around it, such as a prompt, a command and quotes. */
export function parseInvite(typed: string): Invite {
  // Chat programs turn hyphens into dashes, and slip in invisible marks.
  const plain = typed
    .replace(/\p{Pd}/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [, address, port, code] = INVITE.exec(plain.slice(0, LONGEST_INVITE)) ?? [];
  if (!code || Number(port) < 1 || Number(port) > LAST_PORT) throw new Refusal(text.notAnInvite(plain));
  return { address: unbracketed(address), port: Number(port), code: parseCode(code) };
}

export const formatEndpoint = ({ address, port }: Endpoint): string =>
  `${isIPv6(address) ? `[${address}]` : address}:${port}`;

export const formatInvite = (invite: Invite): string => `${formatEndpoint(invite)}/${invite.code}`;

/** Ready to paste into a shell, which would take bare brackets for a pattern. */
export const joinLine = (command: string, invite: Invite): string =>
  `${command} join ${isIPv6(invite.address) ? `"${formatInvite(invite)}"` : formatInvite(invite)}`;

const LINK_LOCAL = /^(169\.254\.|fe80:)/i;
/** Adapters of containers, virtual machines and tunnels, where a friend is least likely to be. */
const VIRTUAL = {
  name: /^(docker|podman|cni|flannel|br-|bridge|veth|virbr|vm|vbox|lx[cd]|u?tun|tap|wg|zt|tailscale)|virtual|zerotier|vpn|wsl/i,
  // Windows gives virtual adapters ordinary names, so match by MAC: VirtualBox, VMware, and tunnels (all zeros).
  mac: /^(0a:00:27|00:50:56:c0|00:00:00:00:00:00)/i,
};

const rankOf = (name: string, { mac, family }: os.NetworkInterfaceInfo): number =>
  (VIRTUAL.name.test(name) || VIRTUAL.mac.test(mac) ? 2 : 0) + Number(family === 'IPv6');

/** Android does not let every program list its adapters. */
function adapters(): ReturnType<typeof os.networkInterfaces> {
  try {
    return os.networkInterfaces();
  } catch {
    return {};
  }
}

/** Where a host that listens on `address` can be reached, the likeliest first. */
export function usableAddresses(address: string, interfaces = adapters()): string[] {
  if (!['', '::', '0.0.0.0'].includes(address)) return [address];
  const usable = Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: rankOf(name, entry) })))
    .filter((entry) => !entry.internal && !LINK_LOCAL.test(entry.address))
    .filter((entry) => entry.family === 'IPv4' || address !== '0.0.0.0')
    .sort((a, b) => a.rank - b.rank);
  return usable.length > 0 ? usable.map((entry) => entry.address) : ['127.0.0.1'];
}
