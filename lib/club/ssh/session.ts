import type { Socket } from 'node:net';
import type { Connection, ServerChannel, Session } from 'ssh2';
import { insist, orRefusal, Refusal } from '../../basics';
import { newCode } from '../../online/link/invite';
import type { Club } from '../club';
import { CLUB_LIMITS } from '../limits';
import { runLines } from '../lines/lobby-lines';
import { Lobby } from '../lobby';
import { addMember } from '../membership';
import { hashPassword } from '../passwords';
import { RemoteTerminal, type Mode, type TerminalFacts } from '../remote-terminal';
import { runScreen } from '../screens/club-app';
import { memberNamed } from '../state';
import { clubText as text } from '../text';
import type { Login } from './login';
import { SshTransport } from './transport';

/** The environment variables that choose language, colours and time zone. All others are refused. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_MESSAGES', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR', 'TZ'];
const LONGEST_VALUE = 100;

/** The member that a login stands for. A newcomer becomes one here, where the new password can be shown. */
async function memberFor(club: Club, login: Login): Promise<{ name: string; password?: string }> {
  insist(club.present.size < CLUB_LIMITS.connections, text.tooBusy);
  if (login.isMember) return { name: memberNamed(club.state, login.name).name };
  const password = newCode();
  const hash = await hashPassword(password);
  const member = await club.folder.update((state) => addMember(state, login.name, hash, login.keys));
  club.log(`${member.name} is a new member`);
  return { name: member.name, password };
}

async function visit(club: Club, login: Login, terminal: RemoteTerminal, address = ''): Promise<void> {
  const member = await orRefusal(memberFor(club, login));
  if (member instanceof Refusal) return terminal.end(member.text, 1);
  const { name, password } = member;
  const leave = club.arrive({ name, end: (farewell, status) => terminal.end(farewell, status) });
  club.log(`${name} came from ${address}`);
  try {
    await (terminal.mode === 'screen' ? runScreen : runLines)(new Lobby(club, name), terminal, password);
    terminal.end('', 0);
  } finally {
    leave();
    club.log(`${name} left`);
  }
}

/** Serves the club on an SSH session and refuses other commands. `onStart` is called when the visit begins. */
export function serveSession(
  club: Club,
  login: Login,
  session: Session,
  client: Connection,
  socket: Socket,
  onStart: () => void,
): void {
  const facts: TerminalFacts = { env: {} };
  let terminal: RemoteTerminal | undefined;

  const start = (accept: () => ServerChannel, mode: Mode): void => {
    const started = (terminal = new RemoteTerminal(new SshTransport(client, socket, accept()), facts, mode));
    onStart();
    visit(club, login, started, socket.remoteAddress).catch((error: unknown) => {
      club.log(error);
      started.end(text.wentWrong, 1);
    });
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
      const mode = (['plain', 'json'] as const).find((word) => word === command.trim().toLowerCase());
      if (mode && !terminal) start(accept, mode);
      else reject?.();
    });
}
