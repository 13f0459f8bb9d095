import type { ServerResponse } from 'node:http';
import { attempt } from '../../basics';
import type { Club } from '../club';
import type { Door } from '../door';
import { RemoteTerminal } from '../remote-terminal';
import type { Session } from '../store/sessions';
import { visit } from '../visit';
import type { Arrival, Input } from './messages';
import { WebTransport } from './transport';

interface Visit {
  readonly session: Session;
  readonly transport: WebTransport;
  readonly terminal: RemoteTerminal;
}

/** True colour would need style attributes, which the page's security policy forbids. */
const TERM = 'xterm-256color';

/** The visits of browsers that are under way. Each is found by its session's hash and its own name. */
export class Visits {
  private readonly open = new Map<string, Visit>();

  constructor(
    private readonly club: Club,
    private readonly door: Door,
  ) {}

  begin(session: Session, arrival: Arrival, address: string, response: ServerResponse): void {
    const { club, door, open } = this;
    const { members, sessions, db } = club.store;
    for (const old of [arrival.visit, arrival.replaces]) this.find(session.hash, old)?.transport.drop();
    // On a shared computer, whoever quits expects the next person not to get in.
    const onQuit = (): unknown => session.stays || attempt(() => sessions.end(session.hash));
    const transport = new WebTransport(response, arrival.place, onQuit);
    const { size, language = 'en', timeZone } = arrival;
    const env = { TERM, LANG: `${language}.UTF-8`, TZ: timeZone };
    const terminal = new RemoteTerminal(transport, { env, size }, size ? 'screen' : 'plain');

    const key = `${session.hash} ${arrival.visit}`;
    const noteUsed = (): void => void db.together(() => sessions.noteUsed(session)).catch(() => undefined);
    open.set(key, { session, transport, terminal });
    noteUsed();
    response.on('close', () => {
      if (open.get(key)?.transport === transport && open.delete(key)) noteUsed();
    });
    // A session ends with any change of the password, so it stands for the present one.
    const { name, password } = members.get(session.member);
    void visit(
      club,
      door,
      { login: { name, by: 'password', hash: password?.hash ?? '' }, address },
      terminal,
    );
  }

  /** Returns the visit's session, unless the visit is over. */
  receive(hash: string, input: Input): Session | undefined {
    const visit = this.find(hash, input.visit);
    if (!visit) return undefined;
    const { facts, onResize } = visit.terminal;
    if (input.size && facts.size) {
      facts.size = input.size;
      onResize?.();
    }
    visit.transport.receive(input);
    return visit.session;
  }

  /** Ends those of one session. */
  drop(hash: string): void {
    for (const { session, transport } of this.open.values()) if (session.hash === hash) transport.drop();
  }

  /** The pages see only that the link is down, and so come back when the club does. */
  close(): void {
    for (const { transport } of this.open.values()) transport.drop();
    this.open.clear();
  }

  private find(hash: string, name: string | undefined): Visit | undefined {
    return this.open.get(`${hash} ${name}`);
  }
}
