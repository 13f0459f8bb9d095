import { attempt, insist, orRefusal, Refusal } from '../basics';
import { isOver, sessionText, type GameTypes, type Match } from '../game';
import { Room } from '../online/room';
import { Runner } from '../runner';
import { checkDocument, replayDocument } from '../saves';
import { aboutFile, parseJsonObject, savesText } from '../storage';
import type { ClubFolder } from './folder';
import { countResult, listGame } from './pairings';
import { clubText as text } from './text';

type AnyMatch = Match<GameTypes>;

interface Hooks {
  maySpeak(name: string): boolean;
  /** A change is on disk, and is about to be announced. */
  saved(match: AnyMatch, before: AnyMatch): void;
  /** A change has been announced. */
  changed(match: AnyMatch): void;
  log(problem: unknown): void;
}

const NO_CPU = { ask: () => Promise.reject(new Refusal(sessionText.notHere)) };

/** The rooms of the games between members: one for each unfinished game, and for each finished one that someone is in. */
export class ClubGames {
  private readonly rooms = new Map<string, Room<GameTypes>>();

  constructor(
    private readonly folder: ClubFolder,
    private readonly hooks: Hooks,
  ) {}

  /** Starts the clocks of all unfinished games, and counts those that ended just before the club was killed. */
  async start(): Promise<void> {
    for (const { id } of this.folder.state.games) {
      const room = attempt(() => this.room(id));
      if (room instanceof Refusal) this.hooks.log(room);
      else if (isOver(room.runner.match)) await this.count(room.runner.match);
    }
  }

  /** The game as it stands, if it is open and could be read. */
  matchOf(id: string): AnyMatch | undefined {
    return this.rooms.get(id)?.runner.match;
  }

  hasBegun(id: string): boolean {
    const room = this.rooms.get(id);
    return room !== undefined && (room.runner.match.played > 0 || room.visits.size > 0 || room.runner.isBusy);
  }

  /** Throws a `Refusal` if there is no such game. */
  room(id: string): Room<GameTypes> {
    const room = this.rooms.get(id) ?? this.newRoom(this.read(id));
    this.rooms.set(id, room);
    return room;
  }

  /** Opens the rooms of games that have just been listed, and closes those that nobody needs any more. */
  tidy(): void {
    const listed = new Set(this.folder.state.games.map(({ id }) => id));
    for (const [id, { visits, runner }] of this.rooms) {
      if (listed.has(id) || visits.size > 0 || runner.isBusy) continue;
      runner.pause();
      this.rooms.delete(id);
    }
    for (const id of listed) attempt(() => this.room(id));
  }

  async close(): Promise<void> {
    const runners = [...this.rooms.values()].map(({ runner }) => runner);
    for (const runner of runners) runner.pause();
    await Promise.all(runners.map((runner) => runner.settled()));
  }

  private read(id: string): AnyMatch {
    const { folder } = this;
    const saved = folder.readGame(id);
    const listed = folder.state.games.find((game) => game.id === id);
    if (saved === undefined) {
      insist(listed, text.noSuchGame(id));
      return replayDocument(folder.gameOf(listed.game), listed.start, 'en');
    }
    return aboutFile(`${id}.json`, () => {
      const json = parseJsonObject(saved);
      const rules = folder.gameOf(String(json.game));
      return replayDocument(rules, { ...checkDocument(rules, json), id, online: true }, 'en');
    });
  }

  private newRoom(match: AnyMatch): Room<GameTypes> {
    const { hooks } = this;
    const save = (next: AnyMatch, before: AnyMatch): Promise<void> => this.save(room, next, before);
    const runner = new Runner(match, { thinker: NO_CPU, save, onError: hooks.log });
    const room: Room<GameTypes> = new Room(runner, (seat) => hooks.maySpeak(runner.match.players[seat].name));
    runner.listen(({ type }) => type === 'changed' && hooks.changed(runner.match));
    runner.resume();
    return room;
  }

  /** Rejects with a `Refusal` if the change is not on disk, so that nobody sees a move that could be lost. */
  private async save(room: Room<GameTypes>, match: AnyMatch, before: AnyMatch): Promise<void> {
    const writing = match.id === before.id ? this.folder.writeGame(match) : this.rematch(room, match, before);
    const failure = await orRefusal(writing);
    if (failure) throw new Refusal(savesText.notSaved(failure.text));
    this.hooks.saved(match, before);
    if (isOver(match)) void this.count(match);
  }

  private async rematch(room: Room<GameTypes>, match: AnyMatch, before: AnyMatch): Promise<void> {
    const isNew = !this.rooms.has(match.id) && this.folder.readGame(match.id) === undefined;
    insist(isNew, text.rematchPlayed(match.id));
    // Listing the game opens its room, which must be this one.
    this.rooms.set(match.id, room);
    const failure = await orRefusal(this.folder.update((state) => listGame(state, match)));
    this.rooms.delete(failure ? match.id : before.id);
    if (failure) throw failure;
  }

  /** If the result cannot be saved, the game stays listed as unfinished and is counted at the next start. */
  private async count(match: AnyMatch): Promise<void> {
    await this.folder.update((state) => countResult(state, match)).catch(this.hooks.log);
  }
}
