import type { InputEvent, MouseAction } from '../drawing/frame';

/** Terminal input is cut up as bytes, one Latin-1 character each: an X10 mouse report is not UTF-8. */
export const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;

const CSI = '(?:\x1b\\[|\x9b)';
const PASTE_END = '\x1b\\[201~';
/** Ctrl-C, Ctrl-X, Ctrl-Z and a new sequence break a control string off. */
const BREAKS = '\x03\x18\x1a\x1b';
/** The one-byte terminator is also a byte of many UTF-8 characters. */
const STRING_END = '\x1b\\\\|(?<![\x80-\xff])\x9c';
const OSC_END = `\x07|${STRING_END}`;
const stringBody = (end: string): string => `[^]*?(?=${end}|[${BREAKS}]|$)(?:\x1b$)?`;
const COORDINATE = '[\0 -\xff]';
const TRAIL = '[\x80-\xbf]';

/** Each row is a kind of token, a pattern for its body, and one for its end. The first row that matches wins. */
const GRAMMAR = [
  ['paste', `\x1b\\[200~[^]*?(?=${PASTE_END}|$)`, PASTE_END],
  ['x10-mouse', `${CSI}M${COORDINATE}{0,2}`, COORDINATE],
  // The function keys of the Linux console and rxvt's shifted keys do not follow the standard.
  ['other', `${CSI}\\[`, '[@-~]'],
  ['other', `${CSI}\\d+(?=\\$)`, '\\$'],
  ['csi', `${CSI}[ -?]*`, '[@-~]'],
  ['ss3', '(?:\x1bO|\x8f)[\\d;]*', '[ -~]'],
  // OSC, then DCS, SOS, PM and APC.
  ['other', `(?:\x1b\\]|\x9d)${stringBody(OSC_END)}`, OSC_END],
  ['other', `(?:\x1b[PX^_]|[\x90\x98\x9e\x9f])${stringBody(STRING_END)}`, STRING_END],
  // With Alt, a character comes after an Esc.
  ['character', `\x1b?(?:[\xf0-\xf4]${TRAIL}{0,2}|[\xe0-\xef]${TRAIL}?|[\xc2-\xdf])`, TRAIL],
  ['character', '\x1b?', '[^\x1b]'],
] as const;

const FORMS = GRAMMAR.map(([kind, body, end]) => ({ kind, pattern: new RegExp(`${body}(${end})?`, 'y') }));

interface Token {
  readonly kind: (typeof GRAMMAR)[number][0];
  readonly bytes: string;
  /** False if the input ran out, or went on with a byte that cannot belong to the token. */
  readonly whole: boolean;
}

function tokenAt(input: string, start: number): Token {
  for (const { kind, pattern } of FORMS) {
    pattern.lastIndex = start;
    const match = pattern.exec(input);
    if (match) return { kind, bytes: match[0], whole: match[1] !== undefined };
  }
  throw new Error('The last form of the grammar fits any byte');
}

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

const keyEvents = (key: string | undefined): InputEvent[] => (key ? [{ type: 'key', key }] : []);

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
  // The club's page sends Esc like this, since a bare one has to wait for what may follow it.
  if (body === '27u') return 'escape';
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
function eventsOf({ kind, bytes }: Token): InputEvent[] {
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

/** How long a lone Esc waits for the rest of a sequence that a slow link has split. */
export const ESCAPE_WAIT_MS = 250;
/** An unfinished sequence is dropped after `silence` without input, or `trickle` of input at typing speed. */
export const PATIENCE_MS = { silence: 750, trickle: 5000 };
/** No key sends more bytes than this. */
const LONGEST_KEY = 8;
const CTRL_C = '\x03';

/** Bounds the memory of a token that never ends. Its last bytes are kept, as they may begin its end marker. */
function shortened(bytes: string): string {
  const kept = PASTE_START.length + PASTE_LIMIT;
  return bytes.length > 2 * kept ? `${bytes.slice(0, kept)} ${bytes.slice(-PASTE_START.length)}` : bytes;
}

/**
 * Turns bytes into events, wherever the reads split them.
 * terminal-kit's parser hangs on a stray byte, and Node's gives the tail of a long sequence as typed keys.
 */
export class Decoder {
  private unfinished = '';
  /** An Esc came just before the unfinished token, and is not yet reported. */
  private escapeBefore = false;
  /** The unfinished token is an Esc that was reported as the key. */
  private escapeReported = false;
  private afterReturn = false;
  private lastRead = 0;
  private trickleStart = 0;

  read(chunk: Buffer, now: number): InputEvent[] {
    const bytes = chunk.toString('latin1');
    const events = this.unfinished && !this.continuesWith(bytes, now) ? this.abandon() : [];
    if (!this.unfinished || bytes.length > LONGEST_KEY) this.trickleStart = now;
    this.lastRead = now;
    this.escapeReported = false;

    const input = this.unfinished + bytes;
    this.unfinished = '';
    for (let at = 0; at < input.length;) {
      const token = tokenAt(input, at);
      at += token.bytes.length;
      if (token.whole || at < input.length) events.push(...this.finish(token));
      else this.unfinished = shortened(token.bytes);
    }
    if (this.unfinished.startsWith(PASTE_START) && bytes.endsWith(CTRL_C))
      events.push(...this.abandon(), ...keyEvents('ctrl-c'));
    return events;
  }

  /** To be called after ESCAPE_WAIT_MS without input: an Esc that nothing followed was the Esc key. */
  idle(): InputEvent[] {
    const events = this.takeEscape();
    if (this.unfinished !== ESC || this.escapeReported) return events;
    this.escapeReported = true;
    return [...events, ...keyEvents('escape')];
  }

  /** Whether `bytes` continue the unfinished token. Late bytes do so only if they do not look like a key. */
  private continuesWith(bytes: string, now: number): boolean {
    const late = now - this.lastRead > PATIENCE_MS.silence || now - this.trickleStart > PATIENCE_MS.trickle;
    if (!late && !this.escapeReported) return true;
    const token = tokenAt(this.unfinished + bytes, 0);
    if (token.kind === 'character' || bytes.length === 1) return false;
    return token.whole || bytes.length > LONGEST_KEY;
  }

  private abandon(): InputEvent[] {
    const events = this.idle();
    this.unfinished = '';
    return events;
  }

  private finish(token: Token): InputEvent[] {
    const endsCrLf = this.afterReturn && token.bytes === '\n';
    this.afterReturn = token.bytes === '\r';
    const before = this.takeEscape();
    this.escapeBefore = token.bytes === ESC;
    const events = token.whole && !endsCrLf ? eventsOf(token) : [];
    // Some terminals send Alt with an arrow or a function key as Esc and then that key's sequence.
    const withAlt = before.length > 0 && token.whole && /^.(O|\[[[\dA-DFHZa-d])/.test(token.bytes);
    return withAlt && token.kind !== 'paste' ? [] : [...before, ...events];
  }

  private takeEscape(): InputEvent[] {
    const events = keyEvents(this.escapeBefore ? 'escape' : undefined);
    this.escapeBefore = false;
    return events;
  }
}
