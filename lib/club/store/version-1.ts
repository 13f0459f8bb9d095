// Moves a folder of version 1 (club.json, games/ID.json and members/N/) into the database.
import fs from 'node:fs';
import path from 'node:path';
import { schema } from '#dist/schemas/club.js';
import { attempt, insist, Refusal, type Text } from '../../basics';
import { haveAllMoved, isOver, parseTerms, type Arguments, type Seat } from '../../game';
import { checkDocument, replayDocument, type GameData } from '../../saves';
import {
  aboutFile,
  decodeLeniently,
  decodeText,
  errorCode,
  lock,
  makeFolder,
  parseJsonObject,
  requireVersion,
  savesText,
  validate,
} from '../../storage';
import { countsMinutes, endWithout } from '../fairness';
import type { PasswordHash } from '../passwords';
import type { Database } from './database';
import type { AnyMatch, GameOf, StoredClubGame } from './games';
import type { Standing } from './standings';
import { addClub, Store } from './store';
import { folderText as text } from './text';

const STATE_FILE = 'club.json';
/** Where the old files are kept afterwards. */
export const OLD_FOLDER = 'version-1';

export interface MigrationOptions {
  readonly gameOf: GameOf;
  /** Told that the migration has begun, and of each file that it leaves out. */
  warn(cause: Text): void;
}

interface OldState {
  name: string;
  code: string;
  hostKey: string;
  lastGame: number;
  /** A member's place in this list, from 1, names their folder, and becomes their ID. */
  members: {
    name: string;
    password: PasswordHash;
    keys: string[];
    silenced?: boolean;
    removed?: boolean;
    standings: Record<string, Standing>;
  }[];
  challenges: { from: string; to: string; game: string; flags: Arguments }[];
  /** The games whose results have not been counted. One has a file only from its first move on. */
  games: { id: string; game: string; inLeague?: boolean; start: GameData }[];
  league?: { game: string; table: { name: string; points: number; played: number }[] };
}

export const holdsVersion1 = (root: string): boolean => fs.existsSync(path.join(root, STATE_FILE));

const namesIn = (folder: string): string[] => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

class Migration {
  private readonly store: Store;
  private readonly ids: Map<string, number>;
  /** The row and the date of each line of results, by the member's ID and the game's. */
  private readonly recorded = new Map<string, { readonly line: number; readonly at: number }>();

  constructor(
    private readonly root: string,
    private readonly old: OldState,
    private readonly db: Database,
    private readonly options: MigrationOptions,
  ) {
    addClub(db, old, old.lastGame);
    this.store = new Store(db, options.gameOf);
    this.ids = new Map(old.members.map(({ name }, index) => [name, index + 1]));
  }

  run(): void {
    const { old, store, options } = this;
    old.members.forEach((member, index) => this.addMember(member, index + 1));
    for (const { from, to, game, flags } of old.challenges) {
      const terms = parseTerms(options.gameOf(game), flags, 2);
      store.challenges.add({ from: this.idOf(from), to: this.idOf(to), game, terms });
    }
    const league = old.league && this.addLeague(old.league);
    this.addFinishedGames();
    this.addListedGames(league);
  }

  private addLeague({ game, table }: NonNullable<OldState['league']>): number {
    const { tournaments } = this.store;
    const id = tournaments.add({ format: 'league', game, title: '', length: 0 });
    tournaments.set(id, {
      status: this.old.games.some(({ inLeague }) => inLeague) ? 'running' : 'over',
      round: 1,
    });
    for (const { name, points, played } of table)
      this.db.run("INSERT INTO entrants VALUES (?, ?, 'in', 0, NULL, ?, ?)", [
        id,
        this.idOf(name),
        points,
        played,
      ]);
    return id;
  }

  private idOf(name: string): number {
    const id = this.ids.get(name);
    insist(id, savesText.invalidField('players'));
    return id;
  }

  private addMember(member: OldState['members'][number], id: number): void {
    const { db, store } = this;
    store.members.add(member.name, member.password);
    store.members.set(id, 'welcomed');
    for (const flag of ['silenced', 'removed'] as const) if (member[flag]) store.members.set(id, flag);
    for (const key of new Set(member.keys)) db.run('INSERT INTO keys VALUES (?, ?, NULL, 0)', [id, key]);
    for (const [game, standing] of Object.entries(member.standings)) store.standings.set(game, id, standing);
    this.addFiles(id, '');
  }

  /** Caches, locks and half-written files are left behind. */
  private addFiles(member: number, inside: string): void {
    const folder = path.join(this.root, 'members', String(member), inside);
    for (const name of namesIn(folder).filter((name) => !/^\.|\.cache$|\.lock$/.test(name))) {
      const [file, own] = [path.join(folder, name), path.posix.join(inside, name)];
      const stats = fs.statSync(file);
      if (stats.isDirectory()) this.addFiles(member, own);
      else if (name.endsWith('.jsonl')) this.addLines(member, own, decodeLeniently(fs.readFileSync(file)));
      else
        this.db.run('INSERT INTO files VALUES (?, ?, ?, ?)', [
          member,
          own,
          fs.readFileSync(file),
          Math.round(stats.mtimeMs),
        ]);
    }
  }

  private addLines(member: number, file: string, lines: string): void {
    for (const written of lines.split('\n').filter((line) => line.trim())) {
      const line = this.db.run('INSERT INTO lines (member, path, line) VALUES (?, ?, ?)', [
        member,
        file,
        written,
      ]);
      const result = file.endsWith('/results.jsonl') && attempt(() => parseJsonObject(written));
      if (result && !(result instanceof Refusal))
        this.recorded.set(`${member} ${result.id}`, { line, at: Date.parse(String(result.at)) });
    }
  }

  /** A file that cannot be read stops the migration. A damaged one, which version 1 could not open either, does not. */
  private readGame(
    id: string,
    start?: () => AnyMatch,
  ): (StoredClubGame & { readonly endedAt: number }) | undefined {
    const name = path.join('games', `${id}.json`);
    const file = path.join(this.root, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    const bytes = stats && aboutFile(name, () => fs.readFileSync(file));
    const replay = (): AnyMatch => {
      if (!bytes && start) return start();
      const json = parseJsonObject(decodeText(bytes ?? Buffer.alloc(0)));
      const rules = this.options.gameOf(String(json.game));
      return replayDocument(rules, { ...checkDocument(rules, json), id, online: true }, 'en');
    };
    const game = attempt(() => {
      const match = replay();
      const players = match.players.map(({ name }) => this.idOf(name));
      const dates = players.map((member) => this.recorded.get(`${member} ${id}`)?.at);
      return {
        match,
        players,
        changed: Date.now(),
        endedAt: dates.find(Boolean) ?? Math.round(stats?.mtimeMs ?? Date.now()),
      };
    });
    if (!(game instanceof Refusal)) return game;
    return void this.options.warn(text.notMigrated(savesText.inFile(name, game.text), OLD_FOLDER));
  }

  /** These are in the standings already, and stay rated by the rules of their day. */
  private addFinishedGames(): void {
    const { db, store } = this;
    const listed = new Set(this.old.games.map(({ id }) => id));
    const ids = namesIn(path.join(this.root, 'games')).flatMap(
      (name) => /^([\d.]+)\.json$/.exec(name)?.[1] ?? [],
    );
    // Only the dates are kept for sorting, so that a large club's games need not fit in memory together.
    const order = ids
      .filter((id) => !listed.has(id))
      .flatMap((id) => {
        const game = this.readGame(id);
        return game ? { id, endedAt: game.endedAt } : [];
      })
      .sort((a, b) => a.endedAt - b.endedAt || parseFloat(a.id) - parseFloat(b.id));
    for (const { id, endedAt } of order) {
      const game = this.readGame(id) as StoredClubGame;
      if (!isOver(game.match)) {
        store.games.write({ ...game, match: { ...game.match, end: { cause: 'aborted' } } });
        continue;
      }
      store.games.writeUncounted(game, endedAt, true);
      game.players.forEach((member, seat) => {
        const recorded = this.recorded.get(`${member} ${id}`);
        if (recorded) db.run('UPDATE lines SET game = ? WHERE id = ?', [id, recorded.line]);
        else store.games.addToRecord(game, seat as Seat, endedAt);
      });
    }
  }

  /** These go on by today's rules. One that ended just before the club stopped is counted now. */
  private addListedGames(league: number | undefined): void {
    const { db, old, store, options } = this;
    const games = old.games.flatMap(({ id, game, start, inLeague }) => {
      const read = this.readGame(id, () => replayDocument(options.gameOf(game), start, 'en'));
      return read ? { ...read, tournament: inLeague ? league : undefined } : [];
    });
    // The club's time goes on from its last move, so that nobody is charged for the time since.
    const lastMove = Math.max(0, ...games.map(({ match }) => match.clock?.asOf ?? 0));
    const time = Math.min(lastMove || Infinity, Date.now());
    db.run('UPDATE club SET time = ?', time);
    const inLiveGame = new Set<number>();
    // Version 1 let a member have several live games. One that has begun goes on first, and the others wait.
    games.sort((a, b) => Number(haveAllMoved(b.match)) - Number(haveAllMoved(a.match)));
    for (const { endedAt, ...game } of games) {
      const { players, tournament } = game;
      let { match } = game;
      const removed = players.findIndex((member) => old.members[member - 1].removed);
      if (removed >= 0 && !isOver(match)) match = { ...match, end: endWithout(game, removed as Seat) };
      if (tournament) match = { ...match, policy: { ...match.policy, fair: true } };
      const isLiveNow = countsMinutes(match) && !isOver(match);
      const mustWait =
        (tournament && !haveAllMoved(match)) || players.some((member) => inLiveGame.has(member));
      const isWaiting = isLiveNow && mustWait;
      if (isLiveNow && !isWaiting) for (const member of players) inLiveGame.add(member);
      for (const member of players)
        db.run('DELETE FROM lines WHERE id = ?', this.recorded.get(`${member} ${match.id}`)?.line ?? 0);
      store.games.write(
        { ...game, match, isWaiting, changed: time },
        isOver(game.match) ? endedAt : Date.now(),
      );
      if (isOver(match)) store.notices.addEnding({ ...game, match });
    }
  }
}

/** `create` makes the database, with what `fill` writes. The old files are only read. */
export async function migrateVersion1(
  root: string,
  options: MigrationOptions,
  create: (fill: (db: Database) => void) => Promise<void>,
): Promise<void> {
  const file = path.join(root, STATE_FILE);
  // A club of version 1 may still be running, and it has a lock of its own.
  const unlock = await lock(file).catch((error: unknown) => {
    throw errorCode(error) === 'ELOCKED' ? new Refusal(text.alreadyRunning) : error;
  });
  try {
    const old = aboutFile(STATE_FILE, () => {
      const json = parseJsonObject(decodeText(fs.readFileSync(file)));
      requireVersion(json, 1);
      return validate<OldState>(schema, json);
    });
    options.warn(text.migrating);
    await create((db) => new Migration(root, old, db, options).run());
  } finally {
    await unlock().catch(() => undefined);
  }
}

/** club.json goes last, so that the next start finishes what a kill has cut short. */
export function putAwayVersion1(root: string): void {
  const folder = path.join(root, OLD_FOLDER);
  if (!holdsVersion1(root) || holdsVersion1(folder)) return;
  makeFolder(folder);
  for (const name of ['games', 'members', STATE_FILE].filter((name) => fs.existsSync(path.join(root, name))))
    fs.renameSync(path.join(root, name), path.join(folder, name));
}
