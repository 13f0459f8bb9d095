// The save format and the folder of saves.

export * from './document';
export * from './index-file';
export * from './library';
export * from './slot';
export * from './stored-game';
