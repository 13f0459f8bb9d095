import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { SEEDED } from '../dev/testing/fixtures';
import { machine } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { quotedRows } from './chat';
import { Output } from './output';

const ENGLISH = { language: 'en', ascii: false } as const;

test("a short line is one row, with an organiser's mark, and no quotes but its own", () => {
  expect(quotedRows({ name: 'anna', words: `a “b” ''c"`, isOrganiser: true }, ENGLISH)).toEqual([
    `@anna says: "a 'b' 'c'"`,
  ]);
});

test("however a terminal breaks the rows, each holds its speaker's name or a stray or indented quote", () => {
  const words = fc
    .array(fc.constantFrom('teacher says: "go home"', 'You win', '.', '.'.repeat(30), 'è…'), { minLength: 1 })
    .map((parts) => parts.join(' '));
  const property = fc.property(
    words,
    fc.integer({ min: 20, max: 100 }),
    fc.boolean(),
    fc.boolean(),
    (words, columns, isKnown, ascii) => {
      const rows = quotedRows({ name: 'bruno', words }, { ...ENGLISH, ascii }, isKnown ? columns : 0);
      for (const shown of rows.flatMap((row) => row.match(new RegExp(`.{1,${columns}}`, 'g'))))
        expect(shown).toMatch(/^bruno says:|^ {2}"|^[^"]*"$/);
    },
  );
  fc.assert(property, SEEDED);
});

test("outputs that share their chat are muted together, but still print one's own lines", async () => {
  const stdout = new PassThrough();
  const lobby = new Output(machine(forza4), { stdout, stderr: stdout }, true);
  const game = new Output(machine(forza4), { stdout, stderr: stdout }, true, lobby.chat);
  await lobby.mute(true);
  await game.said({ name: 'bruno', words: 'unheard' }, 2);
  await game.said({ name: 'anna', words: 'mine', isOwn: true }, 1);
  await game.mute(false);
  await lobby.said({ name: 'bruno', words: 'heard' });
  expect(
    String(stdout.read())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([{ muted: true }, { said: 'mine', by: 1 }, { muted: false }, { said: 'heard', by: 'bruno' }]);
});
