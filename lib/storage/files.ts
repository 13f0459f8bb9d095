import os from 'node:os';
import path from 'node:path';
import type envPaths from 'env-paths';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../basics';
import { savesText as text } from './text';

/** Notices an edit or damage; it is no defence against a forger. zlib is loaded late, as start-up seldom needs it. */
export const checksum = (content: string): number => process.getBuiltinModule('node:zlib').crc32(content);

/** A service's user may have none. `HOME` is then set to Debian's name for such a user's home. */
export function homeFolder(): string {
  try {
    return os.homedir();
  } catch {
    return (process.env.HOME = '/nonexistent');
  }
}

function userFolders(): envPaths.Paths {
  // The XDG specification says to ignore a relative path, which the library does not.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME'])
    if (!path.isAbsolute(process.env[name] ?? '')) Reflect.deleteProperty(process.env, name);
  homeFolder();
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it throws if it loads before there is a home folder
  const foldersOf: typeof envPaths = require('env-paths');
  return foldersOf('forza4-xtetris', { suffix: '' });
}

export const dataFolder = (): string => userFolders().data;

export const settingsFile = (): string => path.join(userFolders().config, 'settings.json');

/** If the current folder has been deleted, this is still its path, so that no file is read or written elsewhere. */
export function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    return process.env.PWD ?? os.devNull;
  }
}

const MAX_BYTES = 1024 * 1024;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** A refusal or a system error as a refusal that names `file`. Any other error is thrown on. */
export function refusalAbout(file: string, error: unknown): Refusal {
  if (error instanceof Refusal) return new Refusal(text.inFile(file, error.text));
  const code = errorCode(error);
  if (!code) throw error;
  return new Refusal(text.inFile(file, text.systemError(code, (error as Error).message)));
}

export function aboutFile<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw refusalAbout(file, error);
  }
}

/** The same for work that is awaited. */
export const aboutFileAsync = <T>(file: string, work: Promise<T>): Promise<T> =>
  work.catch((error: unknown) => {
    throw refusalAbout(file, error);
  });

/** A pipe or a device may never end, so only regular files are read or replaced. */
function requireRegular(stats: fs.Stats): void {
  if (!stats.isFile()) throw new Refusal(stats.isDirectory() ? text.isFolder : text.notRegular);
}

export function readBytes(file: string, mostBytes = MAX_BYTES): Buffer {
  const stats = fs.statSync(file);
  requireRegular(stats);
  if (stats.size > mostBytes) throw new Refusal(text.tooLarge);
  return fs.readFileSync(file);
}

/** Files and folders that are the owner's alone. */
export const PRIVATE = { file: 0o600, folder: 0o700 };

export function makeFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: PRIVATE.folder });
}

/** A hidden file beside `file`. Its name never varies, so the next write takes over what a killed one left. */
export const companionOf = (file: string, kind: 'tmp' | 'lock'): string =>
  path.join(path.dirname(file), `.${path.basename(file)}.${kind}`);

/** Leaves either the old file or the whole new one, whatever happens meanwhile. A file has one writer at a time. */
export async function writeSafely(file: string, content: string | Buffer, mode?: number): Promise<void> {
  const existing = await fs.promises.stat(file).catch(() => undefined);
  if (existing) requireRegular(existing);
  const target = existing ? await fs.promises.realpath(file) : file;
  const temporary = companionOf(target, 'tmp');
  try {
    await fs.promises.rm(temporary, { force: true });
    await fs.promises.writeFile(temporary, content, {
      mode: mode ?? existing?.mode,
      flag: 'wx',
      flush: true,
    });
    await replace(temporary, target);
  } catch (error) {
    await fs.promises.rm(temporary, { force: true });
    throw error;
  }
  await flushFolder(path.dirname(target));
}

const RENAME = { tries: 5, pauseMs: 30, busy: /^E(PERM|BUSY|ACCES)$/ };

/** Windows renames nothing over a file that any program has open. If that lasts, the bytes are copied over it. */
async function replace(temporary: string, target: string): Promise<void> {
  for (let tries = 0; tries < RENAME.tries; tries++) {
    try {
      return await fs.promises.rename(temporary, target);
    } catch (error) {
      if (!RENAME.busy.test(errorCode(error) ?? '')) throw error;
      await sleep(RENAME.pauseMs);
    }
  }
  await fs.promises.writeFile(target, await fs.promises.readFile(temporary), { flush: true });
  await fs.promises.rm(temporary);
}

/** Makes the rename itself outlast a power cut. */
export async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await fs.promises.open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch {
    // Windows and some network disks cannot flush a folder; the file itself is already safe.
  }
}
