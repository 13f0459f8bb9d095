import { createHash, randomBytes } from 'node:crypto';
import { WEB_LIMITS } from '../limits';
import type { Database } from './database';

export interface Session {
  readonly hash: string;
  readonly member: number;
  /** 1 if the member has chosen to stay logged in. */
  readonly stays: number;
}

export const hashOfToken = (token: string): string => createHash('sha256').update(token).digest('base64');

const endOf = (stays: unknown): number => Date.now() + (stays ? WEB_LIMITS.stayMs : WEB_LIMITS.sessionMs);

/** The browsers that are logged in. The schema ends a member's sessions with a new password or a removal. */
export class Sessions {
  constructor(private readonly db: Database) {}

  /** Returns the token for the cookie. Over the member's limit, the session that would end first gives way. */
  open(member: number, stays: boolean): string {
    const token = randomBytes(32).toString('base64url');
    this.db.run(
      `DELETE FROM sessions WHERE hash IN
        (SELECT hash FROM sessions WHERE member = ? ORDER BY ends_at DESC LIMIT -1 OFFSET ?)`,
      [member, WEB_LIMITS.sessionsOfMember - 1],
    );
    const values = [hashOfToken(token), member, Number(stays), endOf(stays)];
    this.db.run('INSERT INTO sessions VALUES (?, ?, ?, ?)', values);
    return token;
  }

  find(hash: string): Session | undefined {
    const sql = 'SELECT hash, member, stays FROM sessions WHERE hash = ? AND ends_at > ?';
    return this.db.get<Session>(sql, [hash, Date.now()]);
  }

  /** A session's time counts from its last use. */
  noteUsed({ hash, stays }: Session): void {
    this.db.run('UPDATE sessions SET ends_at = ? WHERE hash = ?', [endOf(stays), hash]);
  }

  end(hash: string): void {
    this.db.run('DELETE FROM sessions WHERE hash = ?', hash);
  }
}
