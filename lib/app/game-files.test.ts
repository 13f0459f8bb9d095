import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { attempt, Refusal } from '../basics';
import { forza4Match, FOUR_ROWS_READY, SAVE_MOVES, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { scratch, SEEDED } from '../dev/testing/fixtures';
import { formatLegacy } from '../forza4/legacy/format';
import { forza4Program } from '../forza4/program';
import { formatDocument } from '../saves';
import { xtetrisProgram } from '../xtetris/program';
import { openGame } from './game-files';

const SNIPPETS = [...'01289-"{}[],\n\0\xff', 'null', '1e99', '\x1b[2J', 'Tabella: ', '"__proto__":1,', ''];
const anyEdit = fc.record({
  at: fc.nat(400),
  remove: fc.oneof(fc.nat(1), fc.nat(60)),
  insert: fc.constantFrom(...SNIPPETS),
});

const mutate = (source, edits) =>
  edits.reduce(
    (text, { at, remove, insert }) =>
      text.slice(0, at % text.length) + insert + text.slice((at % text.length) + remove),
    source,
  );

test.each([
  ['save.txt', forza4Program, formatLegacy(forza4Match(SAVE_MOVES))],
  ['forza4 JSON', forza4Program, formatDocument(forza4Match(SAVE_MOVES))],
  ['xtetris JSON', xtetrisProgram, formatDocument(xtetrisMatch(FOUR_ROWS_READY))],
])('every mutation of %s gives a game or a clear refusal', (_, program, source) => {
  const folder = scratch();
  const { context } = new Simulator(program, { folder }).app;
  const outcomes = new Set();
  const property = fc.property(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), (edits) => {
    fs.writeFileSync(path.join(folder, 'game'), mutate(source, edits), 'latin1');
    const opened = attempt(() => openGame(context, 'game'));
    outcomes.add(opened instanceof Refusal);
    if (opened instanceof Refusal) return void expect(opened.message).toMatch(/^game: \w/);
    fs.writeFileSync(path.join(folder, 'again'), formatDocument(opened.match));
    expect(openGame(context, 'again').match).toEqual(opened.match);
  });
  fc.assert(property, { ...SEEDED, numRuns: 400 });
  expect(outcomes.size).toBe(2);
});
