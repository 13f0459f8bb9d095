// Builds dist/: the TypeScript, the two bundled commands, the schema validators and the solver's WebAssembly.
const fs = require('node:fs');
const path = require('node:path');
const Ajv = require('ajv');
const standaloneCode = require('ajv/dist/standalone');
const esbuild = require('esbuild');
const { bin } = require('../../package.json');
const { buildKernels } = require('./build-kernel');
const { buildPage } = require('./build-page');

const root = path.join(__dirname, '../..');
const dist = path.join(root, 'dist');

const filesIn = (folder, pattern) =>
  fs
    .readdirSync(path.join(root, folder), { recursive: true })
    .map((name) => path.join(root, folder, name))
    .filter((file) => pattern.test(file));

function buildValidators() {
  fs.mkdirSync(path.join(dist, 'schemas'));
  for (const file of filesIn('lib', /\.schema\.json$/)) {
    const name = path.basename(file, '.schema.json');
    // We word the errors ourselves, and smaller code loads faster.
    const ajv = new Ajv({ code: { source: true }, messages: false, inlineRefs: false }).addSchema(
      require(file),
      name,
    );
    fs.writeFileSync(path.join(dist, 'schemas', `${name}.js`), standaloneCode(ajv, { schema: name }));
  }
}

/** Joins each game's lesson files in the order of their names, so that adding a lesson needs no code. */
function gatherLessons() {
  fs.mkdirSync(path.join(dist, 'lessons'));
  for (const game of Object.keys(bin)) {
    const files = filesIn(`lib/${game}`, /[/\\]lessons[/\\].+\.json$/).sort();
    fs.writeFileSync(
      path.join(dist, 'lessons', `${game}.json`),
      JSON.stringify(files.map((file) => require(file))),
    );
  }
}

/** The solver's threads and the tools of lib/dev run from these. `npm run lint` checks the types. */
function transpile() {
  return esbuild.build({
    entryPoints: filesIn('lib', /(?<!\.test|\.d)\.ts$/).filter(
      (file) => !/[/\\](kernel|page|testing)[/\\]/.test(path.relative(root, file)),
    ),
    outbase: root,
    outdir: dist,
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    logLevel: 'warning',
  });
}

/** Finding and reading a hundred small modules would take a third of the start-up time. */
const BUNDLE = {
  bundle: true,
  platform: 'node',
  // These packages load files of their own, or are seldom needed. The `#` names are files found at run time.
  external: [
    // It assigns to an undeclared variable, which a bundle's strict mode forbids.
    'edmonds-blossom',
    ...['node-sqlite3-wasm', 'piscina', 'proper-lockfile', 'selfsigned', 'ssh2', 'yargs/yargs'],
    ...['#books/*', '#*-weights', '#dist/bin/*', '#dist/lib/*', '#dist/page/*', '#dist/*.wasm'],
  ],
  // jsonc-parser's `main` hides its imports from a bundler.
  mainFields: ['module', 'main'],
  // A late import stays late, without starting the ES module loader.
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
};

const bundleBrains = () =>
  esbuild.build({
    ...BUNDLE,
    entryPoints: Object.keys(bin).map((game) => path.join(root, 'lib', game, 'brain.ts')),
    outbase: root,
    outdir: dist,
  });

/** Between separate modules every name is read through a getter, which slows a search fourfold and a frame by a third. */
const bundleTimedTools = () =>
  esbuild.build({
    ...BUNDLE,
    entryPoints: [
      'bench/xtetris',
      'bench/review',
      'bench/terminal',
      'bench/forza4-levels',
      'bench/forza4-puzzles',
      'forza4/fit-people',
      'forza4/fit-scale',
      'forza4/fit-share',
      'forza4/fit-levels',
      'bench/xtetris-people',
      'bench/xtetris-puzzles',

      'xtetris/fit',
    ].map((tool) => path.join(root, 'lib/dev', `${tool}.ts`)),
    packages: 'external',
    outbase: root,
    outdir: dist,
  });

/** terminal-kit's table of sequences loads two whole libraries, but needs only this much of them for our use. */
const PARTS_NEEDED = { 'tree-kit': "exports.extend = require('tree-kit/lib/extend.js');", 'string-kit': '' };

const onlyPartsNeeded = {
  name: 'only-parts-needed',
  setup(build) {
    build.onResolve({ filter: /^(tree|string)-kit$/ }, ({ path }) => ({ path, namespace: 'part' }));
    build.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: PARTS_NEEDED[path],
      resolveDir: root,
    }));
  },
};

/** Reading a command's code is the largest part of its start-up, so the bundle is kept small. */
function bundleCommands() {
  return esbuild.build({
    ...BUNDLE,
    entryPoints: filesIn('bin', /\.ts$/),
    outdir: path.join(dist, 'bundles'),
    external: [...BUNDLE.external, '#dist/schemas/message.js'],
    plugins: [onlyPartsNeeded],
    minify: true,
  });
}

/** Node 22 and later can keep compiled code between runs, but only for files loaded after they are asked to. */
function writeCommand(command) {
  const lines = [
    '#!/usr/bin/env node',
    "require('node:module').enableCompileCache?.();",
    `require('../bundles/${path.basename(command)}');`,
  ];
  fs.mkdirSync(path.join(dist, 'bin'), { recursive: true });
  // A folder install links to this file, so each rebuild must leave it executable.
  fs.writeFileSync(path.join(root, command), `${lines.join('\n')}\n`, { mode: 0o755 });
}

async function build() {
  fs.rmSync(dist, { recursive: true, force: true });
  fs.mkdirSync(dist);
  buildValidators();
  gatherLessons();
  await buildKernels(dist);
  await transpile();
  await Promise.all([bundleCommands(), bundleBrains(), bundleTimedTools(), buildPage(dist)]);
  Object.values(bin).forEach(writeCommand);
}

build().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
