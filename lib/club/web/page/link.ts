import type { Size } from '../../../terminal';
import { WEB_LIMITS } from '../../limits';
import { EVENT, type Arrival, type Input, type Message } from '../messages';

export interface LinkListener {
  arrival(): Omit<Arrival, 'visit'>;
  /** A visit has begun. */
  opened(): void;
  hear(message: Message): void;
  /** The link is down, and will be tried again. */
  lost(): void;
  loggedOut(): void;
}

/** The club pings every four seconds. */
const SILENCE_MS = 10_000;
const RETRY_MS = { first: 250, most: 4000 };

const post = (path: string, body: Arrival | Input, signal: AbortSignal): Promise<Response> =>
  fetch(path, { method: 'POST', body: JSON.stringify(body), signal });

/** One visit to the club. */
class Visit {
  readonly name = String(Math.random()).slice(2);
  private readonly ending = new AbortController();
  private readonly unsent: { keys: string[]; pongs: number; size?: Size } = { keys: [], pongs: 0 };
  private isOpen = false;
  private isSending = false;
  private silence = 0;

  constructor(private readonly listener: LinkListener) {}

  /** Resolves to true if the club has ended the visit, and to false or rejects if the link has. */
  async run(replaces?: string): Promise<boolean> {
    const { listener } = this;
    this.heard();
    const response = await post(
      '/visit',
      { ...listener.arrival(), visit: this.name, replaces },
      this.ending.signal,
    );
    if (response.status === 401) listener.loggedOut();
    if (!response.ok || !response.body) return response.status === 401;
    this.isOpen = true;
    listener.opened();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = '', read; !(read = await reader.read()).done;) {
      this.heard();
      const events = (rest + read.value).split(EVENT.end);
      rest = events.pop() ?? '';
      for (const event of events) {
        const message: Message = JSON.parse(event.slice(EVENT.start.length));
        if ('ping' in message) this.unsent.pongs++;
        listener.hear(message);
        if ('end' in message) return true;
      }
      void this.flush();
    }
    return false;
  }

  /** Keys that are pressed while the link is down are dropped: they would come late, to another position. */
  send(keys: string, size?: Size): boolean {
    if (keys && this.isOpen) this.unsent.keys.push(keys);
    this.unsent.size = size ?? this.unsent.size;
    void this.flush();
    return this.isOpen;
  }

  end(): void {
    this.isOpen = false;
    clearTimeout(this.silence);
    this.ending.abort();
  }

  private heard(): void {
    clearTimeout(this.silence);
    this.silence = window.setTimeout(() => this.end(), SILENCE_MS);
  }

  private async flush(): Promise<void> {
    const { unsent } = this;
    if (!this.isOpen || this.isSending || !(unsent.keys.length || unsent.pongs || unsent.size)) return;
    let keys = unsent.keys.shift() ?? '';
    while (keys.length + unsent.keys[0]?.length < WEB_LIMITS.paste / 2) keys += unsent.keys.shift();
    const input = { visit: this.name, keys, pongs: unsent.pongs, size: unsent.size };
    [unsent.pongs, unsent.size, this.isSending] = [0, undefined, true];
    const response = await post('/input', input, this.ending.signal).catch(() => undefined);
    this.isSending = false;
    // With 410 the club has ended the visit, and the reason may still be on its way.
    if (response?.ok) void this.flush();
    else if (response?.status !== 410) this.end();
  }
}

/** Visits the club again and again, until the club itself ends a visit. */
export class Link {
  private visit: Visit | undefined;
  private wake: (() => void) | undefined;
  private isStopped = false;

  constructor(private readonly listener: LinkListener) {
    window.addEventListener('offline', () => this.visit?.end());
    window.addEventListener('online', () => this.wake?.());
    document.addEventListener('visibilitychange', () => this.wake?.());
  }

  async run(): Promise<void> {
    for (let pause = RETRY_MS.first; !this.isStopped;) {
      const [replaces, began] = [this.visit?.name, Date.now()];
      const visit = (this.visit = new Visit(this.listener));
      const isOver = await visit.run(replaces).catch(() => false);
      visit.end();
      if (isOver || this.isStopped) return;
      this.listener.lost();
      pause = Date.now() - began > SILENCE_MS ? RETRY_MS.first : Math.min(2 * pause, RETRY_MS.most);
      // The random part keeps a whole class from returning in the same moment.
      await new Promise<void>((resolve) => setTimeout((this.wake = resolve), pause * (0.5 + Math.random())));
    }
  }

  stop(): void {
    this.isStopped = true;
    this.visit?.end();
  }

  send(keys: string, size?: Size): boolean {
    return this.visit?.send(keys, size) ?? false;
  }
}
