import { attempt, orRefusal, Refusal } from '../basics';
import { Account } from './account';
import type { Club } from './club';
import type { Door, Login } from './door';
import { LobbyLines } from './lines/lobby-lines';
import { Lobby } from './lobby';
import type { ClubNews } from './presences';
import type { RemoteTerminal } from './remote-terminal';
import { ClubScreen } from './screens/club-app';
import { clubText as text } from './text';

/** The full screen or line mode, for one connection. */
export interface FrontEnd {
  /** Resolves when the member has quit or is gone. */
  run(): Promise<void>;
  /** Returns whether the news gave it work. */
  hear(news: ClubNews): boolean;
}

export interface Visitor {
  readonly login: Login;
  /** The fingerprint of the key that their computer has proved, if any. */
  readonly key?: string;
  readonly address: string;
}

/** One stay in the club, from the door until the member quits or is gone. What goes wrong ends this stay alone. */
export async function visit(
  club: Club,
  door: Door,
  visitor: Visitor,
  terminal: RemoteTerminal,
): Promise<void> {
  try {
    await stay(club, door, visitor, terminal);
  } catch (error) {
    club.log(error);
    terminal.end(text.wentWrong, 1);
  }
}

/** Whoever comes with one line gets only its answer, so that it can be saved as a file, and does not count as here. */
async function answerOnly(lobby: Lobby, account: Account, terminal: RemoteTerminal): Promise<void> {
  if (account.firstPassword) return terminal.end(text.comeInFirst, 1);
  const failure = await orRefusal(
    new LobbyLines(lobby, account, terminal).obeyOnly(terminal.facts.line ?? ''),
  );
  terminal.end(failure instanceof Refusal ? failure.text : '', Number(failure instanceof Refusal));
}

async function stay(
  club: Club,
  door: Door,
  { login, key, address }: Visitor,
  terminal: RemoteTerminal,
): Promise<void> {
  const admitted = await orRefusal(door.admit(login));
  if (admitted instanceof Refusal) return terminal.end(admitted.text, 1);
  const { member, password } = admitted;
  const [lobby, account] = [new Lobby(club, member, terminal), new Account(club, member, key, password)];
  if (terminal.facts.line) return answerOnly(lobby, account, terminal);
  const frontEnd: FrontEnd = new (terminal.mode === 'screen' ? ClubScreen : LobbyLines)(
    lobby,
    account,
    terminal,
  );
  // A program stays marked while it is here, even if its owner looks in.
  const isProgram = terminal.mode === 'json' || (lobby.member.isProgram && club.present.has(member));
  if (isProgram !== lobby.member.isProgram)
    attempt(() => club.store.members.set(member, 'program', isProgram));
  const tellTurn = (): void => terminal.browser?.tell({ isOwnTurn: lobby.isOwnTurn });
  const leave = club.present.add({
    member,
    hear(news) {
      if (news.type === 'own' || news.type === 'began') tellTurn();
      return frontEnd.hear(news);
    },
    end: (farewell, status) => terminal.end(farewell, status),
  });
  // A member who has gone must not count as here while a search of theirs runs to its end.
  terminal.gone.addEventListener('abort', leave);
  club.games.letRest(member);
  tellTurn();
  const noteSeen = (): void =>
    void club.store.db.together(() => club.store.members.noteSeen(member)).catch(() => undefined);
  noteSeen();
  club.log(`${lobby.name} came from ${address}`);
  try {
    await frontEnd.run();
    terminal.end('', 0);
  } finally {
    leave();
    noteSeen();
    club.log(`${lobby.name} left`);
  }
}
