import path from 'node:path';
import { insist } from '../basics';
import { isOver, writtenMoves, type GameTypes, type Match } from '../game';
import { aboutFileAsync, PRIVATE, REAL_DISK, savesText } from '../storage';
import { formatDocument, type Ticket } from './document';

/** A file of the data folder, as it was read. */
export interface Origin {
  readonly match: Match<GameTypes>;
  readonly file: string;
  readonly bytes: Buffer;
  readonly savedByHandAt?: string;
}

function newFileName(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return `${time}-${crypto.randomUUID().slice(0, 8)}.json`;
}

/** Tells one finished game from another. */
const fingerprintOf = <G extends GameTypes>(match: Match<G>): string =>
  JSON.stringify([match.id, match.end, writtenMoves(match)]);

/**
 * One game's own file in the data folder. The slot moves to a new file rather than overwrite
 * what another terminal has written, or a finished game that was then undone.
 */
export class Slot {
  private file: string;
  /** What the file holds, as far as this process knows. */
  private known: Buffer | null;
  /** What quitting without saving goes back to. */
  private kept: Buffer | null;
  private savedByHandAt: string | undefined;
  /** The ending that this game has reached, and the file that keeps it. */
  private finished:
    { readonly fingerprint: string; readonly file: string; readonly bytes: Buffer | null } | undefined;

  constructor(
    private readonly folder: string,
    origin?: Origin,
    private readonly capacity = Infinity,
    private readonly disk = REAL_DISK,
  ) {
    this.file = origin?.file ?? path.join(folder, newFileName());
    this.known = this.kept = origin?.bytes ?? null;
    this.savedByHandAt = origin?.savedByHandAt;
    if (origin && isOver(origin.match)) this.leaveFinished(origin.match);
  }

  get hasFile(): boolean {
    return this.known !== null;
  }

  /** Whether `revert` would undo anything. */
  get isAhead(): boolean {
    return this.known !== this.kept;
  }

  /** Returns the file. A game saved by hand can no longer be dropped by `revert`. */
  async save<G extends GameTypes>(
    match: Match<G>,
    { byHand, ticket }: { byHand: boolean; ticket?: Ticket },
  ): Promise<string> {
    const { finished } = this;
    if (
      finished &&
      isOver(match) &&
      finished.fingerprint === fingerprintOf(match) &&
      this.disk.exists(finished.file)
    ) {
      await this.revert();
      // Only a new ticket, as for a series that has moved to another port, is a reason to write it again.
      if (!ticket) return finished.file;
      this.file = finished.file;
      this.known = this.kept = finished.bytes;
    }
    const savedAt = new Date().toISOString();
    const savedByHandAt = byHand ? savedAt : this.savedByHandAt;
    const bytes = Buffer.from(formatDocument(match, { savedAt, savedByHandAt, ticket }));
    await aboutFileAsync(this.folder, this.store(bytes));
    this.savedByHandAt = savedByHandAt;
    if (byHand) this.kept = bytes;
    const { file } = this;
    if (isOver(match)) this.leaveFinished(match);
    return file;
  }

  /** Puts the file back as it was when opened or last saved by hand; a new game's is removed. */
  async revert(): Promise<void> {
    const { file, kept } = this;
    if (!this.isAhead) return;
    const restore = async (): Promise<void> =>
      kept ? this.disk.write(file, kept, PRIVATE.file) : this.disk.remove(file);
    await aboutFileAsync(file, this.ifStillOurs(restore));
    this.known = kept;
  }

  private leaveFinished<G extends GameTypes>(match: Match<G>): void {
    this.finished = { fingerprint: fingerprintOf(match), file: this.file, bytes: this.known };
    this.file = path.join(this.folder, newFileName());
    this.known = this.kept = null;
    this.savedByHandAt = undefined;
  }

  private async store(bytes: Buffer): Promise<void> {
    if (!this.hasFile && this.capacity < Infinity) {
      const saves = this.disk.list(this.folder).filter(({ name }) => name.endsWith('.json'));
      insist(saves.length < this.capacity, savesText.tooManySaves(this.capacity));
    }
    while (!(await this.ifStillOurs(() => this.disk.write(this.file, bytes, PRIVATE.file)))) {
      // Another terminal has played on in this file, so there is nothing left here to go back to.
      this.kept = null;
      this.file = path.join(this.folder, newFileName());
    }
    this.known = bytes;
  }

  private ifStillOurs(change: () => Promise<void>): Promise<boolean> {
    return this.disk.whileLocked(this.file, async () => {
      const ours =
        !this.disk.exists(this.file) || this.known?.equals(this.disk.read(this.file, Infinity)) === true;
      if (ours) await change();
      return ours;
    });
  }
}
