import fs from 'node:fs';
import path from 'node:path';
import { isOver, writtenMoves, type Match } from '../game/match';
import type { GameTypes } from '../game/rules';
import { formatDocument, type Ticket } from './document';
import { aboutFile, makeFolder, PRIVATE, writeSafely } from '../storage/files';
import { whileLocked } from '../storage/lock';

/** A file of the data folder, as it was read. */
export interface Origin {
  readonly match: Match<GameTypes>;
  readonly file: string;
  readonly bytes: Buffer;
  readonly savedByHandAt?: string;
}

function newFileName(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return `${time}-${Math.random().toString(36).slice(2, 10)}.json`;
}

/** Tells one finished game from another. */
const courseOf = <G extends GameTypes>(match: Match<G>): string =>
  JSON.stringify([match.seed, match.series, match.resigned, writtenMoves(match)]);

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
  private finished: { readonly course: string; readonly file: string } | undefined;

  constructor(
    private readonly folder: string,
    origin?: Origin,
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
  save<G extends GameTypes>(
    match: Match<G>,
    { byHand, ticket }: { byHand: boolean; ticket?: Ticket },
  ): string {
    const { finished } = this;
    if (finished && isOver(match) && finished.course === courseOf(match) && fs.existsSync(finished.file)) {
      this.revert();
      return finished.file;
    }
    const savedAt = new Date().toISOString();
    const savedByHandAt = byHand ? savedAt : this.savedByHandAt;
    const bytes = Buffer.from(formatDocument(match, { savedAt, savedByHandAt, ticket }));
    this.store(bytes);
    this.savedByHandAt = savedByHandAt;
    if (byHand) this.kept = bytes;
    const { file } = this;
    if (isOver(match)) this.leaveFinished(match);
    return file;
  }

  /** Puts the file back as it was when opened or last saved by hand; a new game's is removed. */
  revert(): void {
    const { file, kept } = this;
    if (!this.isAhead) return;
    const restore = (): void =>
      kept ? writeSafely(file, kept, PRIVATE.file) : fs.rmSync(file, { force: true });
    aboutFile(file, () => this.ifStillOurs(restore));
    this.known = kept;
  }

  private leaveFinished<G extends GameTypes>(match: Match<G>): void {
    this.finished = { course: courseOf(match), file: this.file };
    this.file = path.join(this.folder, newFileName());
    this.known = this.kept = null;
    this.savedByHandAt = undefined;
  }

  private store(bytes: Buffer): void {
    aboutFile(this.folder, () => {
      makeFolder(this.folder);
      while (!this.ifStillOurs(() => writeSafely(this.file, bytes, PRIVATE.file))) {
        // The game as it was opened is now in the other terminal's care.
        this.kept = null;
        this.file = path.join(this.folder, newFileName());
      }
    });
    this.known = bytes;
  }

  private ifStillOurs(change: () => void): boolean {
    return whileLocked(this.file, () => {
      const ours = !fs.existsSync(this.file) || this.known?.equals(fs.readFileSync(this.file)) === true;
      if (ours) change();
      return ours;
    });
  }
}
