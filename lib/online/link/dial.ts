import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import { Refusal, type Text } from '../../basics';
import { errorCode } from '../../storage';
import { LIMITS } from '../limits';
import { formatEndpoint, type Endpoint } from './invite';
import { TLS_OPTIONS, type Key } from './key';
import { netText as text } from './text';

/** OpenSSL's answer to a wrong key, before and since its version 3.2. */
const WRONG_KEY = /ALERT_(ILLEGAL_PARAMETER|DECRYPT_ERROR)$/;
/** A tunnel with nobody behind it accepts the connection and then resets it. */
const NOBODY = /^E(CONN|HOST|NET|ADDR|AFNO|PIPE|INVAL|ACCES|PERM)/;

function explain(code: string, endpoint: Endpoint): Text {
  const where = formatEndpoint(endpoint);
  if (WRONG_KEY.test(code)) return text.wrongCode(where);
  if (NOBODY.test(code)) return text.nobodyThere(where);
  if (code === 'ETIMEDOUT') return text.noAnswer(where);
  return /^(ENOTFOUND|EAI_)/.test(code) ? text.unknownAddress(endpoint.address) : text.notAHost(where);
}

/** Connects to a host that proves that it holds `key`, or throws a `Refusal` that names the cause. */
export async function dial(endpoint: Endpoint, key: Key, signal: AbortSignal): Promise<Duplex> {
  const socket = tls.connect({
    ...TLS_OPTIONS,
    host: endpoint.address,
    port: endpoint.port,
    ...{ autoSelectFamilyAttemptTimeout: LIMITS.addressMs },
    pskCallback: () => key,
    // Only a server that ignored the pre-shared key sends a certificate, so reject every certificate.
    ca: [],
    rejectUnauthorized: true,
    checkServerIdentity: () => new Error('A certificate is no proof of the code'),
  });
  try {
    await once(socket, 'secureConnect', { signal });
    return socket.setNoDelay();
  } catch (error) {
    socket.destroy();
    throw new Refusal(explain(signal.aborted ? 'ETIMEDOUT' : (errorCode(error) ?? ''), endpoint));
  }
}
