/** docs/running-a-club.md states each of these. */
export const CLUB_LIMITS = {
  connections: 2000,
  connectionsOfMember: 4,
  /** How many connections may be logging in at once, and how long each may take to give a password. */
  loggingIn: 1000,
  loginMs: 120_000,
  /** The share of the main thread that all those connections together may use. */
  loginsShareOfThread: 0.25,
  /** Passwords and signatures that one connection may try, and keys that it may ask about. */
  loginTries: 30,
  offeredKeys: 200,
  /** From the tenth wrong password in a minute, each keeps its address waiting. */
  wrongTries: { count: 9, perMs: 60_000 },
  slowTryMs: 3000,
  /** From the fifth wrong password for a name in an hour, each keeps that name waiting a step longer. */
  wrongTriesAtName: { count: 4, perMs: 3_600_000 },
  slowNameMs: { step: 1000, most: 30_000 },
  /** New session keys that a client may ask for, each of which costs the main thread some milliseconds. */
  rekeys: { count: 20, perMs: 10_000 },
  members: 5000,
  shortestPassword: 8,
  keysOfMember: 10,
  /** Lengths, in characters. */
  name: 20,
  clubName: 40,
  announcement: 150,
  line: 1000,
  /** Bytes pasted at once into line mode on a terminal. */
  paste: 4096,
  /** Unfinished games. Tournament games do not count towards `gamesOfMember`. */
  games: 5000,
  tournament: { atOnce: 20, players: 300, leaguePlayers: 100, rounds: 15, minutes: 720, title: 30 },
  gamesOfMember: 50,
  challengesOfMember: 20,
  /** A member's saves of solo and CPU games, counted separately for each of the two games. */
  savesOfMember: 500,
  /** Challenges, answers and rematches, and changes to an account. */
  changes: { count: 30, perMs: 10_000 },
  window: { width: 240, height: 80 },
  /** Bytes that a connection may send in a second, and bytes of output queued for one that does not read. */
  bytesInASecond: 64 * 1024,
  backlog: 1024 * 1024,
  /** Bytes of a member's input that may wait to be read, and that are handed on at a time. */
  unreadInput: 32 * 1024,
  inputPiece: 256,
  /** The share of the main thread that one connection's input may use, and how many events may be queued. */
  shareOfThread: 0.1,
  waitingEvents: 5000,
  /** Animations on all screens together. Each takes several frames, so further moves are shown without one. */
  animations: { count: 15, perMs: 1000 },
  /** While the main thread is busier than this, there are none. */
  loadForAnimations: 0.5,
  /** The time limit of one CPU search. */
  searchMs: 30_000,
} as const;

const HOUR_MS = 3_600_000;

/** Those of the club's page, besides. */
export const WEB_LIMITS = {
  /** From one address without a login, where a new connection counts too, and from one session. */
  requests: { count: 1000, perMs: 10_000 },
  bodyBytes: 32 * 1024,
  /** Characters that the page sends at once. At three bytes each they fit into one body. */
  paste: 8000,
  /** How long a whole request may take to arrive, and how long a connection may wait for the next. */
  requestMs: 15_000,
  idleMs: 30_000,
  /** Connections of logged-in browsers. Each open page has two. */
  sockets: 3 * CLUB_LIMITS.connections,
  sessionsOfMember: 10,
  /** How long a session lasts unused, and how long if the member has chosen to stay logged in. */
  sessionMs: 12 * HOUR_MS,
  stayMs: 30 * 24 * HOUR_MS,
} as const;
