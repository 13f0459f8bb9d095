import { newCode } from '../../online/link/invite';
import { Challenges } from './challenges';
import type { Database } from './database';
import { Games, type GameOf } from './games';
import { Members } from './members';
import { Notices } from './notices';
import { Sessions } from './sessions';
import { Standings } from './standings';
import { TournamentStore } from './tournaments';

const COLUMNS = {
  name: 'name',
  code: 'code',
  organiserCode: 'organiser_code',
  hostKey: 'host_key',
  certificate: 'certificate',
  notice: 'notice',
  joining: 'joining',
  chat: 'chat',
};

export type ClubFacts = Record<keyof typeof COLUMNS, string>;

/** Gives a new database its one row of facts. The organiser's code is always new. */
export function addClub(
  db: Database,
  { name, code, hostKey }: Pick<ClubFacts, 'name' | 'code' | 'hostKey'>,
  lastGame = 0,
): void {
  const sql =
    'INSERT INTO club (name, code, organiser_code, host_key, last_game, time) VALUES (?, ?, ?, ?, ?, ?)';
  db.run(sql, [name, code, newCode(), hostKey, lastGame, Date.now()]);
}

/** All that a club stores. An action that writes more than once does so inside `db.transaction`. */
export class Store {
  readonly members: Members;
  readonly games: Games;
  readonly challenges: Challenges;
  readonly standings: Standings;
  readonly tournaments: TournamentStore;
  readonly notices: Notices;
  readonly sessions: Sessions;
  readonly facts: ClubFacts;

  constructor(
    readonly db: Database,
    gameOf: GameOf,
  ) {
    this.members = new Members(db);
    this.standings = new Standings(db);
    this.games = new Games(db, gameOf, this.members, this.standings);
    this.challenges = new Challenges(db, gameOf);
    this.tournaments = new TournamentStore(db, gameOf);
    this.notices = new Notices(db, this.members);
    this.sessions = new Sessions(db);
    const columns = Object.entries(COLUMNS).map(([fact, column]) => `${column} AS ${fact}`);
    this.facts = db.get(`SELECT ${columns.join(', ')} FROM club`) as ClubFacts;
  }

  setFact(fact: keyof ClubFacts, value: string): void {
    this.db.run(`UPDATE club SET ${COLUMNS[fact]} = ?`, value);
    this.db.afterCommit(() => (this.facts[fact] = value));
  }
}
