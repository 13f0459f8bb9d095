// The rules of the architecture, as folders of lib/. dependency-cruiser and eslint both read them.
const GAMES = Object.keys(require('../../package.json').bin);

/** Imports run one way: a folder may use itself and those in earlier rows, but no other in its own row. */
const LAYERS = [
  ['basics'],
  ['terminal'],
  ['storage'],
  ['game'],
  ['saves'],
  ['runner'],
  ['profile'],
  ['app'],
  ['board', 'line-mode'],
  ['study'],
  ['play'],
  ['online'],
  ['menus'],
  ['cli'],
  ['club'],
  GAMES,
  ['dev'],
];

const inEachGame = (...parts) => GAMES.flatMap((game) => parts.map((part) => `${game}/${part}`));

/** These use no I/O, clock or global random source, and import only each other. */
const PURE = ['basics', 'terminal/index.ts', 'terminal/drawing', 'terminal/widgets', 'game', ...GAMES];
/** The exceptions: a game's own commands and screens, and what hands the game to the command line and to a thread. */
const FRONT_ENDS = inEachGame('commands', 'openings', 'program.ts', 'brain.ts');
/** These may read their WebAssembly and their data from disk and start threads, but still use no clock or global random source. */
const ENGINES = inEachGame('solver', 'cpu/network', 'people/network');

module.exports = { LAYERS, PURE, FRONT_ENDS, ENGINES };
