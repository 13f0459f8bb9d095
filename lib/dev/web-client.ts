// What a browser sends to the club, without the browser: for the tests of its port, and for the benchmark's crowd.
import { EventEmitter, once } from 'node:events';
import http, { type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { sum } from '../basics';
import { EVENT, type Arrival, type Input, type Message } from '../club/web/messages';

export interface Answer extends Pick<IncomingMessage, 'headers'> {
  readonly status?: number;
  readonly body: string;
}

/** Emits the terminal's output as `data`. */
export class WebVisit extends EventEmitter {
  /** All but the output and the pings. */
  readonly messages: Message[] = [];
  readonly closed: Promise<unknown>;
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    readonly response: IncomingMessage,
    private readonly post: (input: Omit<Input, 'visit'>) => Promise<Answer>,
  ) {
    super();
    this.closed = new Promise((resolve) => response.on('close', resolve));
    const lines = createInterface(response).on('error', () => undefined);
    lines.on(
      'line',
      (line) => line.startsWith(EVENT.start) && this.hear(JSON.parse(line.slice(EVENT.start.length))),
    );
  }

  write(keys: string): void {
    this.send({ keys });
  }

  send(input: Omit<Input, 'visit'>): void {
    this.sending = this.sending.then(() => this.post(input)).catch(() => undefined);
  }

  private hear(message: Message): void {
    if ('output' in message) this.emit('data', Buffer.from(message.output));
    else if ('ping' in message) this.send({ pongs: 1 });
    else this.messages.push(message);
  }
}

export class WebClient {
  cookie = '';
  private readonly protocol: typeof http | typeof https;
  private readonly agent: http.Agent;
  private readonly sockets = new Set<Socket>();
  private visits = 0;

  /** `headers` go with every request. */
  constructor(
    private readonly link: string,
    private readonly headers: OutgoingHttpHeaders = {},
  ) {
    this.protocol = link.startsWith('https') ? https : http;
    this.agent = new this.protocol.Agent({ keepAlive: true, rejectUnauthorized: false });
  }

  /** Headers included. */
  get bytesRead(): number {
    return sum([...this.sockets].map(({ bytesRead }) => bytesRead));
  }

  /** With a body it is a POST. A header that is given as undefined is left out. */
  async ask(path: string, body?: string, headers: OutgoingHttpHeaders = {}): Promise<Answer> {
    const response = await this.send(path, body, headers);
    this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  logIn(name: string, password: string, more: Record<string, string> = {}): Promise<Answer> {
    return this.ask('/', String(new URLSearchParams({ name, password, ...more })));
  }

  async visit(arrival: Partial<Arrival> = {}): Promise<WebVisit> {
    const { visit = String(++this.visits) } = arrival;
    const response = await this.send('/visit', JSON.stringify({ ...arrival, visit }));
    return new WebVisit(response, (input) => this.ask('/input', JSON.stringify({ ...input, visit })));
  }

  private async send(path: string, body?: string, more: OutgoingHttpHeaders = {}): Promise<IncomingMessage> {
    const { link, cookie, agent } = this;
    const all = Object.entries({ origin: link, cookie, ...this.headers, ...more });
    const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined));
    const request = this.protocol.request(link, {
      path,
      method: body === undefined ? 'GET' : 'POST',
      headers,
      agent,
    });
    const [response] = await once(request.on('error', () => undefined).end(body), 'response');
    this.sockets.add(response.socket);
    return response;
  }
}
