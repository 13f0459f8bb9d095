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
      const journal = new Journal(file, schema);
      journal.appendAll([{ name: 'first' }, { name: 'Niccolò' }]);
      fs.writeFileSync(file, fs.readFileSync(file).fill(byte, place, place + 1));
      journal.append({ name: 'last' });
      const { entries, unread } = journal.read();
      expect([entries.map(({ name }) => name), unread]).toEqual([['Niccolò', 'last'], 1]);
    }
  },
);
