// What every feature builds on: the context, commands, output, forms and saving.

export * from './app';
export * from './autosave';
export * from './chat';
export * from './choices';
export * from './terms';
export * from './command';
export * from './context';
export * from './game-files';
export * from './hints';
export * from './leaving';
export * from './lineup';
export * from './menu-scene';
export * from './output';
export * from './robots';
export * from './running-game';
export * from './saving';
export * from './source';
