// Builds dist/page/: the script, style, fonts and icon of the club's page, each under a name that has its hash.
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const esbuild = require('esbuild');
const subsetFont = require('subset-font');

const source = path.join(__dirname, '../club/web/page');

/** The Latin, Greek and Cyrillic alphabets for names, and the signs and shapes that the screens draw with. */
const RANGES = [
  [0x20, 0x4ff],
  [0x2000, 0x22ff],
  [0x2500, 0x27bf],
];
const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
).join('');

/** Turns `url('font:NAME')` into a file with only those characters. */
const fonts = {
  name: 'fonts',
  setup(build) {
    build.onResolve({ filter: /^font:/ }, ({ path }) => ({
      path: `${path.slice(5)}.woff2`,
      namespace: 'font',
    }));
    build.onLoad({ filter: /./, namespace: 'font' }, async (font) => {
      const whole = require.resolve(`dejavu-fonts-ttf/ttf/${path.parse(font.path).name}.ttf`);
      const contents = await subsetFont(fs.readFileSync(whole), CHARACTERS, { targetFormat: 'woff2' });
      return { contents, loader: 'file' };
    });
  },
};

async function buildPage(dist) {
  const outdir = path.join(dist, 'page');
  await esbuild.build({
    entryPoints: ['main.ts', 'style.css', 'icon.svg'].map((name) => path.join(source, name)),
    entryNames: '[name]-[hash]',
    outdir,
    bundle: true,
    minify: true,
    target: ['chrome100', 'firefox115', 'safari16.4'],
    loader: { '.svg': 'copy' },
    plugins: [fonts],
    logLevel: 'warning',
  });
  for (const name of fs.readdirSync(outdir).filter((one) => /\.(js|css)$/.test(one)))
    fs.writeFileSync(
      path.join(outdir, `${name}.gz`),
      zlib.gzipSync(fs.readFileSync(path.join(outdir, name))),
    );
  const licenses = ['@xterm/xterm', 'dejavu-fonts-ttf'].map(
    (name) => `${name}\n\n${fs.readFileSync(require.resolve(`${name}/LICENSE`), 'utf8')}`,
  );
  fs.writeFileSync(path.join(outdir, 'LICENSES.txt'), licenses.join('\n\n'));
}

module.exports = { buildPage };
