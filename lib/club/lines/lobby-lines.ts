import type { Writable } from 'node:stream';
import { LineInput, Output, type Postscript } from '../../app';
import { excerpt, insist, join, orRefusal, present, Refusal, sentences } from '../../basics';
import type { Text, Wording } from '../../basics';
import { commandsOf } from '../../cli/commands';
import { isOver, type GameTypes } from '../../game';
import { playLines, splitLine, type LinesEnd } from '../../line-mode/line-mode';
import type { Account } from '../account';
import { chatCommands, chatHelp } from '../chat/lines';
import { classCommands, classHelp } from '../class/lines';
import { describeBeginning, describeGame, describeWait } from '../describe';
import { pageLines, type ClubFile, type Section } from '../documents';
import type { ClubGame } from '../game';
import type { Lobby } from '../lobby';
import type { Activity, ClubNews } from '../presences';
import type { RemoteTerminal } from '../remote-terminal';
import { clubText } from '../text';
import { tournamentCommands } from '../tournaments/lines';
import { tournamentText } from '../tournaments/text';
import { accountCommands, printKeys } from './account-commands';
import { archiveCommands } from './archive-commands';
import { lobbyCommands } from './commands';
import { JsonLobby, PlainLobby, type LobbyView } from './lobby-view';
import { organiserCommands } from './organiser-commands';
import { parseFor, wordsOf, type ClubInvocation, type LobbyCommand, type LobbySession } from './session';
import { linesText as text } from './text';
import { typedLines } from './typed-lines';

/** Nobody types two lines this close together. */
const PASTED_LINE_GAP_MS = 500;
const MOST_UNKNOWN = 2;

/** The commands that print something to keep, and need no stay in the club. */
const ALONE = 'export games standings tournament tournaments league enrol slips progress'.split(' ');

/** The game's own commands that a member may run. They reach only the member's own record and the CPU. */
const PRACTICE = [
  'play',
  'puzzle',
  'rush',
  'daily',
  'learn',
  'drill',
  'explore',
  'analyze',
  'show',
  'replay',
  'stats',
  'scores',
];

/** A member's visit in line mode. */
export class LobbyLines implements LobbySession {
  readonly output: Output<GameTypes>;
  private readonly input: LineInput;
  private readonly stdout: Writable;
  private readonly chat = { isMuted: false };
  private readonly view: LobbyView;
  private readonly commands: Map<string, LobbyCommand>;
  /** Anything but `free` means that the member is out of the lobby: in a game, a puzzle or a review. */
  private activity: Activity = 'free';
  private playing: ClubGame | undefined;
  private toOpen: string | undefined;
  /** The latest run of lines that were no commands. */
  private readonly unknown = { count: 0, at: -Infinity };
  private hasPlayed = false;
  /** The line that is being obeyed, and the one before it if that was answered with a question. */
  private line = '';
  private askedAbout: string | undefined;
  private catchingUp: Promise<void> | undefined;
  /** Ends the wait for a line. */
  private wake: (() => void) | undefined;

  constructor(
    readonly lobby: Lobby,
    readonly account: Account,
    private readonly terminal: RemoteTerminal,
  ) {
    const typed = typedLines(terminal, (refusal) => void this.output.refusal(refusal.text));
    this.stdout = typed.output;
    this.input = new LineInput(typed.lines, terminal.hasPty);
    const { context, output } = this.invocationFor();
    this.output = output;
    this.view = new (output.json ? JsonLobby : PlainLobby)(lobby, output);
    this.commands = new Map(
      Object.entries({
        ...lobbyCommands(this),
        ...accountCommands(account, output),
        ...archiveCommands(this),
        ...tournamentCommands(this),
        ...organiserCommands(this),
        ...chatCommands(this),
        ...classCommands(this),
      }),
    );
    terminal.locale = () => context.locale;
  }

  invocationFor(game = this.lobby.club.programs[0].game.id): ClubInvocation {
    const { lobby, terminal, input, stdout } = this;
    const context = lobby.club.contextFor(lobby.id, game, terminal.localeFacts, terminal.gone);
    const isJson = terminal.mode === 'json';
    const output = new Output(
      context,
      { stdout, stderr: isJson ? terminal.notices : stdout },
      isJson,
      this.chat,
    );
    context.warn = (cause) => output.notice(cause);
    return { context, input, output };
  }

  report(value: object, ...lines: Wording[]): Promise<void> {
    return this.output.json ? this.output.object(value) : this.output.lines(lines);
  }

  page(value: object, sections: () => readonly Section[]): Promise<void> {
    return this.report(value, ...(this.output.json ? [] : pageLines(sections(), this.terminal.locale())));
  }

  give(value: object, file: ClubFile): Promise<void> {
    this.terminal.browser?.offer(file);
    return this.output.json ? this.output.object(value) : this.output.write(file.content);
  }

  confirm(question: Wording): void {
    const isConfirmed = this.output.json || this.askedAbout === this.line;
    this.askedAbout = isConfirmed ? undefined : this.line;
    insist(isConfirmed, sentences(question, text.typeAgain));
  }

  printLobby(): Promise<void> {
    return this.view.print();
  }

  openNext(id: string): void {
    this.toOpen = id;
    this.wake?.();
  }

  practise(game: string, [typed = 'play', ...words]: readonly string[]): Promise<void> {
    const allowed = commandsOf(this.lobby.club.program(game)).filter(({ name }) => PRACTICE.includes(name));
    const command = allowed.find(({ name }) => name === typed);
    const names = allowed.map(({ name }) => name);
    insist(command, text.whichCommand(game, names));
    const args = parseFor(command, words);
    return this.whileAway(game, (invocation) => command.run({ ...invocation, args, named: true }));
  }

  async whileAway(game: string, work: (invocation: ClubInvocation) => Promise<unknown>): Promise<void> {
    const invocation = this.invocationFor(game);
    this.setActivity('practising');
    // A long record is read first, in slices, so that it holds up nobody else.
    await invocation.context.profile
      .load()
      .then(() => work(invocation))
      .finally(() => this.setActivity('free'));
    if (this.toOpen === undefined) await this.view.print();
  }

  async run(): Promise<void> {
    await this.greet();
    const [, kind, id] = this.terminal.browser?.lastPlace?.split(' ') ?? [];
    if (kind === 'game') this.toOpen ??= id;
    for (let end: unknown; end !== 'quit';) {
      end = await orRefusal(this.toOpen === undefined ? this.obeyNextLine() : this.play(this.toOpen));
      if (end instanceof Refusal) await this.refuse(end.text);
    }
  }

  /** Obeys the line that came with the `ssh` command. Throws a `Refusal`. */
  async obeyOnly(line: string): Promise<unknown> {
    insist(ALONE.includes(splitLine(line)[0]), text.onlyThese(ALONE));
    return this.obey(line);
  }

  hear(news: ClubNews): boolean {
    const { output, view, isAway } = this;

    if (news.type === 'began') this.hearOfGame(news);
    else if (news.type === 'announced')
      void output.report({ announced: news.words }, clubText.announcement(news.words));
    else if (output.isBehind) this.catchUpLater();
    else if (news.type === 'own') view.ownChanged(isAway, this.playing?.match.id);
    else if (isAway) return false;
    else if (news.type === 'lobby') return view.lobbyChanged();
    else void output.said({ ...news, isOwn: news.name === this.lobby.name });
    return true;
  }

  private get isAway(): boolean {
    return this.activity !== 'free';
  }

  private setActivity(activity: Activity): void {
    this.activity = activity;
    this.lobby.club.present.setActivity(this.lobby.id, activity);
  }

  /** A person who has pasted a page by mistake is not read an error for each of its lines. */
  private async refuse(reason: Text): Promise<void> {
    const { output, unknown } = this;
    const now = performance.now();
    const isUnknown = reason.code === 'unknown-command' && !output.json;
    unknown.count = !isUnknown ? 0 : now - unknown.at < PASTED_LINE_GAP_MS ? unknown.count + 1 : 1;
    unknown.at = now;
    if (unknown.count <= MOST_UNKNOWN + 1)
      await output.refusal(unknown.count > MOST_UNKNOWN ? text.moreUnknown : reason);
  }

  /** A reader who is far behind misses the chat, but gets how things stand once they have caught up. */
  private catchUpLater(): void {
    this.catchingUp ??= this.output.flush().then(() => {
      this.catchingUp = undefined;
      if (this.terminal.gone.aborted) return;
      this.hear({ type: 'own' });
      this.hear({ type: 'lobby' });
    });
  }

  private async greet(): Promise<void> {
    const { account, output, terminal } = this;
    await this.view.print(account);
    // A program would not read this to its owner.
    const showsKeys = !output.json && account.hasUnknownKeys;
    if (showsKeys) await printKeys(account, output);
    if (!(account.firstPassword || showsKeys) || !(await terminal.delivered())) return;
    account.noteWelcomed();
    if (showsKeys) account.noteKeysShown();
  }

  private hearOfGame(news: Extract<ClubNews, { type: 'began' }>): void {
    const { lobby, playing } = this;
    const game = lobby.ownGames.find(({ id }) => id === news.id);
    if (!game || playing?.match.id === game.id) return;
    const isFree = !this.isAway || (game.isLive && playing !== undefined && isOver(playing.match));
    if (isFree && !news.isOpened && this.toOpen === undefined) {
      news.isOpened = true;
      if (!this.output.json) void this.output.lines([describeBeginning(lobby.club, game, lobby.name)]);
      this.openNext(game.id);
    } else if (game.isLive)
      void this.output.report(
        { called: game.id },
        sentences(
          text.goToLiveGame(describeGame(lobby.club, game, lobby.name), game.id),
          describeWait(lobby.club.games.get(game.id), lobby.id),
        ),
      );
  }

  private async obeyNextLine(): Promise<unknown> {
    const { input } = this;
    await new Promise<unknown>((resolve) => {
      this.wake = () => resolve(undefined);
      input.wait().then(resolve, resolve);
    });
    if (this.toOpen !== undefined) return undefined;
    this.lobby.club.games.noteActive(this.lobby.id);
    return this.obey((await input.take()) ?? 'quit');
  }

  private async obey(line: string): Promise<unknown> {
    const { lobby, output } = this;
    const [word, rest] = splitLine(line);
    this.line = line.trim();
    if (this.line !== this.askedAbout) this.askedAbout = undefined;
    if (word === 'quit' || word === '') return word;

    if (word === 'lobby') return this.view.print();
    if (word === 'next') return this.openNext(lobby.nextWaiting());
    if (word === 'help' || word === '?') {
      const ofOrganiser = lobby.member.isOrganiser
        ? [...text.organiserHelp, tournamentText.organiserHelp]
        : [];
      const help = [
        ...text.help,
        tournamentText.help,
        ...chatHelp(lobby),
        ...classHelp(lobby),
        ...ofOrganiser,
      ];
      return output.json ? output.notice(join(help, ' ')) : output.lines(help);
    }
    const command = this.commands.get(word);
    insist(command, text.unknownCommand(excerpt(word)));
    return command(wordsOf(rest), rest);
  }

  private async play(id: string): Promise<LinesEnd> {
    this.toOpen = undefined;
    const { lobby } = this;
    const running = lobby.open(id);
    const { handle, game } = running;
    const next = async (): Promise<LinesEnd> => {
      this.openNext(lobby.nextWaiting(handle.match.id));
      return 'done';
    };
    const abort = async (): Promise<void> => {
      lobby.abort(game);
      await game.room.runner.settled();
    };
    const postscript = (): Postscript => ({
      keys: {
        id: handle.match.id,
        inTournament: game.stored.tournament?.toString(),
        paused: game.standstill && true,
      },
      lines: present(describeWait(game, lobby.id), isOver(handle.match) && text.backToLobby),
    });
    const extras = {
      words: text.gameWords,
      knowsHelp: this.hasPlayed,
      refusalOf: (word: string) => this.commands.has(word) && text.onlyInLobby,
      commands: { lobby: async (): Promise<LinesEnd> => 'done', next, abort },
      postscript,
      interruption: new Promise<void>((resolve) => (this.wake = resolve)),
    };
    [this.playing, this.hasPlayed] = [game, true];
    const { browser } = this.terminal;
    browser?.tell({ place: `${game.match.rules.id} game ${game.match.id}` });
    this.setActivity(handle.ownSeat === undefined ? 'watching' : 'playing');
    const end = await playLines(this.invocationFor(handle.match.rules.id), running, extras).finally(() => {
      // What has ended in this game has been seen in it.
      this.view.ownChanged(true, game.match.id);
      this.playing = undefined;
      browser?.tell({ place: undefined });
      this.setActivity('free');
    });
    if (end === 'done' && this.toOpen === undefined) await this.view.print();
    return end;
  }
}
