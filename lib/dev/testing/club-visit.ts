import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Door } from '../../club/door';
import { RemoteTerminal } from '../../club/remote-terminal';
import { visit } from '../../club/visit';
import { createEmulator, screenText } from '../emulator';
import { pass } from './club-in-process';

const SIZE = { width: 80, height: 24 };

/** A visit to a `TestClub` over a made-up connection. A name that nobody has comes with the club's code. */
export async function visitAs(
  { club },
  name,
  mode = 'plain',
  { pty = mode === 'screen', env = {}, key = undefined } = {},
) {
  const input = new PassThrough();
  const emulator = createEmulator(SIZE);
  const client = { text: '', isSilent: false, listener: undefined };
  const transport = {
    input,
    listen: (listener) => (client.listener = listener),
    async send(bytes) {
      if (client.isSilent) return;
      if (mode === 'screen') emulator.write(bytes);
      else client.text += bytes.toString().replaceAll('\r', '');
    },
    ping: () => queueMicrotask(() => client.isSilent || client.listener.answered()),
    finish: () => client.listener.closed(),
    drop: () => client.listener.closed(),
  };
  const terminal = new RemoteTerminal(
    transport,
    { env: { TERM: 'xterm', ...env }, size: pty ? SIZE : undefined },
    mode,
  );
  const login = club.store.members.find(name)?.isWelcomed
    ? { name, by: 'password', hash: '' }
    : { name, by: 'code', code: club.store.facts.code };
  void visit(club, new Door(club), { login, key, address: 'here' }, terminal);

  /** The screen, or in line mode what was printed since the last `hears`. */
  const shown = () => (mode === 'screen' ? screenText(emulator) : client.text);
  /** Lets a little time pass, both fake and real, until `words` are shown. Returns all that is. */
  async function hears(words) {
    const holds = () => (typeof words === 'string' ? shown().includes(words) : words.test(shown()));
    for (let tries = 0; tries < 1500 && !holds(); tries++) await Promise.all([pass(5), sleep(2)]);
    if (!holds()) throw new Error(`Never shown: ${words}\n${shown()}`);
    const all = shown();
    client.text = '';
    return all;
  }
  const type = (typed, words) => (input.write(typed), words && hears(words));
  await pass(0);
  return {
    shown,
    hears,
    type,
    /** Chooses the entry of a list or menu that begins with these words. */
    async choose(words, next = undefined) {
      const isSelected = () => new RegExp(`► (\\w  )?${words}`).test(shown());
      for (let steps = 0; steps < 25 && !isSelected(); steps++)
        await Promise.all([type('\x1b[B', undefined), pass(100), sleep(5)]);
      await hears(new RegExp(`► (\\w  )?${words}`));
      return type('\r', next);
    },
    ask: (line, words) => type(`${line}${pty ? '\r' : '\n'}`, words),
    fallSilent: () => (client.isSilent = true),
    hangUp: () => (client.listener.closed(), pass(0)),
  };
}
