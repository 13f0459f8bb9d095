/** Terminal input is cut up as bytes, one Latin-1 character each: an X10 mouse report is not UTF-8. */
export const ESC = '\x1b';
export const PASTE_START = `${ESC}[200~`;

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

export interface Token {
  readonly kind: (typeof GRAMMAR)[number][0];
  readonly bytes: string;
  /** False if the input ran out, or went on with a byte that cannot belong to the token. */
  readonly whole: boolean;
}

export function tokenAt(input: string, start: number): Token {
  for (const { kind, pattern } of FORMS) {
    pattern.lastIndex = start;
    const match = pattern.exec(input);
    if (match) return { kind, bytes: match[0], whole: match[1] !== undefined };
  }
  throw new Error('The last form of the grammar fits any byte');
}
