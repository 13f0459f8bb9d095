import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { scratch } from '../dev/testing/fixtures';
import { Journal } from './journal';

const schema = new Ajv().compile({ type: 'object', required: ['name'] });

test.each([0x00, 0x7f, 0xef, 0xfe, 0xff])(
  'a byte %i in place of either of the first two loses only that line',
  (byte) => {
    for (const place of [0, 1]) {
      const file = path.join(scratch(), 'journal.jsonl');
      const journal = new Journal(file, schema, { writes: true, warn: jest.fn() });
      journal.append([{ name: 'first' }, { name: 'Niccolò' }]);
      fs.writeFileSync(file, fs.readFileSync(file).fill(byte, place, place + 1));
      journal.append([{ name: 'last' }]);
      const { entries, unread } = journal;
      expect([entries.map(({ name }) => name), unread]).toEqual([['Niccolò', 'last'], 1]);
    }
  },
);

test("it sees another terminal's lines, and goes on in memory if it may not or cannot write", () => {
  const [file, warn] = [path.join(scratch(), 'journal.jsonl'), jest.fn()];
  const [writer, script] = [true, false].map((writes) => new Journal(file, schema, { writes, warn }));
  script.append([{ name: 'kept' }]);
  writer.append([{ name: 'written' }]);
  const names = ({ entries }) => entries.map(({ name }) => name).join();
  expect([names(writer), names(script), warn.mock.calls]).toEqual(['written', 'kept,written', []]);
  const blocked = new Journal(path.join(file, 'inside'), schema, { writes: true, warn });
  blocked.append([{ name: 'kept' }]);
  expect([names(blocked), warn.mock.calls.length]).toEqual(['kept', 1]);
});
