// A running game, the handles on it, and the CPU's threads.

export * from './cpu-action';
export * from './handle';
export * from './link';
export * from './question';
export * from './runner';
export * from './search-failure';
export * from './thinker';
export * from './threads';
export * from './timekeeper';
