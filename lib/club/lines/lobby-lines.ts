import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { LineInput, Output } from '../../app';
import { excerpt, insist, join, orRefusal, present, Refusal } from '../../basics';
import type { GameTypes } from '../../game';
import { playLines, splitLine, type LinesEnd } from '../../line-mode/line-mode';
import { readLines } from '../../line-mode/line-reader';
import { changesLobbyOf, type ClubNews } from '../club';
import { CLUB_LIMITS } from '../limits';
import { describeChallenge, describeGame, type Lobby } from '../lobby';
import type { RemoteTerminal } from '../remote-terminal';
import { formatChallenge } from '../state';
import { clubText as text } from '../text';
import { lobbyCommands, wordsOf, type LobbySession } from './commands';

/** A program may send lines at once, but they are read this far apart, so that others get their turn. */
const LINE_EVERY_MS = 20;

/** An SSH pty neither echoes nor edits, so Node's readline does both. Ctrl-C and Ctrl-D end the input. */
async function* editedLines({ input, output }: RemoteTerminal): AsyncGenerator<string> {
  const editor = createInterface({ input, output, terminal: true, prompt: '', historySize: 20 });
  // Without a listener, Ctrl-Z would stop the whole club.
  editor.on('SIGTSTP', () => undefined).on('SIGINT', () => editor.close());
  input.on('data', () => editor.line.length > CLUB_LIMITS.line && editor.write('\r'));
  yield* editor;
}

/** The lines that a member types or sends, until they are gone. */
async function* typedLines(terminal: RemoteTerminal): AsyncGenerator<string | Refusal> {
  let readAt = -Infinity;
  for await (const line of terminal.hasPty ? editedLines(terminal) : readLines(terminal.input)) {
    const wait = readAt + LINE_EVERY_MS - performance.now();
    if (wait > 0) await sleep(wait);
    readAt = performance.now();
    if (terminal.gone.aborted) return;
    const isTooLong = line instanceof Refusal || line.length > CLUB_LIMITS.line;
    yield isTooLong ? new Refusal(text.lineTooLong(CLUB_LIMITS.line)) : line;
  }
}

/** A member's visit in line mode, until they quit or are gone. `password` is a new member's. */
export async function runLines(lobby: Lobby, terminal: RemoteTerminal, password?: string): Promise<void> {
  const lines = new LobbyLines(lobby, terminal);
  const stopListening = lobby.club.news.add((news) => lines.hear(news));
  await lines.run(password).finally(stopListening);
}

class LobbyLines implements LobbySession {
  private readonly input: LineInput;
  private readonly output: Output<GameTypes>;
  private readonly commands: ReturnType<typeof lobbyCommands>;
  private isAway = false;
  /** The lobby as it was last printed. */
  private printed = '';
  private toOpen: string | undefined;
  /** Ends the wait for a line. */
  private wake: (() => void) | undefined;

  constructor(
    readonly lobby: Lobby,
    private readonly terminal: RemoteTerminal,
  ) {
    this.input = new LineInput(() => typedLines(terminal), terminal.hasPty);
    const { context, output } = this.invocationFor();
    this.output = output;
    this.commands = lobbyCommands(this);
    terminal.locale = () => context.locale;
  }

  invocationFor(game = this.lobby.club.programs[0].game.id): ReturnType<LobbySession['invocationFor']> {
    const { lobby, terminal, input } = this;
    const context = lobby.club.contextFor(lobby.name, game, terminal.localeFacts, terminal.gone);
    const streams = { stdout: terminal.output, stderr: terminal.notices };
    const output = new Output(context, streams, terminal.mode === 'json');
    context.warn = (cause) => output.notice(cause);
    return { context, input, output };
  }

  openNext(id: string): void {
    this.toOpen = id;
    this.wake?.();
  }

  async whileAway(work: () => Promise<unknown>): Promise<void> {
    this.isAway = true;
    await work().finally(() => (this.isAway = false));
    if (this.toOpen === undefined) await this.printLobby();
  }

  async run(password?: string): Promise<void> {
    await this.printLobby(password);
    if (!this.output.json) await this.output.lines([text.typeHelp]);
    for (let end: unknown; end !== 'quit';) {
      end = await orRefusal(this.toOpen === undefined ? this.obeyNextLine() : this.play(this.toOpen));
      if (end instanceof Refusal) await this.output.refusal(end.text);
    }
  }

  hear(news: ClubNews): void {
    const { output, lobby } = this;
    if (this.isAway || output.isBehind) return;
    if (changesLobbyOf(lobby.name, news)) {
      if (JSON.stringify(this.view()) !== this.printed) void this.printLobby();
    } else if (news.type === 'said')
      void output.report({ said: news.words, by: news.name }, `${news.name}: ${news.words}`);
    else if (news.type === 'declined' && news.from === lobby.name)
      void output.report({ declined: 'challenge', by: news.to }, text.declined(news.to));
    else if (news.type === 'accepted' && this.toOpen === undefined && news.openFor.delete(lobby.name))
      this.openNext(news.id);
  }

  private async obeyNextLine(): Promise<unknown> {
    const { input, lobby, output } = this;
    await new Promise<unknown>((resolve) => {
      this.wake = () => resolve(undefined);
      input.wait().then(resolve, resolve);
    });
    if (this.toOpen !== undefined) return undefined;
    const [word, rest] = splitLine((await input.take()) ?? 'quit');
    if (word === 'quit' || word === '') return word;
    if (word === 'say') return lobby.club.say(lobby.name, rest);
    if (word === 'lobby') return this.printLobby();
    if (word === 'next') return this.openNext(lobby.nextWaiting());
    if (word === 'help' || word === '?') {
      const help = present(...text.lineHelp, lobby.club.isOrganiser(lobby.name) && text.organiserHelp);
      return output.json ? output.notice(join(help, ' ')) : output.lines(help);
    }
    const command = this.commands.get(word);
    insist(command, text.unknownCommand(excerpt(word)));
    return command(wordsOf(rest));
  }

  private async play(id: string): Promise<LinesEnd> {
    this.toOpen = undefined;
    const running = this.lobby.open(id);
    const { handle } = running;
    const next = async (): Promise<LinesEnd> => {
      this.openNext(this.lobby.nextWaiting(handle.match.id));
      return 'done';
    };
    const extras = {
      words: text.gameWords,
      commands: { lobby: async (): Promise<LinesEnd> => 'done', next },
      postscript: () => ({ keys: { id: handle.match.id } }),
    };
    this.isAway = true;
    const end = await playLines(this.invocationFor(handle.match.rules.id), running, extras).finally(
      () => (this.isAway = false),
    );
    if (end === 'done' && this.toOpen === undefined) await this.printLobby();
    return end;
  }

  private view(): object {
    const { club, name, members, received, games } = this.lobby;
    const written = received.map((challenge) => formatChallenge(club.folder.gameOf, challenge));
    return { member: name, members, challenges: written.map((one) => ({ ...one, to: undefined })), games };
  }

  private printLobby(password?: string): Promise<void> {
    const { lobby, output } = this;
    const view = this.view();
    this.printed = JSON.stringify(view);
    if (output.json) return output.object({ ...view, password });
    const { club, name, members, received, games } = lobby;
    const named = (online: boolean): string[] =>
      members.filter((one) => one.online === online).map((one) => one.name);
    const lines = present(
      password !== undefined && text.yourPassword(password),
      text.lobbyOf(club.state.name, name),
      join([text.here, named(true).join(', ')], ': '),
      named(false).length > 0 && join([text.away, named(false).join(', ')], ': '),
      ...received.map((challenge) =>
        join([text.challengesYou(challenge.from), describeChallenge(club, challenge)], ': '),
      ),
      ...games.map((game) =>
        join([game.id, join(present(describeGame(club, game), game.yourTurn && text.yourTurn), ', ')], ': '),
      ),
    );
    return output.lines([...lines, '']);
  }
}
