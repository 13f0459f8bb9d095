import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const fixturePath = (name: string) => path.join(__dirname, '../../../fixtures', name);

/** With UPDATE_FIXTURES=1 the snapshot is rewritten instead: read the difference before committing it. */
export function expectFixture(name: string, actual: string) {
  if (!/^(screens|transcripts)\//.test(name)) throw new Error(`${name} is an oracle, not a snapshot`);
  const file = fixturePath(name);
  if (process.env.UPDATE_FIXTURES) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, actual);
  }
  expect(actual).toBe(fs.readFileSync(file, 'utf8'));
}

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** A new empty folder, removed when the test file is done. */
export function scratch() {
  folders.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'games-'))));
  return folders[folders.length - 1];
}

export const jsonFiles = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.join(folder, name));

export const readJson = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));

/** Property tests try the same cases in every run. */
export const SEEDED = { seed: 20_240_404 };
