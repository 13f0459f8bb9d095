import type { Database } from '../store/database';

/** Who has blocked whom. It is asked at every frame, so all of it is kept in memory too. */
export class Blocks {
  private readonly byMember = new Map<number, Set<number>>();

  constructor(private readonly db: Database) {
    for (const { member, blocked } of db.all<{ member: number; blocked: number }>('SELECT * FROM blocks'))
      this.keep(member, blocked);
  }

  has(member: number, blocked: number): boolean {
    return this.byMember.get(member)?.has(blocked) ?? false;
  }

  of(member: number): number[] {
    return [...(this.byMember.get(member) ?? [])];
  }

  add(member: number, blocked: number): void {
    this.db.run('INSERT OR IGNORE INTO blocks VALUES (?, ?)', [member, blocked]);
    this.db.afterCommit(() => this.keep(member, blocked));
  }

  remove(member: number, blocked: number): void {
    this.db.run('DELETE FROM blocks WHERE member = ? AND blocked = ?', [member, blocked]);
    this.db.afterCommit(() => this.byMember.get(member)?.delete(blocked));
  }

  erase(member: number): void {
    this.db.run('DELETE FROM blocks WHERE ? IN (member, blocked)', member);
    this.db.afterCommit(() => {
      this.byMember.delete(member);
      for (const blocked of this.byMember.values()) blocked.delete(member);
    });
  }

  private keep(member: number, blocked: number): void {
    this.byMember.set(member, (this.byMember.get(member) ?? new Set<number>()).add(blocked));
  }
}
