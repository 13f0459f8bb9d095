// Turns keys into what a terminal would send. xterm.js would also take the browser's own keys, and garble a phone's.
import type { TextEntry } from '../../../terminal';
import { WEB_LIMITS } from '../../limits';
import { showStatus } from './elements';
import type { Send } from './view';

const CSI = '\x1b[';
const CLEAR_FIELD = '\x15';
/** These act on the form even while a text field has the focus. */
const FORM_KEYS: Record<string, string | undefined> = {
  Enter: '\r',
  Tab: '\t',
  Escape: `${CSI}27u`,
  ArrowUp: `${CSI}A`,
  ArrowDown: `${CSI}B`,
  PageUp: `${CSI}5~`,
  PageDown: `${CSI}6~`,
};
const EDITING_KEYS: Record<string, string | undefined> = {
  Backspace: '\x7f',
  Delete: `${CSI}3~`,
  ArrowRight: `${CSI}C`,
  ArrowLeft: `${CSI}D`,
  Home: `${CSI}H`,
  End: `${CSI}F`,
};
const CONTROL_KEYS: Record<string, string | undefined> = { s: '\x13', u: CLEAR_FIELD };
/** How long after the last edit the club's copy of a text counts again. */
const ECHO_MS = 700;

function sequenceOf(event: KeyboardEvent, field: HTMLInputElement): string | undefined {
  const { key, target } = event;
  const isInField = target === field;
  if (!(isInField || target === document.body) || event.isComposing || event.metaKey) return undefined;
  // Windows reports AltGr as Ctrl with Alt.
  if (event.ctrlKey !== event.altKey) return event.ctrlKey ? CONTROL_KEYS[key] : undefined;
  // Shift-Tab is left to the browser, so that the page's buttons can be reached.
  if (key === 'Tab' && event.shiftKey) return undefined;
  if (isInField) return FORM_KEYS[key] ?? (field.value ? undefined : EDITING_KEYS[key]);
  return FORM_KEYS[key] ?? EDITING_KEYS[key] ?? ([...key].length === 1 ? key : undefined);
}

/** The keyboard, and an ordinary input for the text field that has the cursor. */
export class Keyboard {
  private entry: TextEntry | undefined;
  /** What the club's field holds, once it has had all that was sent. */
  private sent = '';
  private echo = 0;

  constructor(
    private readonly field: HTMLInputElement,
    private readonly send: Send,
  ) {
    document.addEventListener('keydown', (event) => {
      const keys = sequenceOf(event, field);
      if (!keys) return;
      event.preventDefault();
      this.stopWaiting();
      send(keys);
    });
    document.addEventListener('paste', (event) => this.paste(event));
    field.addEventListener('input', () => this.edited());
  }

  follow(entry: TextEntry | undefined): void {
    const { field } = this;
    if (entry?.label !== this.entry?.label || entry?.top !== this.entry?.top) this.stopWaiting();
    this.entry = entry;
    field.ariaLabel = entry?.label ?? '';
    field.placeholder = entry?.placeholder ?? '';
    if (!entry) field.blur();
    field.hidden = !entry;
    if (!this.echo && field.value !== (entry?.value ?? '')) field.value = this.sent = entry?.value ?? '';
  }

  private stopWaiting(): void {
    clearTimeout(this.echo);
    this.echo = 0;
  }

  /** A phone's keyboard may rewrite any part of the text, so anything but an addition sends it whole. */
  private edited(): void {
    const { value } = this.field;
    this.send(value.startsWith(this.sent) ? value.slice(this.sent.length) : CLEAR_FIELD + value);
    this.sent = value;
    this.stopWaiting();
    this.echo = window.setTimeout(() => {
      this.stopWaiting();
      this.follow(this.entry);
    }, ECHO_MS);
  }

  /** The club takes a paste itself, since a list of names fills many fields. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').replace(/[^\P{Cc}\t\n]/gu, '') ?? '';
    const isLong = pasted.length > WEB_LIMITS.paste;
    showStatus(isLong ? 'longPaste' : undefined);
    if (event.target === this.field && !isLong && !/[\t\n]/.test(pasted)) return;
    event.preventDefault();
    this.stopWaiting();
    if (!isLong) this.send(`${CSI}200~${pasted}${CSI}201~`);
  }
}
