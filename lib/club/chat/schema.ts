export const CHAT_TABLES = `
-- One row.
CREATE TABLE chat_switch (is_on INTEGER NOT NULL);
INSERT INTO chat_switch VALUES (1);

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
`;
