import fs from 'node:fs';
import path from 'node:path';
import { orRefusal, Refusal } from '../../basics';
import { Organiser } from '../../club/organiser';
import { end } from '../../club/tournaments/actions';
import { REAL_TIME } from '../../runner';
import { arrive, beginGame, clubWith, lobbyOf, startTournament } from '../club';
import { scratch } from './fixtures';

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

const clubs = [];
/** How many more writes the disk takes. */
export const disk = { room: Infinity };
let asleepFor = 0;

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  jest.spyOn(REAL_TIME, 'uptime').mockImplementation(() => performance.now() + asleepFor);
  disk.room = Infinity;
  const { writeSync } = fs;
  jest.spyOn(fs, 'writeSync').mockImplementation((...given) => {
    if (disk.room-- <= 0) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    return Reflect.apply(writeSync, fs, given);
  });
});

afterEach(async () => {
  disk.room = Infinity;
  await Promise.all(clubs.splice(0).map((club) => club.close()));
  jest.useRealTimers();
  jest.restoreAllMocks();
});

/** Lets time pass, in which the club runs. */
export const pass = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);

/** Lets time pass in which the machine sleeps. */
export function sleepMachine(milliseconds) {
  asleepFor += milliseconds;
  jest.setSystemTime(Date.now() + milliseconds);
}

/** A club without its port, on fake timers and a disk that can fill up. Its first member is an organiser. */
export class TestClub {
  club;
  readonly logged = [];

  constructor(public root = scratch()) {}

  static async with(...names) {
    return new TestClub().open(names);
  }

  async open(names = []) {
    clubs.push((this.club = await clubWith(this.root, names, [], (entry) => this.logged.push(entry))));
    return this;
  }

  /** Starts again from the files as they are now, `later` milliseconds on. The club gets to write nothing more. */
  async kill(later = 0) {
    const root = scratch();
    for (const name of ['club.db', 'club.db-wal'].filter((one) => fs.existsSync(path.join(this.root, one))))
      fs.copyFileSync(path.join(this.root, name), path.join(root, name));
    disk.room = Infinity;
    await this.club.close();
    jest.advanceTimersByTime(later);
    this.root = root;
    return this.open();
  }

  lobby(name) {
    return lobbyOf(this.club, name);
  }

  get organiser() {
    return new Organiser(this.club, 1);
  }

  /** Returns the functions by which they go. */
  arrive(...names) {
    return names.map((name) => arrive(this.lobby(name)));
  }

  begin(flags = {}, [first, second] = ['anna', 'bruno'], game = 'forza4') {
    return beginGame(this.lobby(first), this.lobby(second), game, { first: '1', ...flags });
  }

  /** Starts a tournament, by default of all members, and returns its ID. */
  tournament(format, flags = {}, names = undefined, game = 'forza4') {
    return startTournament(this.club, format, game, flags, names);
  }

  endTournament(id = 1) {
    end(this.organiser, this.club.director.get(id));
  }

  /** A tournament's table, in rows such as `anna 1.5/2`. */
  table(id = 1) {
    return this.club.director
      .get(id)
      .table.map(({ member, points, played }) => `${this.club.nameOf(member)} ${points}/${played}`);
  }

  match(id) {
    return this.club.games.get(id).match;
  }

  /** One action in a game. Resolves to the text of its refusal, if there is one. */
  async act(name, id, action) {
    const { handle, link } = this.lobby(name).open(id);
    let reason;
    handle.listen((news) => (reason ??= news.reason));
    const refusal = await orRefusal((async () => handle.act(action))());
    await handle.settled();
    await link.close();
    handle.detach();
    return refusal instanceof Refusal ? refusal.text : reason;
  }

  /** Plays these columns of Forza 4, each for whoever is to move. */
  async play(id, digits) {
    for (const digit of digits) {
      const { match, turn } = this.club.games.get(id);
      const refused = await this.act(match.players[turn].name, id, { type: 'move', move: Number(digit) - 1 });
      if (refused) throw new Error(refused.en);
    }
  }
}
