/** The version of the club's folder, which SQLite keeps as `user_version`. Version 1 was JSON files. */
export const VERSION = 2;

/** Which rows of `lines` are tries at a puzzle, and at which. A query must use these same words to use the index. */
export const IS_TRY = "path GLOB '*/puzzles.jsonl' AND json_valid(line)";
export const PUZZLE_OF_TRY = "json_extract(line, '$.key')";

const refusingErased = (table: string): string => `CREATE TRIGGER no_erased_${table} BEFORE INSERT ON ${table}
  WHEN (SELECT removed AND hash IS NULL FROM members WHERE id = new.member) BEGIN SELECT RAISE(IGNORE); END;`;

/** Dates are milliseconds since 1970. No order and no clock depends on them. */
export const SCHEMA = `
-- One row.
CREATE TABLE club (
  name TEXT NOT NULL DEFAULT '',
  code TEXT NOT NULL,
  organiser_code TEXT NOT NULL,
  host_key TEXT NOT NULL,
  certificate TEXT NOT NULL DEFAULT '', -- The page's own, after its key, as PEM.
  chat TEXT NOT NULL DEFAULT 'on',
  last_game INTEGER NOT NULL DEFAULT 0,
  season INTEGER NOT NULL DEFAULT 1,
  notice TEXT NOT NULL DEFAULT '', -- The announcement.
  joining TEXT NOT NULL DEFAULT 'on', -- Whether the code lets a newcomer in.
  time INTEGER NOT NULL -- See ClubTime.
);

-- Holds a large row for a moment, to find out whether a full disk has room again.
CREATE TABLE probe (bytes BLOB);

CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  salt TEXT,
  hash TEXT, -- Null for a name that is kept for an organiser who has not come yet, and for an erased member.
  welcomed INTEGER NOT NULL DEFAULT 0, -- Whether they have been shown their password.
  organiser INTEGER NOT NULL DEFAULT 0,
  silenced INTEGER NOT NULL DEFAULT 0,
  removed INTEGER NOT NULL DEFAULT 0,
  program INTEGER NOT NULL DEFAULT 0,
  time_zone TEXT,
  last_seen INTEGER
);

CREATE TABLE keys (
  member INTEGER NOT NULL REFERENCES members,
  fingerprint TEXT NOT NULL,
  added_at INTEGER, -- Null for a key of version 1, which nobody asked for.
  known INTEGER NOT NULL, -- Whether the member knows that it is stored.
  UNIQUE (member, fingerprint)
);

-- Browsers that are logged in. Only a hash of each cookie is kept, so that a backup lets nobody in.
CREATE TABLE sessions (
  hash TEXT PRIMARY KEY,
  member INTEGER NOT NULL REFERENCES members,
  stays INTEGER NOT NULL, -- Whether the cookie outlasts the browser.
  ends_at INTEGER NOT NULL
);
CREATE INDEX sessions_of_member ON sessions (member, ends_at);
CREATE TRIGGER end_sessions AFTER UPDATE OF hash, removed ON members
  BEGIN DELETE FROM sessions WHERE member = new.id; END;

CREATE TABLE challenges (
  challenger INTEGER NOT NULL REFERENCES members,
  challenged INTEGER NOT NULL, -- A member, or 0 for anyone.
  game TEXT NOT NULL,
  flags TEXT NOT NULL, -- The terms, as JSON.
  UNIQUE (challenger, challenged)
);
CREATE INDEX challenges_to ON challenges (challenged);

-- See StoredTournament.
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  format TEXT NOT NULL,
  game TEXT NOT NULL,
  title TEXT NOT NULL,
  flags TEXT,
  length REAL NOT NULL,
  made_at INTEGER NOT NULL,
  status TEXT NOT NULL DEFAULT 'open',
  round INTEGER NOT NULL DEFAULT 0,
  due INTEGER,
  pause INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  member INTEGER NOT NULL REFERENCES members,
  status TEXT NOT NULL,
  rating REAL NOT NULL,
  bye INTEGER, -- The round.
  -- Version 1 kept a league's totals but not which games were in it, so those totals are carried over here.
  earlier_points REAL NOT NULL DEFAULT 0,
  earlier_played INTEGER NOT NULL DEFAULT 0,
  UNIQUE (tournament, member)
);

-- A game is never deleted, so its ID is never used again.
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  player1 INTEGER NOT NULL REFERENCES members,
  player2 INTEGER NOT NULL REFERENCES members,
  tournament INTEGER REFERENCES tournaments,
  round INTEGER,
  status TEXT NOT NULL CHECK (status IN ('waiting', 'running', 'over', 'aborted')),
  data TEXT NOT NULL, -- The set-up, moves and clock, with a save's keys.
  changed INTEGER NOT NULL, -- The club's time at the last change.
  ending INTEGER, -- Numbers the games that are over, in the order in which they ended.
  ended_at INTEGER,
  winner INTEGER,
  rated INTEGER,
  season INTEGER,
  ruling TEXT -- An organiser's result, which counts in a tournament in the place of the winner, and is never rated.
);
CREATE INDEX unfinished_games ON games (status) WHERE status IN ('waiting', 'running');
CREATE INDEX games_of_tournament ON games (tournament, status) WHERE tournament IS NOT NULL;
CREATE UNIQUE INDEX games_by_ending ON games (ending) WHERE ending IS NOT NULL;
CREATE INDEX games_of_player1 ON games (player1, ending) WHERE ending IS NOT NULL;
CREATE INDEX games_of_player2 ON games (player2, ending) WHERE ending IS NOT NULL;

-- What the rated games give, in the order of their endings. It is kept so that nobody waits for that sum.
CREATE TABLE standings (
  season INTEGER NOT NULL,
  game TEXT NOT NULL,
  member INTEGER NOT NULL REFERENCES members,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  won INTEGER NOT NULL,
  drawn INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  PRIMARY KEY (season, game, member)
);

-- What has ended, until it has reached the member.
CREATE TABLE notices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members,
  notice TEXT NOT NULL
);
CREATE INDEX notices_of_member ON notices (member);

-- A member's settings and saves, and the lines of their record, under the paths that they have at home.
CREATE TABLE files (
  member INTEGER NOT NULL REFERENCES members,
  path TEXT NOT NULL,
  content BLOB NOT NULL,
  changed_at INTEGER NOT NULL,
  PRIMARY KEY (member, path)
);
CREATE TABLE lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members,
  path TEXT NOT NULL,
  line TEXT NOT NULL,
  game TEXT REFERENCES games -- Set for the result of a game between members.
);
CREATE INDEX lines_of_member ON lines (member, path, id);
CREATE INDEX lines_of_game ON lines (game) WHERE game IS NOT NULL;

-- Nothing brings back an erased member's data: not a save that was on its way, nor ratings that are worked out again.
${['files', 'lines', 'standings', 'notices'].map(refusingErased).join('\n')}



-- The only rows that are deleted by their date.
CREATE TABLE chat (
  number INTEGER PRIMARY KEY,
  member INTEGER NOT NULL REFERENCES members,
  game TEXT, -- Null in the lobby. Rematches go by the ID of their first game.
  at INTEGER NOT NULL,
  words TEXT NOT NULL,
  hidden TEXT CHECK (hidden IN ('deleted', 'removed')) -- Why only organisers can read it.
);
CREATE INDEX chat_shown ON chat (game, number) WHERE hidden IS NULL;
CREATE INDEX chat_of_member ON chat (member, number);
CREATE INDEX chat_by_date ON chat (at);

CREATE TABLE blocks (
  member INTEGER NOT NULL REFERENCES members,
  blocked INTEGER NOT NULL REFERENCES members,
  UNIQUE (member, blocked)
);

-- Those that wait for an organiser.
CREATE TABLE reports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  member INTEGER NOT NULL REFERENCES members,
  reported INTEGER NOT NULL REFERENCES members,
  at INTEGER NOT NULL,
  words TEXT NOT NULL,
  UNIQUE (member, reported)
);

CREATE TABLE pupil_groups (member INTEGER PRIMARY KEY REFERENCES members, name TEXT NOT NULL);

-- Who has done it is not stored: that follows from the members' tries.
CREATE TABLE homework (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('lesson', 'puzzle', 'theme')),
  task TEXT NOT NULL, -- The ID of the lesson, the puzzle or the theme.
  puzzles TEXT NOT NULL, -- Their IDs, as JSON. A lesson's are in the course.
  for_group TEXT, -- Null for everyone.
  due TEXT,
  late_from INTEGER -- The end of that day, for whoever set it.
);
CREATE INDEX tries_of_member ON lines (member, ${PUZZLE_OF_TRY}) WHERE ${IS_TRY};

PRAGMA user_version = ${VERSION};
`;
