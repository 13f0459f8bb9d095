/** docs/running-a-club.md states each of these. */
export const CLUB_LIMITS = {
  connections: 500,
  connectionsOfMember: 4,
  /** How many connections may be logging in at once, and how long each may take. */
  loggingIn: 100,
  loginMs: 60_000,
  /** Keys and passwords that one connection may try. */
  loginTries: 30,
  /** From the tenth wrong password in a minute, each try from that address waits first. */
  wrongTries: { count: 9, perMs: 60_000 },
  slowTryMs: 3000,
  members: 1000,
  keysOfMember: 10,
  /** Lengths, in characters. */
  name: 20,
  clubName: 40,
  line: 1000,
  /** Unfinished games. League games do not count towards `gamesOfMember`. */
  games: 2000,
  gamesOfMember: 50,
  challengesOfMember: 20,
  /** A member's saves of solo and CPU games, counted separately for each of the two games. */
  savesOfMember: 500,
  /** Challenges, answers and rematches, each of which rewrites the club's file. */
  changes: { count: 30, perMs: 10_000 },
  window: { width: 240, height: 80 },
  /** Bytes that a connection may send in a second, and bytes of output queued for one that does not read. */
  bytesInASecond: 64 * 1024,
  backlog: 1024 * 1024,
  /** The share of the main thread that one connection's input may use, and how many events may be queued. */
  shareOfThread: 0.1,
  waitingEvents: 5000,
  /** Animations on all screens together. They are the largest cost, so further moves are shown without one. */
  animations: { count: 15, perMs: 1000 },
  /** The time limit of one CPU search. */
  searchMs: 30_000,
} as const;
