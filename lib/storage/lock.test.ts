import fs from 'node:fs';
import path from 'node:path';
import { scratch } from '../dev/testing/fixtures';
import { companionOf } from './files';
import { whileLocked } from './lock';

test('a lock that is dated in the future is taken over, unless its holder lives', async () => {
  const [dead, live] = ['dead', 'live'].map((name) => path.join(scratch(), name));
  const nextYear = (ahead = 0) => new Date(Date.now() + 365 * 86_400_000 + ahead);
  for (const file of [dead, live]) {
    fs.mkdirSync(companionOf(file, 'lock'));
    fs.utimesSync(companionOf(file, 'lock'), nextYear(), nextYear());
  }
  const holder = setInterval(() => fs.utimesSync(companionOf(live, 'lock'), nextYear(), nextYear()), 500);
  const outcomes = await Promise.allSettled(
    [dead, live].map((file) => whileLocked(file, async () => 'written')),
  );
  clearInterval(holder);
  expect(outcomes).toMatchObject([{ value: 'written' }, { reason: { code: 'ELOCKED' } }]);
});
