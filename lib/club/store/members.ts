import { insist } from '../../basics';
import { CLUB_LIMITS } from '../limits';
import { isValidName, looksLike, plainName, withoutAccents } from '../names';
import type { PasswordHash } from '../passwords';
import { clubText as text } from '../text';
import type { Database } from './database';

export interface Member {
  readonly id: number;
  readonly name: string;
  /** Missing for a name that is kept for an organiser who has not come yet. */
  readonly password?: PasswordHash;
  /** Whether they have been shown their password. Until then, a code still opens the name. */
  readonly isWelcomed: boolean;
  readonly isOrganiser: boolean;
  readonly isSilenced: boolean;
  /** A removed member keeps their name and data, so that they can be restored. */
  readonly isRemoved: boolean;
  /** Whether they came with `json` last time. */
  readonly isProgram: boolean;
  readonly timeZone?: string;
  /** When they last came or left. */
  readonly lastSeen?: number;
}

export interface Key {
  readonly fingerprint: string;
  /** Null for a key that an earlier release stored without asking. */
  readonly addedAt: number | null;
  /** 0 until the member has been told of such a key. */
  readonly known: number;
}

type Flag = 'welcomed' | 'organiser' | 'silenced' | 'removed' | 'program';
type Row = Record<Flag | 'id', number> & { name: string; last_seen: number | null } & Record<
    'salt' | 'hash' | 'time_zone',
    string | null
  >;

/** The tables whose rows belong to one member alone. */
const OWN_TABLES = ['keys', 'standings', 'notices', 'files', 'lines', 'pupil_groups'];

/** The members and their keys. Members are read at every frame, so all of them are kept in memory too. */
export class Members {
  private readonly byId = new Map<number, Member>();
  private readonly byName = new Map<string, Member>();
  private listed: Member[] | undefined;
  private accented: { member: Member; typed: string }[] | undefined;

  constructor(private readonly db: Database) {
    for (const row of db.all<Row>('SELECT * FROM members ORDER BY id')) this.keep(row);
  }

  /** Those who have come and have not been removed, from the oldest. */
  get active(): readonly Member[] {
    return (this.listed ??= [...this.byId.values()].filter(
      ({ password, isRemoved }) => password && !isRemoved,
    ));
  }

  /** Those who can be restored. */
  get removed(): Member[] {
    return [...this.byId.values()].filter(({ password, isRemoved }) => password && isRemoved);
  }

  /** The names that are kept for organisers, and that only the organiser's code opens. */
  get awaitedOrganisers(): Member[] {
    return [...this.byId.values()].filter((one) => one.isOrganiser && !one.isWelcomed && !one.isRemoved);
  }

  get(id: number): Member {
    return this.byId.get(id) as Member;
  }

  /** Whoever has the name in any letter case, even if they were removed or have not come yet. */
  find(name: string): Member | undefined {
    return this.byName.get(plainName(name));
  }

  /** Whoever has the name, or else the one active member whose name it is without its accents. */
  findTyped(name: string): Member | undefined {
    this.accented ??= this.active.flatMap((member) =>
      /[^ -~]/.test(member.name) ? { member, typed: withoutAccents(member.name).toLowerCase() } : [],
    );
    const matches = this.accented.filter(({ typed }) => typed === name.toLowerCase());
    return this.find(name) ?? (matches.length === 1 ? matches[0].member : undefined);
  }

  /** Throws a `Refusal` unless an active member has the name, or with `evenRemoved` one who can be restored. */
  named(name: string, { evenRemoved = false } = {}): Member {
    const member = this.findTyped(name);
    insist(member?.password && (evenRemoved || !member.isRemoved), text.noSuchMember(name));
    return member;
  }

  /** Throws a `Refusal` unless a newcomer may choose this name. */
  checkNewName(name: string): void {
    insist(!/^(yourname|tuonome)$/i.test(name), text.placeholderName(name));
    insist(isValidName(name), text.badName(CLUB_LIMITS.name));
    const twin = [...this.byId.values()].find((member) => !member.isRemoved && looksLike(member.name, name));
    insist(!twin, text.nameTooLike(twin?.name ?? ''));
    insist(this.active.length < CLUB_LIMITS.members, text.clubFull);
  }

  /** Returns the new member's ID. */
  add(name: string, password?: PasswordHash): number {
    const values = [name.normalize(), password?.salt ?? null, password?.hash ?? null];
    const id = this.db.run('INSERT INTO members (name, salt, hash) VALUES (?, ?, ?)', values);
    this.refresh(id);
    return id;
  }

  set(id: number, flag: Flag, value = true): void {
    this.update(id, `${flag} = ?`, [Number(value)]);
  }

  setPassword(id: number, { salt, hash }: PasswordHash): void {
    this.update(id, 'salt = ?, hash = ?', [salt, hash]);
  }

  setTimeZone(id: number, zone: string | undefined): void {
    this.update(id, 'time_zone = ?', [zone ?? null]);
  }

  noteSeen(id: number): void {
    if (!this.get(id).isRemoved) this.update(id, 'last_seen = ?', [Date.now()]);
  }

  rename(id: number, name: string): void {
    this.update(id, 'name = ?', [name]);
  }

  /** Deletes all but the ID, which their opponents' games still need. */
  erase(id: number): void {
    this.db.run('UPDATE entrants SET rating = 0 WHERE member = ?', id);
    for (const table of OWN_TABLES) this.db.run(`DELETE FROM ${table} WHERE member = ?`, id);
    this.update(
      id,
      'salt = NULL, hash = NULL, time_zone = NULL, last_seen = NULL, silenced = 0, program = 0',
      [],
    );
  }

  keysOf(id: number): Key[] {
    return this.db.all(
      'SELECT fingerprint, added_at AS addedAt, known FROM keys WHERE member = ? ORDER BY rowid',
      id,
    );
  }

  hasKey(id: number, key: string): boolean {
    return this.keysOf(id).some(({ fingerprint }) => fingerprint === key);
  }

  addKey(id: number, key: string): void {
    const hasRoom = this.hasKey(id, key) || this.keysOf(id).length < CLUB_LIMITS.keysOfMember;
    insist(hasRoom, text.tooManyKeys(CLUB_LIMITS.keysOfMember));
    this.db.run('REPLACE INTO keys VALUES (?, ?, ?, 1)', [id, key, Date.now()]);
  }

  /** Without `key`, all of them. */
  forgetKeys(id: number, key?: string): void {
    this.db.run('DELETE FROM keys WHERE member = ? AND fingerprint = coalesce(?, fingerprint)', [
      id,
      key ?? null,
    ]);
  }

  noteKeysKnown(id: number): void {
    this.db.run('UPDATE keys SET known = 1 WHERE member = ?', id);
  }

  private update(id: number, columns: string, values: (string | number | null)[]): void {
    this.db.run(`UPDATE members SET ${columns} WHERE id = ?`, [...values, id]);
    this.refresh(id);
  }

  private refresh(id: number): void {
    this.db.afterCommit(() => this.keep(this.db.get('SELECT * FROM members WHERE id = ?', id) as Row));
  }

  private keep({ id, name, salt, hash, ...row }: Row): void {
    const member = {
      id,
      name,
      password: salt !== null && hash !== null ? { salt, hash } : undefined,
      isWelcomed: row.welcomed > 0,
      isOrganiser: row.organiser > 0,
      isSilenced: row.silenced > 0,
      isRemoved: row.removed > 0,
      isProgram: row.program > 0,
      timeZone: row.time_zone ?? undefined,
      lastSeen: row.last_seen ?? undefined,
    };
    this.byName.delete(plainName(this.byId.get(id)?.name ?? name));
    this.byId.set(id, member);
    this.byName.set(plainName(name), member);
    this.listed = this.accented = undefined;
  }
}
