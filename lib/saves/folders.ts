import path from 'node:path';
import envPaths from 'env-paths';
import type { GameId } from '../core/rules';

const userFolders = (): envPaths.Paths => envPaths('forza4-xtetris', { suffix: '' });

export const dataFolder = (game: GameId): string => path.join(userFolders().data, game);

export const settingsFile = (): string => path.join(userFolders().config, 'settings.json');
