import path from 'node:path';
import { schema } from '#dist/schemas/request.js';
import { serveStatic } from '@hono/node-server/serve-static';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';

import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import { languageDetector } from 'hono/language';
import { attempt, LANGUAGES, orRefusal, Refusal, type Language, type Wording } from '../../basics';
import type { Club } from '../club';
import type { Door } from '../door';
import { WEB_LIMITS } from '../limits';
import { hashOfToken, type Session } from '../store/sessions';
import { networkOf } from '../wrong-tries';
import { addressOf, ownOriginOnly, pageHeaders, RequestLimit, smallBodyOnly, Sockets } from './guards';
import type { Env, Exchange } from './guards';
import type { Arrival, Input } from './messages';
import { isLoopback } from './options';
import { clubPage, loginPage, PAGE_FILES, type LoginForm, type View } from './pages';
import { webText as text } from './text';
import { Visits } from './visits';

const COOKIE = { prefix: 'host', secure: true, httpOnly: true, sameSite: 'Lax' } as const;

/** A file's name changes with its content. */
const keepForEver = (_: string, c: Exchange): void =>
  c.header('Cache-Control', 'max-age=31536000, immutable');

async function bodyOf<T extends Arrival | Input>(c: Exchange): Promise<T> {
  const body = await c.req.json().catch(() => undefined);
  if (!schema(body)) throw new HTTPException(400, { message: "The body is not what the club's page sends" });
  return body as T;
}

/** Answers the requests of browsers. */
export class Routes {
  readonly app = new Hono<Env>();
  readonly requests = new RequestLimit();
  readonly sockets = new Sockets();
  readonly visits: Visits;

  constructor(
    private readonly club: Club,
    private readonly door: Door,
    private readonly proxy: string | undefined,
  ) {
    this.visits = new Visits(club, door);
    this.app
      .use(async (c, next) => {
        const sender = this.sessionOf(c)?.hash ?? networkOf(addressOf(c, proxy));
        return (await this.requests.allows(sender)) ? next() : c.text('Too many requests', 429);
      })
      .post('*', ownOriginOnly(proxy), smallBodyOnly)
      .post('/input', (c) => this.input(c))
      .post('/visit', (c) => this.visit(c))
      .use(pageHeaders)
      .get(
        '/page/*',
        serveStatic({ root: path.dirname(PAGE_FILES), precompressed: true, onFound: keepForEver }),
      )
      .use(
        languageDetector({
          supportedLanguages: [...LANGUAGES],
          order: ['querystring', 'header'],
          caches: false,
        }),
      )
      .get('/', (c) => this.home(c))
      .post('/', (c) => this.logIn(c))
      .post('/logout', (c) => this.logOut(c))
      .onError((error, c) => {
        if (error instanceof HTTPException) return error.getResponse();
        if (!c.env.incoming.errored) club.log(error);
        return c.text(error instanceof Refusal ? error.message : 'Something went wrong', 500);
      });
  }

  /** Browsers do not tell cookies apart by port, and one machine may run several clubs. */
  private get cookieName(): string {
    return `club-${new URL(this.club.link ?? '').port || 443}`;
  }

  private hashOf(c: Exchange): string {
    return hashOfToken(getCookie(c, this.cookieName, COOKIE.prefix) ?? '');
  }

  private sessionOf(c: Exchange): Session | undefined {
    return this.club.store.sessions.find(this.hashOf(c));
  }

  private setCookie(c: Exchange, token: string, stays: unknown): void {
    setCookie(c, this.cookieName, token, { ...COOKIE, maxAge: stays ? WEB_LIMITS.stayMs / 1000 : undefined });
  }

  private viewOf(c: Exchange, member?: number): View {
    const { club } = this;

    const chosen = LANGUAGES.find((one) => one === c.req.query('lang'));
    const systemLanguage = c.get('language') as Language;
    const own = member && club.contextFor(member, club.programs[0].game.id, { systemLanguage, ascii: false });
    c.header('Cache-Control', 'no-store');
    return {
      language: own ? own.locale.language : systemLanguage,
      chosen,
      isText: c.req.query('text') !== undefined,
      name: club.store.facts.name,
      nonce: c.get('secureHeadersNonce') ?? '',
    };
  }

  private home(c: Exchange): Response | Promise<Response> {
    const session = this.sessionOf(c);
    if (!session) return this.showForm(c);
    if (session.stays) this.setCookie(c, getCookie(c, this.cookieName, COOKIE.prefix) ?? '', true);
    return c.html(clubPage(this.viewOf(c, session.member)));
  }

  private showForm(c: Exchange, form?: LoginForm, problem?: Wording): Response | Promise<Response> {
    const { link = '', store } = this.club;
    const [own, asked] = [link, c.req.url].map((url) => new URL(url).hostname);
    // Whoever has come by another address may not reach the club's own, and need not learn it.
    const isUseful = !isLoopback(own) && (this.proxy || asked === own || isLoopback(asked));
    const facts = {
      form,
      problem,
      link: isUseful ? link : undefined,
      takesNewcomers: store.facts.joining === 'on',
    };
    return c.html(loginPage(this.viewOf(c), facts), problem ? 403 : 200);
  }

  private async logIn(c: Exchange): Promise<Response> {
    const { club, door } = this;
    const { socket } = c.env.incoming;
    const fields = new URLSearchParams(await c.req.text());
    // Enrolling joins the words of a name in the same way.
    const name = (fields.get('name') ?? '').trim().replace(/\s+/g, '.');
    const form = { name, stays: fields.has('stay') };
    const login = await this.sockets.checkPassword(socket, () =>
      door.bySecret(name, fields.get('password') ?? '', addressOf(c, this.proxy), () => socket.destroyed),
    );
    const admitted = login ? await orRefusal(door.admit(login)) : new Refusal(text.wrongLogin);
    if (admitted instanceof Refusal) return this.showForm(c, form, admitted.text);

    const { member, password } = admitted;
    this.endSession(c);
    this.setCookie(
      c,
      club.change(member, () => club.store.sessions.open(member, form.stays)),
      form.stays,
    );
    if (!password) return c.redirect(`/${new URL(c.req.url).search}`, 303);
    return c.html(clubPage(this.viewOf(c, member), { ...form, name: club.nameOf(member), password }));
  }

  private logOut(c: Exchange): Response {
    this.endSession(c);
    deleteCookie(c, this.cookieName, COOKIE);
    return c.redirect(`/${new URL(c.req.url).search}`, 303);
  }

  private endSession(c: Exchange): void {
    const hash = this.hashOf(c);
    this.visits.drop(hash);
    // A full disk must not keep the cookie in the browser.
    if (this.sessionOf(c)) attempt(() => this.club.store.sessions.end(hash));
  }

  private async visit(c: Exchange): Promise<Response> {
    const arrival = await bodyOf<Arrival>(c);
    const { incoming, outgoing } = c.env;
    const session = this.sessionOf(c);
    if (!session) return c.text('Log in first', 401);
    this.sockets.noteMember(incoming.socket, session.member);
    this.visits.begin(session, arrival, addressOf(c, this.proxy), outgoing);
    return RESPONSE_ALREADY_SENT;
  }

  private async input(c: Exchange): Promise<Response> {
    const session = this.visits.receive(this.hashOf(c), await bodyOf<Input>(c));
    if (session) this.sockets.noteMember(c.env.incoming.socket, session.member);
    return c.body(null, session ? 204 : 410);
  }
}
