// Compiles the solver's AssemblyScript kernel, once for each grid.
const fs = require('node:fs');
const path = require('node:path');

const ENTRY = path.join(__dirname, '../forza4/solver/kernel/index.ts');
const GRIDS = [
  { width: 6, height: 7 },
  { width: 7, height: 6 },
];
/** In WebAssembly expressions. Node 20 inlines nothing itself, and a call spills every register. */
const LARGEST_INLINED_FUNCTION = 600;

async function compile({ width, height }) {
  const asc = await import('assemblyscript/asc');
  const options = [
    '-O3',
    '--noAssert',
    '--runtime',
    'stub',
    '--enable',
    'simd',
    '--importMemory',
    '--disableWarning',
    '112',
  ];
  const constants = ['--use', `WIDTH=${width}`, '--use', `HEIGHT=${height}`];
  let binary;
  const { error, stderr } = await asc.main([ENTRY, '--outFile', 'kernel.wasm', ...options, ...constants], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(`The solver's kernel does not compile:\n${stderr}`);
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

async function buildKernels(distFolder) {
  fs.mkdirSync(distFolder, { recursive: true });
  for (const grid of GRIDS) {
    const binary = await inlineCalls(await compile(grid));
    fs.writeFileSync(path.join(distFolder, `solver-${grid.width}x${grid.height}.wasm`), binary);
  }
}

module.exports = { buildKernels };
