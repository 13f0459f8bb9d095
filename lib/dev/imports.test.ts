import fs from 'node:fs';
import path from 'node:path';

const LIB = path.join(__dirname, '..');
const SOURCES = fs
  .readdirSync(LIB, { recursive: true, encoding: 'utf8' })
  .filter((name) => /(?<!\.test|\.d)\.ts$/.test(name))
  .map((name) => name.slice(0, -'.ts'.length));

const importsOf = (file) =>
  [...fs.readFileSync(path.join(LIB, `${file}.ts`), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
    .map(([, target]) => path.join(path.dirname(file), target))
    .filter((target) => SOURCES.includes(target));

function circlesIn(files, edges) {
  const [circles, done] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const next of edges(file)) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  return circles;
}

test('no file imports itself by way of others, not even for a type', () => {
  expect(circlesIn(['a'], (file) => ({ a: ['b'], b: ['a'] })[file])).toEqual(['a > b > a']);
  expect(importsOf(path.join('core', 'session'))).toContain(path.join('core', 'match'));
  expect(circlesIn(SOURCES, importsOf)).toEqual([]);
});
