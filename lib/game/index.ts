// What any game is: its interface, a match, and the pure step.

export * from './clock';
export * from './coach';
export * from './coaching';
export * from './game';
export * from './id';
export * from './lesson';
export * from './match';
export * from './move-list';
export * from './names';
export * from './options';
export * from './player';
export * from './policy';
export * from './puzzle-id';
export * from './puzzle';
export * from './rules';
export * from './scale';
export * from './seat';
export * from './seeds';
export * from './series';
export * from './session';
export * from './story';
export * from './text';
export * from './terms';
