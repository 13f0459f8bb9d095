import { PassThrough, Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createEmulator, screenText } from '../dev/emulator';
import { LineEditor, type EditorOptions } from './line-editor';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
afterEach(() => jest.useRealTimers());

function terminal(options: EditorOptions = {}) {
  const input = new PassThrough();
  let sent = '';
  const output = new Writable({ write: (text, _, done) => done(void (sent += text)) });
  const editor = new LineEditor(input, output, options);
  return {
    editor,
    lines: Readable.from(editor.lines()).toArray(),
    sent: () => sent,
    async type(keys: string) {
      input.write(keys);
      for (let turn = 0; turn < 5 + keys.length / 32; turn++) await nextTurn();
    },
    print: (text: string) => new Promise((resolve) => editor.output.write(text, resolve)),
    async rows() {
      jest.useRealTimers();
      const emulator = createEmulator({ width: 20, height: 12 });
      await new Promise<void>((resolve) => emulator.write(sent.replace(/\r?\n/g, '\r\n'), resolve));
      return screenText(emulator).trimEnd().split('\n');
    },
  };
}

test('news waits for the end of a line that is being typed', async () => {
  const { type, print, sent, lines } = terminal();
  await print('first\n');
  await type('say he');
  await print('news\n');
  await type('llo\r\n\x04');
  expect(sent()).toBe('first\nsay hello\r\nnews\n');
  expect(await lines).toEqual(['say hello']);
});

test('after a pause in the typing, news gets rows of its own, and the typed text is repeated once', async () => {
  const { type, print, sent } = terminal();
  await type('say he');
  await print('one\n');
  jest.advanceTimersByTime(1000);
  await print('two\n');
  await print('three\n');
  jest.advanceTimersByTime(1);
  expect(sent()).toBe('say he\none\nsay he\ntwo\nthree\nsay he');
});

test('a warning gets through to someone who never stops typing', async () => {
  const { type, print, sent } = terminal();
  await type('a');
  await print('10 seconds left\n');
  for (let key = 0; key < 6; key++) {
    await type('a');
    jest.advanceTimersByTime(500);
  }
  expect(sent()).toBe('aaaaaaa\n10 seconds left\naaaaaaa');
});

test('a line of two rows can be corrected in its middle after news', async () => {
  const { type, print, rows, lines } = terminal({ columns: () => 20 });
  await type(`say a long line, of two rows${'\x1b[D'.repeat(17)}`);
  await print('news\n');
  jest.advanceTimersByTime(1000);
  await type('\x7f \r\x04');
  expect(await lines).toEqual(['say a long line, of two rows']);
  expect(await rows()).toEqual([
    'say a long line, of',
    'two rows',
    'news',
    'say a long line, of',
    'two rows',
  ]);
});

test('a correction keeps the prompt, and news does not follow a prompt on its row', async () => {
  const { type, print, rows } = terminal();
  await print('> ');
  await type('45\x7f\r');
  await print('> ');
  await print('news\n');
  expect(await rows()).toEqual(['> 4', '>', 'news']);
});

test('a line that is too long is refused once and whole, also if it grows by yanking', async () => {
  const { type, lines, sent } = terminal({ longest: 10 });
  await type(`${'x'.repeat(500)} resign\rxx${'\x15\x19\x19'.repeat(40)}\rnext\r\x04`);
  const refused = expect.objectContaining({ text: expect.objectContaining({ code: 'too-long' }) });
  expect(await lines).toEqual([refused, refused, 'next']);
  expect(sent()).not.toContain('x'.repeat(21));
});

test('Ctrl-Z stops nothing, and Ctrl-C ends the input and lets held news out', async () => {
  const kill = jest.spyOn(process, 'kill').mockReturnValue(true);
  const { type, print, lines, sent } = terminal();
  await type('4\x1a\r5');
  await print('news\n');
  await type('\x03ignored\r');
  await print('bye\n');
  expect(await lines).toEqual(['4']);
  expect(sent()).toBe('4\r\n5\nnews\n5\nbye\n');
  expect(kill).not.toHaveBeenCalled();
  kill.mockRestore();
});
