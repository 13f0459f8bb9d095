// A person: their settings, their saves, and the record of what they have done.

export * from './drill';
export * from './own-games';
export * from './practice';
export * from './profile';
export * from './profiles';
export * from './rating';
export * from './result';
export * from './results';
export * from './reviews';
export * from './runs';
