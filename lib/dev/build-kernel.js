// Compiles the AssemblyScript kernels: the solver's, once for each grid, and those of the X-Tetris network.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const writeFileAtomic = require('write-file-atomic');

const CACHE = path.join(__dirname, '../../node_modules/.cache/kernels');
const ENTRY = path.join(__dirname, '../forza4/solver/kernel/index.ts');
const GRIDS = [
  { width: 6, height: 7 },
  { width: 7, height: 6 },
];
const KERNELS = [
  ...GRIDS.flatMap(({ width, height }) => {
    const flags = ['--importMemory', '--use', `WIDTH=${width}`, '--use', `HEIGHT=${height}`];
    return [
      { name: `solver-${width}x${height}`, entry: ENTRY, flags },
      { name: `restricted-${width}x${height}`, entry: ENTRY, flags: [...flags, '--use', 'RESTRICTED=1'] },
    ];
  }),
  { name: 'xtetris-network', entry: path.join(__dirname, '../xtetris/cpu/network/kernel/index.ts') },
  { name: 'lib/dev/xtetris-learner', entry: path.join(__dirname, 'xtetris/learning/kernel/index.ts') },
];
/** In WebAssembly expressions. Node 20 inlines nothing itself, and a call spills every register. */
const LARGEST_INLINED_FUNCTION = 600;

async function compile({ name, entry, flags = [] }) {
  const asc = await import('assemblyscript/asc');
  const options = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--disableWarning', '112'];
  let binary;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...options, ...flags], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(`The kernel ${name} does not compile:\n${stderr}`);
  return binary;
}

async function inlineCalls(binary) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const kernel = binaryen.readBinary(binary);
  const { SIMD128, SignExt, BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt } =
    binaryen.Features;
  kernel.setFeatures(SIMD128 | SignExt | BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED_FUNCTION);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  kernel.optimize();
  const inlined = kernel.emitBinary();
  kernel.dispose();
  return inlined;
}

/** A source file and all that it imports. */
function sourcesOf(entry) {
  const files = new Set([entry]);
  for (const file of files)
    for (const [, name] of fs.readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g))
      files.add(path.join(path.dirname(file), `${name}.ts`));
  return [...files];
}

/** Changes with the kernel's sources and flags, with this script, and with the compiler's version. */
function hashOf({ entry, flags = [] }) {
  const hash = createHash('sha256').update(flags.join(' '));
  for (const file of [...sourcesOf(entry), __filename, require.resolve('assemblyscript/package.json')])
    hash.update(fs.readFileSync(file));
  return hash.digest('hex');
}

/** Compiling takes most of a build's time, so each result is kept until its sources change. */
async function buildKernels(distFolder) {
  fs.mkdirSync(CACHE, { recursive: true });
  for (const kernel of KERNELS) {
    const cached = path.join(CACHE, `${hashOf(kernel)}.wasm`);
    if (!fs.existsSync(cached)) await writeFileAtomic(cached, await inlineCalls(await compile(kernel)));
    fs.cpSync(cached, path.join(distFolder, `${kernel.name}.wasm`));
  }
}

module.exports = { buildKernels };
