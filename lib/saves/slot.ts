import fs from 'node:fs';
import path from 'node:path';
import { isOver, writtenMoves, type Match } from '../core/match';
import type { GameTypes } from '../core/rules';
import { formatDocument } from './document';
import { aboutFile, writeSafely } from './files';
import { whileLocked } from './lock';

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
  private finished: { readonly moves: string; readonly file: string } | undefined;

  constructor(
    private readonly folder: string,
    origin?: Origin,
  ) {
    this.file = origin?.file ?? path.join(folder, newFileName());
    this.known = this.kept = origin?.bytes ?? null;
    this.savedByHandAt = origin?.savedByHandAt;
    if (origin && isOver(origin.match)) this.leaveFinished(origin.match);
  }

  /** Returns the file. A game saved by hand can no longer be dropped by `revert`. */
  save<G extends GameTypes>(match: Match<G>, { byHand }: { byHand: boolean }): string {
    const { finished } = this;
    if (finished && finished.moves === writtenMoves(match).join() && fs.existsSync(finished.file)) {
      this.revert();
      return finished.file;
    }
    const savedAt = new Date().toISOString();
    const savedByHandAt = byHand ? savedAt : this.savedByHandAt;
    const bytes = Buffer.from(formatDocument(match, { savedAt, savedByHandAt }));
    this.store(bytes);
    this.savedByHandAt = savedByHandAt;
    if (byHand) this.kept = bytes;
    const { file } = this;
    if (isOver(match)) this.leaveFinished(match);
    return file;
  }

  /** Puts the file back as it was when opened or last saved by hand; a new game's is removed. */
  revert(): void {
    if (this.known === this.kept) return;
    if (this.kept) this.store(this.kept);
    else aboutFile(this.file, () => this.ifStillOurs(() => fs.rmSync(this.file, { force: true })));
    this.known = this.kept;
  }

  private leaveFinished<G extends GameTypes>(match: Match<G>): void {
    this.finished = { moves: writtenMoves(match).join(), file: this.file };
    this.file = path.join(this.folder, newFileName());
    this.known = this.kept = null;
    this.savedByHandAt = undefined;
  }

  private store(bytes: Buffer): void {
    aboutFile(this.folder, () => {
      fs.mkdirSync(this.folder, { recursive: true });
      while (!this.ifStillOurs(() => writeSafely(this.file, bytes))) {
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
