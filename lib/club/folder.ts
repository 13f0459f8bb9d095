import fs from 'node:fs';
import path from 'node:path';
import { schema } from '#dist/schemas/club.js';
import { insist, Listeners, Queue, Refusal } from '../basics';
import { parseTerms, type GameTypes, type Match } from '../game';
import { newCode } from '../online/link/invite';
import { formatDocument } from '../saves';
import {
  aboutFile,
  aboutFileAsync,
  decodeText,
  errorCode,
  lock,
  makeFolder,
  parseJsonObject,
  PRIVATE,
  readBytes,
  refusalAbout,
  requireVersion,
  validate,
  writeSafely,
} from '../storage';
import { formatChallenge, type ClubState, type GameOf, type WrittenChallenge } from './state';
import { clubText as text } from './text';

const VERSION = 1;
const STATE_FILE = 'club.json';
const GAME_ID = /^\d{1,15}(\.\d{1,9})?$/;

function readState(file: string, gameOf: GameOf): ClubState {
  const json = parseJsonObject(decodeText(fs.readFileSync(file)));
  requireVersion(json, VERSION);
  const stored = validate<Omit<ClubState, 'challenges'> & { challenges: WrittenChallenge[] }>(schema, json);
  const challenges = stored.challenges.map(({ flags, ...challenge }) => ({
    ...challenge,
    terms: parseTerms(gameOf(challenge.game), flags, 2),
  }));
  return { ...stored, challenges };
}

/** A club's files. Starting reads `club.json` and the unfinished games, and so takes no longer as finished ones pile up. */
export class ClubFolder {
  readonly changes = new Listeners<void>();
  private readonly writes = new Queue();

  private constructor(
    private readonly root: string,
    public state: ClubState,
    readonly gameOf: GameOf,
    private readonly unlock: () => Promise<void>,
  ) {}

  /** Makes a new club in a folder that holds none. `onLost` is called if another club takes the folder over. */
  static async open(
    root: string,
    gameOf: GameOf,
    newHostKey: () => string,
    onLost: () => void,
  ): Promise<ClubFolder> {
    const file = path.join(root, STATE_FILE);
    aboutFile(root, () => makeFolder(path.join(root, 'games')));
    const unlock = await lock(file, onLost).catch((error: unknown) => {
      throw errorCode(error) === 'ELOCKED' ? new Refusal(text.alreadyRunning) : refusalAbout(root, error);
    });
    const stored = fs.existsSync(file) && aboutFile(file, () => readState(file, gameOf));
    if (stored) return new ClubFolder(root, stored, gameOf, unlock);
    // Without club.json, IDs would start from 1 again, and new games and members would get the old ones' files.
    const hasGames = fs.readdirSync(path.join(root, 'games')).length > 0;
    insist(!hasGames && !fs.existsSync(path.join(root, 'members')), text.stateMissing);
    const state = {
      name: '',
      code: newCode(),
      hostKey: newHostKey(),
      lastGame: 0,
      members: [],
      challenges: [],
      games: [],
    };
    const folder = new ClubFolder(root, state, gameOf, unlock);
    await folder.update(() => undefined);
    return folder;
  }

  /** `edit` changes a copy, which replaces the state once it is saved. Rejects with a `Refusal` if saving fails. */
  update<T>(edit: (state: ClubState) => T): Promise<T> {
    return this.writes.add(async () => {
      const draft: ClubState = JSON.parse(JSON.stringify(this.state));
      const result = edit(draft);
      const challenges = draft.challenges.map((challenge) => formatChallenge(this.gameOf, challenge));
      await this.write(STATE_FILE, JSON.stringify({ version: VERSION, ...draft, challenges }));
      this.state = draft;
      this.changes.tell();
      return result;
    });
  }

  /** Resolves once every change that was asked for is on disk, or has failed. */
  settled(): Promise<void> {
    return this.writes.drained();
  }

  /** The text of a game's save, if it has one. */
  readGame(id: string): string | undefined {
    const file = path.join(this.root, 'games', `${id}.json`);
    return GAME_ID.test(id) && fs.existsSync(file)
      ? aboutFile(`${id}.json`, () => decodeText(readBytes(file)))
      : undefined;
  }

  writeGame(match: Match<GameTypes>): Promise<void> {
    return this.write(path.join('games', `${match.id}.json`), formatDocument(match));
  }

  /** Where a member's own settings, saves and record are. */
  homeOf(name: string): string {
    const index = this.state.members.findIndex((member) => member.name === name);
    return path.join(this.root, 'members', String(index + 1));
  }

  async close(): Promise<void> {
    await this.settled();
    await this.unlock().catch(() => undefined);
  }

  private write(name: string, content: string): Promise<void> {
    return aboutFileAsync(name, writeSafely(path.join(this.root, name), content, PRIVATE.file));
  }
}
