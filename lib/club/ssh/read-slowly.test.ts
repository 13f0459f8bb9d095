import { loginTurns } from './read-slowly';

test('logins take turns in order, other work comes between them, and one that fails stops no other', async () => {
  const events: unknown[] = [];
  const turn = loginTurns((error) => events.push(error));
  turn(() => {
    events.push('first');
    process.nextTick(() => events.push('a move'));
  });
  turn(() => {
    throw new Error('broken');
  });
  await new Promise<void>((resolve) => turn(resolve));
  expect(events).toEqual(['first', 'a move', new Error('broken')]);
});
