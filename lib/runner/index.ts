// A running game, the handles on it, and the CPU's threads.

export * from './runner';
export * from './handle';
export * from './link';
export * from './thinker';
export * from './threads';
export * from './timekeeper';
export * from './priority';
