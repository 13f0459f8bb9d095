import type { InputEvent, MouseAction } from '../drawing/frame';
import { ESC, PASTE_START, type Token } from './tokens';

/** A longer paste is cut to this many bytes. */
export const PASTE_LIMIT = 16_384;

type Names = Readonly<Record<string, string | undefined>>;

const CONTROL_KEYS: Names = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  ' ': 'space',
  [`${ESC}\t`]: 'shift-tab',
};
const LETTER_KEYS: Names = { A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift-tab' };
const NUMBERED_KEYS: Names = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
/** In application mode the keypad sends its character moved up by 64: `q` for 1, `M` for Enter. */
const KEYPAD = { finals: /[Mj-y]/, shift: 64 };
/** The bits of Alt and Meta in a key's modifier parameter, which counts from 1. */
const ALT_BITS = 0b1010;

const MOUSE = { modifierBits: 0b11100, motionBit: 32, x10Offset: 32 };
const BUTTONS: Readonly<Record<number, MouseAction | undefined>> = {
  0: 'click',
  2: 'right-click',
  64: 'wheel-up',
  65: 'wheel-down',
};

const utf8 = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

export const keyEvents = (key: string | undefined): InputEvent[] => (key ? [{ type: 'key', key }] : []);

function characterKey(text: string): string | undefined {
  if (text in CONTROL_KEYS) return CONTROL_KEYS[text];
  if (text > '\0' && text < ESC) return `ctrl-${String.fromCharCode(text.charCodeAt(0) + 96)}`;
  // Ctrl-C must work even right after an Esc, where it looks like Alt-Ctrl-C.
  if (text === `${ESC}\x03`) return 'ctrl-c';
  return /[\p{Cc}\ufffd]/u.test(text) ? undefined : text;
}

const withoutAlt = (key: string | undefined, modifiers = '1'): string | undefined =>
  (Number(modifiers) - 1) & ALT_BITS ? undefined : key;

function csiKey(body: string): string | undefined {
  const [, number = '1', modifiers, final = ''] = /^(\d+)?(?:;(\d+))?(.)$/.exec(body) ?? [];
  if (final === '~' && body !== final) return withoutAlt(NUMBERED_KEYS[number], modifiers);
  return number === '1' ? withoutAlt(LETTER_KEYS[final], modifiers) : undefined;
}

function ss3Key(body: string): string | undefined {
  const [, modifiers, final = ''] = /^(?:1;)?(\d+)?(.)$/.exec(body) ?? [];
  if (!KEYPAD.finals.test(final)) return withoutAlt(LETTER_KEYS[final], modifiers);
  return withoutAlt(characterKey(String.fromCharCode(final.charCodeAt(0) - KEYPAD.shift)), modifiers);
}

function mouseEvents([code, column, row]: number[]): InputEvent[] {
  const action = code & MOUSE.motionBit ? 'point' : BUTTONS[code & ~MOUSE.modifierBits];
  return action && column > 0 && row > 0 ? [{ type: 'mouse', action, x: column - 1, y: row - 1 }] : [];
}

/** What a whole token means: one event, or none if we have no use for it. */
export function eventsOf({ kind, bytes }: Token): InputEvent[] {
  const body = bytes.slice(bytes.startsWith(ESC) ? 2 : 1);
  switch (kind) {
    case 'character':
      return keyEvents(characterKey(utf8(bytes)));
    case 'csi': {
      const sgrMouse = /^<(\d{1,3});(\d{1,5});(\d{1,5})M$/.exec(body);
      return sgrMouse ? mouseEvents(sgrMouse.slice(1).map(Number)) : keyEvents(csiKey(body));
    }
    case 'ss3':
      return keyEvents(ss3Key(body));
    case 'x10-mouse':
      return mouseEvents([...body.slice(1)].map((byte) => byte.charCodeAt(0) - MOUSE.x10Offset));
    case 'paste': {
      const text = utf8(bytes.slice(PASTE_START.length, -PASTE_START.length).slice(0, PASTE_LIMIT));
      return [{ type: 'paste', text: text.replace(/\r\n?/g, '\n') }];
    }
    case 'other':
      return [];
  }
}
