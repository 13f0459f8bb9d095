import path from 'node:path';
import { Context, newMatch, REAL_WORLD, type Surroundings } from '../app';
import { insist, Listeners, type Wording } from '../basics';
import type { Program } from '../cli/program';
import { isOver, seenFrom, type GameTypes, type Match, type Seat } from '../game';
import { chatLine, LIMITS, RateLimit } from '../online/limits';
import { onlineText } from '../online/text';
import { latestOnly } from '../runner';
import type { ClubFolder } from './folder';
import { ClubGames } from './games';
import { CLUB_LIMITS } from './limits';
import { plainName } from './names';
import type { MakeMatch } from './pairings';
import { SharedCpu } from './shared-cpu';
import { findMember, type ClubState } from './state';
import { clubText as text } from './text';

export interface LobbyLine {
  readonly name: string;
  readonly words: string;
}

export type ClubNews =
  /** The lobby has changed. With `players`, the only change is to the game between those two. */
  | { readonly type: 'changed'; readonly players?: readonly string[] }
  | ({ readonly type: 'said' } & LobbyLine)
  | { readonly type: 'challenged' | 'declined'; readonly from: string; readonly to: string }
  /** `openFor` are the players for whom no connection has opened the game yet. */
  | { readonly type: 'accepted'; readonly id: string; readonly by: string; readonly openFor: Set<string> };

export const changesLobbyOf = (member: string, news: ClubNews): boolean =>
  news.type === 'changed' && (news.players?.includes(member) ?? true);

/** One member's connection, as the club sees it. */
export interface Presence {
  readonly name: string;
  end(farewell: Wording, status: number): void;
}

/** The shortest time between two notices to the members that the lobby has changed. */
const TELL_EVERY_MS = 200;
const NEVER = new AbortController().signal;

/** Throws a `Refusal` that lists the games. */
export function programNamed(programs: readonly Program<GameTypes>[], game: string): Program<GameTypes> {
  const program = programs.find(({ game: { id } }) => id === game.toLowerCase());
  insist(program, text.whichGame(programs.map(({ game: { id } }) => id)));
  return program;
}

/** A running club: its folder, its games, and who is here. It knows nothing of SSH or of screens. */
export class Club {
  readonly games: ClubGames;
  readonly news: Listeners<ClubNews>;
  readonly present = new Set<Presence>();
  readonly animations = new RateLimit(CLUB_LIMITS.animations);
  chat: readonly LobbyLine[] = [];
  private readonly cpu = new SharedCpu();
  private readonly rates = new Map<string, { chat: RateLimit; changes: RateLimit }>();
  /** The members' own saves that are being written. */
  private readonly memberWork = new Set<Promise<unknown>>();
  private telling: NodeJS.Timeout | undefined;

  constructor(
    readonly folder: ClubFolder,
    readonly programs: readonly Program<GameTypes>[],
    private readonly organisers: readonly string[],
    /** Writes a message or an error to the club's log. */
    readonly log: (entry: unknown) => void,
  ) {
    this.news = new Listeners(log);
    this.games = new ClubGames(folder, {
      maySpeak: (name) => !findMember(this.state, name)?.silenced,
      saved: (match, before) => this.record(match, before),
      changed: ({ players }) => this.news.tell({ type: 'changed', players: players.map(({ name }) => name) }),
      log,
    });
    folder.changes.add(() => this.changed());
  }

  get state(): ClubState {
    return this.folder.state;
  }

  program(game: string): Program<GameTypes> {
    return programNamed(this.programs, game);
  }

  isOrganiser(name: string): boolean {
    return this.organisers.some((organiser) => plainName(organiser) === plainName(name));
  }

  /** What the scenes and commands of one game work with, for one member. */
  contextFor(
    name: string,
    game: string,
    terminal: Pick<Surroundings, 'systemLanguage' | 'ascii'> = { systemLanguage: 'en', ascii: false },
    gone = NEVER,
  ): Context<GameTypes> {
    const home = this.folder.homeOf(name);
    return new Context(
      this.program(game).game,
      undefined,
      {
        ...REAL_WORLD,
        ...terminal,
        cwd: home,
        home,
        writes: true,
        thinker: latestOnly(this.cpu.thinkerFor(name, game, gone)),
        visitor: { mostSaves: CLUB_LIMITS.savesOfMember },
      },
      { name, folder: home, settingsFile: path.join(home, 'settings.json') },
      this.memberWork,
    );
  }

  /** Makes games between members. `by` is the member who asks, whose context supplies the random seed. */
  matchMaker(by: string): MakeMatch {
    const contexts = new Map(this.programs.map(({ game }) => [game.id, this.contextFor(by, game.id)]));
    return (game, terms, names) => {
      const context = contexts.get(game) ?? this.contextFor(by, game);
      const players = names.map((name) => ({ name }));
      const match = newMatch(context, terms, players);
      return { ...match, policy: { ...match.policy, online: true } };
    };
  }

  /** Registers a connection, and returns the function that removes it. */
  arrive(presence: Presence): () => void {
    const own = [...this.present].filter(({ name }) => name === presence.name);
    // Over the limit, drop the oldest connection and not the new one: the oldest may be dead.
    for (const old of own.slice(0, 1 - CLUB_LIMITS.connectionsOfMember)) old.end(text.tooManyConnections, 1);
    this.present.add(presence);
    this.changed();
    return () => {
      this.present.delete(presence);
      this.changed();
    };
  }

  say(name: string, typed: string): void {
    const line = { name, words: chatLine(typed) };
    insist(!findMember(this.state, name)?.silenced, onlineText.silenced);
    insist(this.ratesOf(name).chat.allows(), onlineText.tooOften);
    this.chat = [...this.chat, line].slice(-LIMITS.chatKept);
    this.news.tell({ type: 'said', ...line });
  }

  /** A change to the club that a member asks for. Rejects with a `Refusal`. */
  async change<T>(by: string, edit: (state: ClubState) => T): Promise<T> {
    insist(this.ratesOf(by).changes.allows(), onlineText.tooOften);
    return this.folder.update(edit);
  }

  /** Notifies the members after a short delay, so that a burst of changes makes one notice. */
  changed(): void {
    this.games.tidy();
    this.telling ??= setTimeout(() => {
      this.telling = undefined;
      this.news.tell({ type: 'changed' });
    }, TELL_EVERY_MS).unref();
  }

  async close(): Promise<void> {
    for (const presence of [...this.present]) presence.end(text.closing, 0);
    await Promise.all([this.games.close(), ...this.memberWork]);
    await Promise.all([this.folder.close(), this.cpu.close()]);
  }

  private ratesOf(name: string): { chat: RateLimit; changes: RateLimit } {
    const rates = this.rates.get(name) ?? {
      chat: new RateLimit(LIMITS.chat),
      changes: new RateLimit(CLUB_LIMITS.changes),
    };
    this.rates.set(name, rates);
    return rates;
  }

  /** A finished game goes into each player's own record too, for their statistics. */
  private record(match: Match<GameTypes>, before: Match<GameTypes>): void {
    if (!isOver(match) || isOver(before)) return;
    match.players.forEach(({ name }, seat) => {
      const context = this.contextFor(name, match.rules.id);
      context.warn = (cause) => this.log(cause.en);
      context.record.results.noteEnd(seenFrom(match, [seat as Seat]));
    });
  }
}
