const { LAYERS, PURE, FRONT_ENDS, ENGINES } = require('./lib/dev/layers');

const within = (folders) => `^lib/(${folders.join('|')})(/|$)`;
const rule = (name, comment, conditions) => ({ name, comment, severity: 'error', ...conditions });

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) =>
    rule('layers', 'Imports run one way: see lib/dev/layers.js.', {
      from: { path: within([folder]) },
      to: { path: within(LAYERS.slice(index).flat()), pathNot: within([folder]) },
    }),
  ),
);

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    ...layerRules,
    rule('no-circles', 'Not even for a type.', { from: {}, to: { circular: true } }),
    rule('unknown-folder', 'Give the folder a place in lib/dev/layers.js.', {
      from: {},
      module: { path: '^lib/', pathNot: within(LAYERS.flat()), numberOfDependentsLessThan: 100 },
    }),
    rule('pure', 'Rules and views import nothing that does I/O.', {
      from: { path: within(PURE), pathNot: within([...FRONT_ENDS, ...ENGINES]) },
      to: { pathNot: [within(PURE), '^util$', 'node_modules/(ajv|get-east-asian-width)/', '\\.json$'] },
    }),
    rule(
      'pure-engines',
      'An engine reads its files and starts its threads, and imports nothing else that does I/O.',
      {
        from: { path: within(ENGINES) },
        to: { pathNot: [within(PURE), '^fs$', 'node_modules/piscina/'] },
      },
    ),
    rule('front-ends', "Rules and views do not import their game's commands.", {
      from: { path: within(PURE), pathNot: within(FRONT_ENDS) },
      to: { path: within(FRONT_ENDS) },
    }),
    rule('terminal-kit', 'Use lib/terminal.', {
      from: { pathNot: within(['terminal/device']) },
      to: { path: 'node_modules/terminal-kit/' },
    }),
  ],
  options: {
    exclude: ['\\.test\\.ts$', '^dist/'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['require', 'node', 'default'] },
  },
};
