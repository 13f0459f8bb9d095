import { createPrivateKey, X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import { isIP } from 'node:net';
import { insist, Refusal, type Text } from '../../basics';
import { DAY } from '../../game';
import { aboutFile } from '../../storage';
import type { Store } from '../store/store';
import { webText as text } from './text';

/** As PEM. */
export interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** Apple's browsers refuse a certificate that lasts more than 825 days. */
const DAYS = { valid: 800, renewedBefore: 100 };
/** The types of a certificate's alternative names. */
const NAME = { host: 2, address: 7 } as const;

async function newCertificate(addresses: readonly string[]): Promise<string> {
  const { generate } = await import('selfsigned');
  const altNames = ['localhost', ...addresses].map((name) =>
    isIP(name) ? { type: NAME.address, ip: name } : { type: NAME.host, value: name },
  );
  const made = await generate([{ name: 'commonName', value: 'Forza 4 and X-Tetris club' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind.
    notBeforeDate: new Date(Date.now() - DAY),
    notAfterDate: new Date(Date.now() + DAYS.valid * DAY),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return `${made.private}\n${made.cert}\n`;
}

/** It is kept, since browsers warn again for each new one. */
export async function ownCertificate(store: Store, addresses: readonly string[]): Promise<Certificate> {
  const kept = store.facts.certificate;
  const endsAt = kept ? Date.parse(new X509Certificate(kept).validTo) : 0;
  if (endsAt < Date.now() + DAYS.renewedBefore * DAY)
    store.setFact('certificate', await newCertificate(addresses));
  return { cert: store.facts.certificate, key: store.facts.certificate };
}

function readPem<T>(file: string, parse: (pem: string) => T, otherwise: Text): [pem: string, parsed: T] {
  return aboutFile(file, () => {
    const pem = fs.readFileSync(file, 'utf8');
    try {
      return [pem, parse(pem)];
    } catch {
      throw new Refusal(otherwise);
    }
  });
}

/** Reads the organiser's two files. Throws a `Refusal`. */
export function readCertificate(files: Certificate): Certificate {
  const [cert, parsed] = readPem(files.cert, (pem) => new X509Certificate(pem), text.notACertificate);
  const [key, privateKey] = readPem(files.key, createPrivateKey, text.notAKey);
  insist(parsed.checkPrivateKey(privateKey), text.otherKey(files.cert, files.key));
  return { cert, key };
}

/** The first host name that it is good for. */
export const hostOf = ({ cert }: Certificate): string | undefined =>
  /(?:^|, )DNS:([\w.-]+)(?:,|$)/.exec(new X509Certificate(cert).subjectAltName ?? '')?.[1];

export const fingerprintOf = ({ cert }: Certificate): string => new X509Certificate(cert).fingerprint256;
