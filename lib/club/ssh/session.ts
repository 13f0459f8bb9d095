import type { Socket } from 'node:net';
import type { Connection, ServerChannel, Session } from 'ssh2';
import { CLUB_LIMITS } from '../limits';
import { RemoteTerminal, type Mode, type TerminalFacts } from '../remote-terminal';
import { SshTransport } from './transport';

/** The environment variables that choose language, colours and time zone. All others are refused. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_MESSAGES', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR', 'TZ'];
const LONGEST_VALUE = 100;

/** Hands on an SSH session's terminal when the visit begins, and refuses other commands. */
export function serveSession(
  session: Session,
  client: Connection,
  socket: Socket,
  onStart: (terminal: RemoteTerminal) => void,
): void {
  const facts: TerminalFacts = { env: {} };
  let terminal: RemoteTerminal | undefined;

  const start = (accept: () => ServerChannel, mode: Mode): void => {
    terminal = new RemoteTerminal(new SshTransport(client, socket, accept()), facts, mode);
    onStart(terminal);
  };

  // `accept` and `reject` are missing when the client wants no answer.
  session
    .on('env', (accept, reject, { key, val }) => {
      if (terminal || !VARIABLES.includes(key)) return reject?.();
      facts.env[key] = val.slice(0, LONGEST_VALUE);
      accept?.();
    })
    .on('pty', (accept, reject, info) => {
      if (terminal) return reject?.();
      facts.env.TERM = String(Reflect.get(info, 'term')).slice(0, LONGEST_VALUE);
      facts.size = { width: info.cols, height: info.rows };
      accept?.();
    })
    .on('window-change', (accept, _, { cols, rows }) => {
      facts.size &&= { width: cols, height: rows };
      terminal?.onResize?.();
      accept?.();
    })
    .on('shell', (accept, reject) =>
      terminal ? reject?.() : start(accept, facts.size && facts.env.TERM !== 'dumb' ? 'screen' : 'plain'),
    )
    .on('exec', (accept, reject, { command }) => {
      const [, word, line] = /^(plain|json)(?:\s+(.+))?$/i.exec(command.trim()) ?? [];
      if (!word || terminal || command.length > CLUB_LIMITS.line) return reject?.();
      facts.line = line;
      start(accept, word.toLowerCase() as Mode);
    });
}
