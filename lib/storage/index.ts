// The disk, safe writes, locks, JSON, journals and the settings.

export * from './disk';
export * from './files';
export * from './encoding';
export * from './journal';
export * from './json';
export * from './settings-file';
export * from './lock';
export * from './settings';
export * from './text';
