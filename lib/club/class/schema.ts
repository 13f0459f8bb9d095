/** Which rows of `lines` are tries at a puzzle, and at which. A query must use these same words to use the index. */
export const IS_TRY = "path GLOB '*/puzzles.jsonl' AND json_valid(line)";
export const PUZZLE_OF_TRY = "json_extract(line, '$.key')";

export const CLASS_TABLES = `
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
`;
