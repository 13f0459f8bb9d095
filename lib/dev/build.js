// Builds dist/: the TypeScript, the two bundled commands, the schema validators and the solver's WebAssembly.
const fs = require('node:fs');
const path = require('node:path');
const Ajv = require('ajv');
const standaloneCode = require('ajv/dist/standalone');
const esbuild = require('esbuild');
const { bin } = require('../../package.json');
const { buildKernels } = require('./build-kernel');

const root = path.join(__dirname, '../..');
const dist = path.join(root, 'dist');

function buildValidators() {
  const folder = path.join(root, 'lib/saves/schemas');
  const schemas = fs.readdirSync(folder).map((name) => require(path.join(folder, name)));
  const ids = ['forza4', 'xtetris', 'settings'].map((name) => [name, `${name}.schema.json`]);
  const code = standaloneCode(new Ajv({ schemas, code: { source: true } }), Object.fromEntries(ids));
  fs.writeFileSync(path.join(dist, 'validators.js'), code);
}

const filesIn = (folder, pattern) =>
  fs
    .readdirSync(path.join(root, folder), { recursive: true })
    .map((name) => path.join(root, folder, name))
    .filter((file) => pattern.test(file));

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

/** Finding and reading a hundred small modules would take a third of the start-up time. */
function bundleCommands() {
  return esbuild.build({
    entryPoints: Object.values(bin).map((file) => path.join(root, 'bin', `${path.parse(file).name}.ts`)),
    outdir: path.join(dist, 'bin'),
    bundle: true,
    platform: 'node',
    // These packages find their own files at run time, and the `#` names are files that we find.
    external: [
      'terminal-kit',
      'yargs',
      'write-file-atomic',
      '#books/*',
      '#xtetris-weights',
      '#dist/lib/*',
      '#dist/*.wasm',
    ],
    // A late import stays late, without starting the ES module loader.
    supported: { 'dynamic-import': false },
    logLevel: 'warning',
  });
}

async function build() {
  fs.rmSync(dist, { recursive: true, force: true });
  fs.mkdirSync(dist);
  buildValidators();
  await buildKernels(dist);
  await transpile();
  await bundleCommands();
  // A folder install links to these files, so each rebuild must leave them executable.
  for (const file of Object.values(bin)) fs.chmodSync(path.join(root, file), 0o755);
}

build().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
