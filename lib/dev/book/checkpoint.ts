// The builder's table in a file. It is moved in parts, since Node reads and writes at most 2 GB at once.
import { closeSync, existsSync, openSync, readSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { range } from '../../basics';

const PART_BYTES = 2 ** 26;

const partsOf = (table: Uint8Array): Uint8Array[] =>
  range(Math.ceil(table.length / PART_BYTES)).map((part) =>
    table.subarray(part * PART_BYTES, (part + 1) * PART_BYTES),
  );

export function saveTable(path: string, table: Uint8Array): void {
  const file = openSync(`${path}.new`, 'w');
  for (const part of partsOf(table)) writeFileSync(file, part);
  closeSync(file);
  renameSync(`${path}.new`, path);
}

/** Does nothing if there is no such file yet. */
export function restoreTable(path: string, table: Uint8Array): void {
  if (!existsSync(path)) return;
  if (statSync(path).size !== table.length) throw new Error(`${path} holds a table of another size.`);
  const file = openSync(path, 'r');
  for (const part of partsOf(table)) readSync(file, part);
  closeSync(file);
}
