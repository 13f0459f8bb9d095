/** docs/running-a-club.md states each of these. */
export const CLUB_LIMITS = {
  connections: 500,
  connectionsOfMember: 4,
  /** Connections that have not logged in yet, and how long they may take. */
  loggingIn: 100,
  loginMs: 60_000,
  /** Keys and passwords that one connection may try. */
  loginTries: 30,
  /** From the tenth wrong password in a minute, each try from that address waits first. */
  wrongTries: { count: 9, perMs: 60_000 },
  slowTryMs: 3000,
  members: 1000,
  keysOfMember: 10,
  /** Characters. */
  name: 20,
  clubName: 40,
  line: 1000,
  /** Unfinished ones. A league's games do not count against a member. */
  games: 2000,
  gamesOfMember: 50,
  challengesOfMember: 20,
  /** Against the CPU or alone, in each game. */
  savesOfMember: 500,
  /** Challenges, answers and rematches, each of which rewrites the club's file. */
  changes: { count: 30, perMs: 10_000 },
  window: { width: 240, height: 80 },
  /** What a connection may send in a second, and what may wait for one that does not read. */
  bytesInASecond: 64 * 1024,
  backlog: 1024 * 1024,
  /** The part of the main thread's time that one connection's input may take, and how many events may wait for it. */
  shareOfThread: 0.1,
  waitingEvents: 5000,
  /** On all screens together. Their frames cost more than everything else, so further moves just appear. */
  animations: { count: 15, perMs: 1000 },
  /** One question to the CPU. */
  searchMs: 30_000,
} as const;
