import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Readable } from 'node:stream';

/** How long a lone Esc waits for the rest of a sequence that a slow link has split. */
const ESCAPE_WAIT_MS = 250;
const ESC = '\x1b';
const STRAY_BYTE = '\ufffd';
const SEQUENCE_KEYS = ['up', 'down', 'left', 'right', 'home', 'end', 'pageup', 'pagedown', 'delete', 'enter'];
const CONTROL_KEYS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  ' ': 'space',
  [ESC]: 'escape',
};

function characterKeys(character: string): string[] {
  if (character in CONTROL_KEYS) return [CONTROL_KEYS[character]];
  if (character > '\0' && character < ESC)
    return [`ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`];
  return character === STRAY_BYTE || /\p{Cc}/u.test(character) ? [] : [character];
}

function keysOf({ sequence = '', name = '', shift, code }: Keypress & { code?: string }): string[] {
  // Node reads Esc and a quickly following key as Alt with that key. No key here uses Alt.
  if (code === undefined) return [...sequence].flatMap(characterKeys);
  const before = sequence.startsWith(ESC + ESC) ? ['escape'] : [];
  if (name === 'tab' && shift) return [...before, 'shift-tab'];
  if (SEQUENCE_KEYS.includes(name)) return [...before, name];
  // A broken sequence swallows the next character, which must not cost a Ctrl-C or an Enter.
  const last = sequence.slice(-1);
  return last < ESC ? [...before, ...characterKeys(last)] : before;
}

/**
 * Reports each key as the character that it types, or by a name such as `left` or `ctrl-s`.
 * Node decodes the bytes: terminal-kit's parser hangs on a stray byte and breaks up split sequences.
 */
export function listenToKeys(input: Readable, onKey: (key: string) => void): void {
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  let previous: string | undefined;
  input.on('keypress', (_: unknown, keypress: Keypress) => {
    const endsCrLf = previous === '\r' && keypress.sequence === '\n';
    previous = keypress.sequence;
    if (!endsCrLf) keysOf(keypress).forEach((key) => onKey(key));
  });
}
