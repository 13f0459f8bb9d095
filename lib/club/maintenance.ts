// What whoever has the folder can do to a club, running or not: back it up, reset a password, demote an organiser.
import { once } from 'node:events';
import fs from 'node:fs';
import type { Server, Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { insist, orRefusal, Refusal, type Text } from '../basics';
import { giveWay } from '../runner';
import { aboutFileAsync, makeFolder } from '../storage';
import type { Club } from './club';
import { Organiser } from './organiser';
import { ownerText as text } from './owner-text';
import { addDatabase, DATABASE, isEmpty, openDatabase } from './store/folder';

/** `freeze` keeps the database's file unchanged for as long as the connection lasts. */
type Request = { readonly type: 'freeze' } | { readonly type: 'reset' | 'demote'; readonly member: string };

interface Answer {
  readonly password?: string;
  readonly refused?: Text;
}

/** A backup that hangs must not let the write-ahead log grow for ever. */
const LONGEST_CONNECTION_MS = 10 * 60_000;
const ANSWER_MS = 30_000;
const COPY_PIECE_BYTES = 256 * 1024;

/** Answers the requests that come through the folder's lock, which only the folder's owner can reach. */
export function serveMaintenance(club: Club, lock: Server): void {
  async function obey(request: Request, socket: Socket): Promise<Answer> {
    const owner = new Organiser(club, 'owner');
    if (request.type === 'reset') return { password: await owner.resetPassword(request.member) };
    if (request.type === 'demote') owner.demote(request.member);
    else if (!socket.destroyed) socket.on('close', club.store.db.freeze());
    return {};
  }
  async function serve(socket: Socket): Promise<void> {
    socket.setTimeout(LONGEST_CONNECTION_MS, () => socket.destroy());
    for await (const line of createInterface(socket)) {
      const answer = await orRefusal(obey(JSON.parse(line), socket));
      socket.write(`${JSON.stringify(answer instanceof Refusal ? { refused: answer.text } : answer)}\n`);
    }
  }
  lock.on('connection', (socket) => void serve(socket).catch(() => socket.destroy()));
}

/** Rejects with a `Refusal` if the club refuses, or does not answer. */
export async function ask(owner: Socket, request: Request): Promise<Answer> {
  const closed = new AbortController();
  const giveUp = (): void => closed.abort();
  const timer = setTimeout(giveUp, owner.destroyed ? 0 : ANSWER_MS);
  owner.on('close', giveUp).write(`${JSON.stringify(request)}\n`);
  const [line] = await once(createInterface(owner), 'line', { signal: closed.signal })
    .catch(() => Promise.reject(new Refusal(text.noAnswer)))
    .finally(() => clearTimeout(timer));
  const answer: Answer = JSON.parse(line);
  if (answer.refused) throw new Refusal(answer.refused);
  return answer;
}

/** Flushes each piece to the disk. Otherwise the flush of a member's move could have to wait for the whole file. */
async function copyGently(source: string, target: string): Promise<void> {
  const { mode, size } = await fs.promises.stat(source);
  const copy = await fs.promises.open(target, 'w', mode);
  try {
    // The log grows meanwhile, so only what it holds now is read.
    const part = { end: Math.max(0, size - 1), highWaterMark: COPY_PIECE_BYTES };
    for await (const piece of fs.createReadStream(source, part)) {
      await copy.writeFile(piece);
      await copy.datasync();
    }
  } finally {
    await copy.close();
  }
}

/** Makes `target` a club's folder like `root`. This process does the copying, so no member waits for it. */
export async function backUp(owner: Socket, root: string, target: string): Promise<void> {
  const copy = async (file: string): Promise<void> => {
    for (const end of ['', '-wal']) await copyGently(path.join(root, DATABASE + end), file + end);
    // A club that has stopped meanwhile has changed the file. Its answer shows that it has not.
    await ask(owner, { type: 'freeze' });
    owner.destroy();
    const db = openDatabase(file);
    try {
      db.checkpoint();
      insist(db.get<{ quick_check: string }>('PRAGMA quick_check')?.quick_check === 'ok', text.copyDamaged);
    } finally {
      db.close();
    }
  };
  const write = async (): Promise<void> => {
    makeFolder(target);
    insist(isEmpty(target), text.backupExists);
    await addDatabase(target, copy);
  };
  await ask(owner, { type: 'freeze' });
  giveWay();
  await aboutFileAsync(target, write());
}
