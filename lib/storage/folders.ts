import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

function userFolders(): envPaths.Paths {
  // The XDG specification says to ignore a relative path, which the library does not.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME'])
    if (!path.isAbsolute(process.env[name] ?? '')) Reflect.deleteProperty(process.env, name);
  return envPaths('forza4-xtetris', { suffix: '' });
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
