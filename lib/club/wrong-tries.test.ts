import { range } from '../basics';
import { CLUB_LIMITS } from './limits';
import { networkOf, WrongTries } from './wrong-tries';

const HOUR = 3_600_000;
const { slowTryMs, slowNameMs } = CLUB_LIMITS;

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** `checked` lists the addresses whose tries have been looked at. */
function door() {
  const tries = new WrongTries();
  const checked: string[] = [];
  const send = (address: string, name: string, isRight: boolean) => {
    const sent = { answer: undefined as boolean | undefined, isGone: false };
    const check = async () => (checked.push(address), isRight);
    void tries.check(address, name, check, () => sent.isGone).then((answer) => (sent.answer = answer));
    return sent;
  };
  return { tries, checked, send };
}

test('a class behind one address waits only for its wrong tries, and every right one gets in', async () => {
  const { send } = door();
  range(10).forEach((pupil) => send('10.0.0.1', `pupil${pupil}`, false));
  const right = range(30).map((pupil) => send('10.0.0.1', `pupil${pupil}`, true));
  await jest.advanceTimersByTimeAsync(slowTryMs);
  expect(right.map(({ answer }) => answer)).toEqual(Array(30).fill(true));
});

test('many connections from many addresses get few guesses at one name, in any letter case', async () => {
  const { send, checked } = door();
  range(300).forEach((index) => send(`10.0.${index % 100}.1`, index % 2 ? 'anna' : 'ANNA', false));
  await jest.advanceTimersByTimeAsync(HOUR);
  expect(checked.length).toBeGreaterThan(HOUR / slowNameMs.most);
  expect(checked.length).toBeLessThan(HOUR / slowNameMs.most + 25);
});

test('one IPv6 network gets few guesses at many names, even if it hangs up on each', async () => {
  const { send, checked } = door();
  for (const index of range(600)) {
    const sent = send(`2001:db8::${index}`, `name${index}`, false);
    await jest.advanceTimersByTimeAsync(100);
    sent.isGone = true;
  }
  expect(checked).toHaveLength(CLUB_LIMITS.wrongTries.count + 60_000 / slowTryMs);
});

test("a name's owner goes before the guessers, and other names do not wait at all", async () => {
  const { send } = door();
  range(200).forEach((index) => send(`10.0.0.${index % 5}`, 'anna', false));
  await jest.advanceTimersByTimeAsync(HOUR / 4);
  const [anna, bruno] = [send('10.0.1.1', 'anna', true), send('10.0.1.1', 'bruno', true)];
  await jest.advanceTimersByTimeAsync(0);
  expect([anna.answer, bruno.answer]).toEqual([undefined, true]);
  await jest.advanceTimersByTimeAsync(slowNameMs.most);
  expect(anna.answer).toBe(true);
});

test('a flood from one address holds up no other, not even for a name that waits in it', async () => {
  const { send } = door();
  range(100).forEach((index) => send('10.0.0.1', `name${index}`, false));
  const other = send('10.0.0.2', 'name99', true);
  await jest.advanceTimersByTimeAsync(0);
  expect(other.answer).toBe(true);
});

test('wrong tries are forgotten after an hour', async () => {
  const { send } = door();
  range(20).forEach(() => send('10.0.0.1', 'anna', false));
  await jest.advanceTimersByTimeAsync(2 * HOUR);
  const later = send('10.0.0.1', 'anna', false);
  await jest.advanceTimersByTimeAsync(0);
  expect(later.answer).toBe(false);
});

test('right tries slow nobody down, and a try whose sender has gone is not checked', async () => {
  const { send, checked } = door();
  const right = range(30).map(() => send('10.0.0.1', 'anna', true));
  right[29].isGone = true;
  await jest.advanceTimersByTimeAsync(0);
  expect([right.map(({ answer }) => answer), checked.length]).toEqual([[...Array(29).fill(true), false], 29]);
});

test('a long name is not kept whole, and no name is kept after its hour', async () => {
  const { tries, send } = door();
  send('10.0.0.1', 'anna', false);
  await jest.advanceTimersByTimeAsync(2 * HOUR);
  send('10.0.0.1', 'x'.repeat(1000), false);
  await jest.advanceTimersByTimeAsync(0);
  expect([...tries.byName.events.keys()]).toEqual([expect.stringMatching(/^.{1,100}$/)]);
});

test('a check that fails frees its address and name', async () => {
  const { tries } = door();
  const check = (isRight) => tries.check('10.0.0.1', 'anna', isRight, () => false);
  await expect(check(() => Promise.reject(new Error('no memory')))).rejects.toThrow('no memory');
  expect(await check(async () => true)).toBe(true);
});

test.each([
  ['10.0.0.1', '10.0.0.1'],
  ['::ffff:10.0.0.1', '::ffff:10.0.0.1'],
  ['2001:db8::1', '2001:db8:0:0'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
])('%s counts as %s', (address, network) => expect(networkOf(address)).toBe(network));
