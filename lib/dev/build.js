// Builds dist/: the TypeScript, the two bundled commands, the schema validators and the solver's WebAssembly.
const fs = require('node:fs');
const path = require('node:path');
const v8 = require('node:v8');
const vm = require('node:vm');
const Ajv = require('ajv');
const standaloneCode = require('ajv/dist/standalone');
const esbuild = require('esbuild');
const { bin } = require('../../package.json');
const { buildKernels } = require('./build-kernel');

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
    const ajv = new Ajv({ code: { source: true } }).addSchema(require(file), name);
    fs.writeFileSync(path.join(dist, 'schemas', `${name}.js`), standaloneCode(ajv, { schema: name }));
  }
}

/** The solver's threads and the tools of lib/dev run from these. `npm run lint` checks the types. */
function transpile() {
  return esbuild.build({
    entryPoints: filesIn('lib', /(?<!\.test|\.d)\.ts$/).filter(
      (file) => !/[/\\](kernel|testing)[/\\]/.test(path.relative(root, file)),
    ),
    outbase: root,
    outdir: dist,
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    logLevel: 'warning',
  });
}

/** Its patterns are slow even to parse. yargs keeps the older, smaller version that it brings. */
const leaveOutStringWidth = {
  name: 'leave-out-string-width',
  setup: (build) =>
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer.startsWith(path.join(root, 'lib')) ? { external: true } : undefined,
    ),
};

/** Finding and reading a hundred small modules would take a third of the start-up time. */
const BUNDLE = {
  bundle: true,
  platform: 'node',
  // The `#` names are files that we find at run time, and the package is loaded only when it is needed.
  external: ['write-file-atomic', '#books/*', '#xtetris-weights', '#dist/lib/*', '#dist/*.wasm'],
  plugins: [leaveOutStringWidth],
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

/** Between separate modules every constant is read through a getter, which makes a search four times as slow. */
const bundleSearchingTools = () =>
  esbuild.build({
    ...BUNDLE,
    entryPoints: ['bench/xtetris', 'bench/review', 'xtetris/tune', 'xtetris/learning/train'].map((tool) =>
      path.join(root, 'lib/dev', `${tool}.ts`),
    ),
    packages: 'external',
    outbase: root,
    outdir: dist,
  });

function bundleCommands() {
  return esbuild.build({
    ...BUNDLE,
    entryPoints: Object.values(bin).map((file) => path.join(root, 'bin', `${path.parse(file).name}.ts`)),
    outdir: path.join(dist, 'bundles'),
    // terminal-kit's table of sequences needs only this part of string-kit.
    alias: { 'string-kit': require.resolve('string-kit/lib/format.js') },
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
  });
}

function installLauncher(command) {
  const bundle = path.join(dist, 'bundles', path.basename(command));
  // V8 caches only what it has compiled, and by default it compiles a function at its first call.
  v8.setFlagsFromString('--no-lazy');
  const script = new vm.Script(fs.readFileSync(bundle, 'utf8'));
  v8.setFlagsFromString('--lazy');
  fs.writeFileSync(`${bundle}.cache`, script.createCachedData());
  fs.cpSync(path.join(__dirname, 'launcher.js'), path.join(root, command));
  // A folder install links to this file, so each rebuild must leave it executable.
  fs.chmodSync(path.join(root, command), 0o755);
}

async function build() {
  fs.rmSync(dist, { recursive: true, force: true });
  fs.mkdirSync(dist);
  buildValidators();
  await buildKernels(dist);
  await transpile();
  await Promise.all([bundleCommands(), bundleBrains(), bundleSearchingTools()]);
  Object.values(bin).forEach(installLauncher);
}

build().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
