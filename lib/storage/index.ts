// Safe writes, locks, JSON, journals and the settings.

export * from './checksum';
export * from './encoding';
export * from './files';
export * from './folders';
export * from './journal';
export * from './json';
export * from './jsonc';
export * from './lock';
export * from './settings-file';
export * from './settings';
export * from './text';
