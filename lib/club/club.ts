import { performance } from 'node:perf_hooks';
import { Context, newMatch, REAL_WORLD, type Surroundings } from '../app';
import { insist, Refusal } from '../basics';
import type { Program } from '../cli/program';
import { haveAllMoved, stateOf, type GameTypes, type Terms } from '../game';
import { RateLimit } from '../online/limits';
import { latestOnly } from '../runner';
import { ClubChat } from './chat/chat';
import { ClubGames } from './games';
import { CLUB_LIMITS } from './limits';
import { APOSTROPHES, withoutAccents } from './names';
import { Presences, type Activity } from './presences';
import { SharedCpu } from './shared-cpu';
import type { Database } from './store/database';
import { withNames, type AnyMatch } from './store/games';
import { profileFilesOf } from './store/member-files';
import { Store } from './store/store';
import { clubText as text } from './text';
import { ClubTime } from './time';
import { Director } from './tournaments/director';

/** What a member's own machine has asked for. */
export type Preferences = Pick<Surroundings, 'systemLanguage' | 'ascii'> & { readonly timeZone?: string };

const NO_PREFERENCES: Preferences = { systemLanguage: 'en', ascii: false };
const LOAD_EVERY_MS = 2000;
const NEVER = new AbortController().signal;

/** Throws a `Refusal` that lists the games. */
export function programNamed(programs: readonly Program<GameTypes>[], game: string): Program<GameTypes> {
  const program = programs.find(({ game: { id } }) => id === game.toLowerCase());
  if (!program) throw new Refusal(text.whichGame(programs.map(({ game: { id } }) => id)));
  return program;
}

/** A running club: its store, its games, and who is here. It knows nothing of SSH or of screens. */
export class Club {
  readonly store: Store;
  readonly present: Presences;
  readonly games: ClubGames;
  readonly director: Director;

  readonly chat: ClubChat;
  /** Where members reach the club, once it listens. */
  endpoint = { address: 'localhost', port: 22 };
  /** The address of its page, if it serves one. */
  link: string | undefined;
  private readonly time: ClubTime;
  private readonly animations = new RateLimit(CLUB_LIMITS.animations);
  /** The main thread's times when they were last read, and how busy it had been until then. */
  private load = { times: performance.eventLoopUtilization(), share: 0 };
  private readonly cpu = new SharedCpu();
  private readonly changeRates = new Map<number, RateLimit>();
  /** The members' own saves that are being written. */
  private readonly memberWork = new Set<Promise<unknown>>();
  private shared = { version: 0, values: new Map<string, unknown>() };

  constructor(
    db: Database,
    readonly programs: readonly Program<GameTypes>[],
    /** Writes a message or an error to the club's log. */
    readonly log: (entry: unknown) => void,
  ) {
    this.store = new Store(db, (id) => this.program(id).game);
    this.present = new Presences(log);
    this.time = new ClubTime(db);
    this.chat = new ClubChat(this.store, this.present);
    this.games = new ClubGames(this.store, this.present, this.time, this.chat, log);
    this.director = new Director(this.store, this.games, this.present, this.time, this.matchMaker.bind(this));
  }

  /** Takes up the stored games and tournaments. */
  start(): void {
    this.games.start();
    this.director.start();
  }

  program(game: string): Program<GameTypes> {
    return programNamed(this.programs, game);
  }

  titleOf(game: string): string {
    return this.program(game).game.title;
  }

  /** Missing for a member who is away. Whoever has a live game is playing, even if they have left its board. */
  activityOf(member: number): Activity | undefined {
    const activity = this.present.activityOf(member);
    return activity && this.games.liveGameOf(member) ? 'playing' : activity;
  }

  nameOf(member: number): string {
    return this.store.members.get(member).name;
  }

  /** What the scenes and commands of one game work with, for one member. */
  contextFor(member: number, game: string, preferences = NO_PREFERENCES, gone = NEVER): Context<GameTypes> {
    const { members, db } = this.store;
    const files = profileFilesOf(db, members.get(member));
    const surroundings: Surroundings = {
      ...REAL_WORLD,
      ...preferences,
      timeZone: () => members.get(member).timeZone ?? preferences.timeZone,
      cwd: '',
      home: '',
      writes: true,
      thinker: latestOnly(this.cpu.thinkerFor(this.nameOf(member), game, gone)),
      visitor: {
        mostSaves: CLUB_LIMITS.savesOfMember,
        checkHelp: (positions) => this.checkHelp(member, game, positions),
      },
    };
    return new Context(this.program(game).game, undefined, surroundings, files, this.memberWork);
  }

  /** Makes games of one kind between members. `by` is the member who asks, whose context supplies the random seed. */
  matchMaker(game: string, terms: Terms<GameTypes>, by: number): (players: readonly number[]) => AnyMatch {
    const match = newMatch(this.contextFor(by, game), terms, [{ name: '1' }, { name: '2' }]);
    const online = { ...match, policy: { ...match.policy, online: true } };
    return (players) =>
      withNames(
        online,
        players.map((member) => this.nameOf(member)),
      );
  }

  /** How a member gets in: without accents, unless that is another's name. OpenSSH takes no apostrophe. */
  sshLine(name: string): string {
    const { members } = this.store;
    const typed =
      members.findTyped(withoutAccents(name)) === members.find(name) ? withoutAccents(name) : name;
    return `ssh -p ${this.endpoint.port} ${typed.replace(APOSTROPHES, '')}@${this.endpoint.address}`;
  }

  /** Asked once for each move that is shown. An animation is a dozen frames, so a busy club does without. */
  allowsAnimation(): boolean {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.load.times);
    if (idle + active >= LOAD_EVERY_MS)
      this.load = { times: performance.eventLoopUtilization(), share: utilization };
    return this.load.share < CLUB_LIMITS.loadForAnimations && this.animations.allows();
  }

  /** An action that a member asks for, as one transaction. Throws a `Refusal`. */
  change<T>(by: number | undefined, action: () => T): T {
    if (by !== undefined) {
      insist(!this.store.members.get(by).isRemoved, text.youWereRemoved);
      const rate = this.changeRates.get(by) ?? new RateLimit(CLUB_LIMITS.changes);
      this.changeRates.set(by, rate);
      rate.take();
    }
    const result = this.store.db.transaction(action);
    this.present.lobbyChanged();
    return result;
  }

  /** What `work` gives, which is the same for all members, and is worked out again only when the lobby has changed. */
  forAll<T>(name: string, work: () => T): T {
    const version = this.present.lobbyVersion;
    if (this.shared.version !== version) this.shared = { version, values: new Map() };
    const { values } = this.shared;
    if (!values.has(name)) values.set(name, work());
    return values.get(name) as T;
  }

  async close(): Promise<void> {
    this.director.close();
    this.chat.close();
    for (const presence of [...this.present.all]) presence.end(text.closing, 0);
    await Promise.all([this.games.close(), this.cpu.close(), ...this.memberWork]);
    this.time.store();
  }

  /** Throws a `Refusal` if the CPU's opinion of these positions could help the member against another. */
  private checkHelp(member: number, game: string, positions: readonly string[]): void {
    insist(!this.games.liveGameOf(member), text.noHelpWhileLive);
    for (const { match } of positions.length > 0 ? this.games.of(member) : []) {
      if (match.rules.id !== game || match.policy.unrated || !haveAllMoved(match)) continue;
      insist(!positions.includes(match.rules.positionKey(stateOf(match))), text.noHelpWith(match.id));
    }
  }
}
