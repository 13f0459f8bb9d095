// The save format and the folder of saves.

export * from './document';
export * from './library';
export * from './slot';
