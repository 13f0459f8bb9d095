// What any game is: its interface, a match, and the pure step.

export * from './clock';
export * from './coach';
export type * from './coaching';
export * from './game';
export * from './match';
export * from './move-list';
export * from './options';
export * from './player';
export * from './puzzle';
export * from './puzzle-id';
export * from './robot';
export * from './rules';
export * from './scale';
export * from './seat';
export * from './series';
export * from './session';
export * from './story';
export * from './terms';
export * from './text';
