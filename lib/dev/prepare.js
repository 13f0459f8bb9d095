// npm runs this on every install from source. A global install runs it with no dependencies present
// (npm/cli#8440), so it is plain JavaScript and fetches them itself.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { name } = require('../../package.json');

const root = path.join(__dirname, '../..');
const env = { ...process.env };
// The outer npm exports this setting, and a nested project install rejects it.
delete env.npm_config_allow_scripts;

const node = (...args) => execFileSync(process.execPath, args, { cwd: root, env, stdio: ['ignore', 2, 2] });

function installDependencies() {
  if (fs.existsSync(path.join(root, 'node_modules/typescript'))) return;
  const local = ['--global=false', '--location=project', '--prefix', root];
  node(env.npm_execpath, 'ci', ...local, '--include=dev', '--ignore-scripts');
}

/** These parts of piscina and ssh2 are optional. `npm pack` would put this machine's into the tarball. */
function removeNativeParts() {
  const parts = [
    '@napi-rs/nice',
    'cpu-features',
    'nan',
    'ssh2/lib/protocol/crypto/build',
    'ssh2/util/pagent.exe',
  ];
  for (const part of parts)
    fs.rmSync(path.join(root, 'node_modules', part), { recursive: true, force: true });
}

/** A global git install links to a temporary clone, then unpacks through the link and deletes the clone. */
function unlinkTemporaryClone() {
  if (!env._PACOTE_NO_PREPARE_ || env.npm_config_global !== 'true') return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = path.join(env.npm_config_global_prefix, modules, name);
  const isLink = fs.existsSync(installed) && fs.lstatSync(installed).isSymbolicLink();
  if (!isLink || fs.realpathSync(installed) !== fs.realpathSync(root)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

installDependencies();
removeNativeParts();
node(path.join(__dirname, 'build.js'));
unlinkTemporaryClone();
