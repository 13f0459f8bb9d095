// Tournaments beside a crowd whose moves are timed. Their players have a process of their own, so that they delay no timing.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, seededRandom } from '../../basics';
import type { Crowd } from './club-players';
import { arrival, logIn, nameOf, type Access } from './club-process';

export const FIELD = 200;
export const LEAGUE = 40;
const ROUNDS = 5;
/** The moves that count for a pairing: by then every board has opened. */
const PAIRING_MS = 2000;
const ARENA_MS = 45_000;
const LONGEST_ROUND_MS = 90_000;
const THINK_MS = 2000;
const NAMES_IN_A_LINE = 50;

const random = seededRandom(1);
const think = (): Promise<void> => sleep(THINK_MS * (0.5 + random()));
/** Mostly the same one, so that games are short and many are paired. */
const columnOf = (member: number): number => 1 + ((random() < 0.85 ? member : Math.floor(6 * random())) % 6);

async function playOnScreen(club: Access, member: number): Promise<void> {
  const screen = await logIn(club, member);
  let isOwnTurn = false;
  screen.on('data', (bytes: Buffer) => {
    const sign = bytes
      .toString('latin1')
      .match(/Your.{1,4}move|(to|first).{1,4}move|You.{1,4}(won|lost)|A.{1,4}draw/g)
      ?.at(-1);
    if (sign) isOwnTurn = sign.startsWith('Your');
  });
  const play = (): unknown =>
    think().then(() => (isOwnTurn && screen.write(String(columnOf(member))), play()));
  play();
}

/** Stays in the lobby, where it is sent the most, but for one move now and then. */
async function playAsProgram(club: Access, member: number): Promise<void> {
  const channel = await logIn(club, member, { command: 'json' });
  let lobby = '';
  createInterface(channel).on('line', (line) => line.startsWith('{"member"') && (lobby = line));
  const move = (): void => {
    const [, id] = /"id":"(\d+)"[^{}]*"yourTurn":true/.exec(lobby) ?? [];
    if (id) channel.write(`open ${id}\n${columnOf(member)}\nlobby\n`);
  };
  const play = (): unknown => think().then(() => (move(), play()));
  play();
}

async function gather({ club, first }: { club: Access; first: number }): Promise<void> {
  for (const at of range(FIELD + LEAGUE)) await (at < FIELD ? playOnScreen : playAsProgram)(club, first + at);
  process.send?.('here');
}

/** Gives the crowd's times while the members from `first` on play a league, and then also a Swiss and an arena. */
export async function* timeTournaments(
  { folder, port, key }: Access,
  first: number,
  crowd: Crowd,
): AsyncGenerator<[work: string, times: number[]]> {
  const club = { folder, port, key };
  const players = fork(__filename);
  players.send({ club, first });
  await once(players, 'message');
  const organiser = await logIn(club, 0, { command: 'plain' });
  const ask = (line: string, answer: RegExp): Promise<number> => (
    organiser.write(`${line}\n`),
    arrival(organiser, answer)
  );
  async function make(id: number, words: string, members: readonly number[]): Promise<void> {
    await ask(`tournament new ${words}`, /for the start/);
    for (let at = 0; at < members.length; at += NAMES_IN_A_LINE)
      await ask(
        `tournament enter ${id} ${members
          .slice(at, at + NAMES_IN_A_LINE)
          .map(nameOf)
          .join(' ')}`,
        /for the start/,
      );
  }
  const during = (id: number, milliseconds: number): Promise<number[]> =>
    crowd.timesDuring(() => (organiser.write(`tournament start ${id}\n`), sleep(milliseconds)));
  const field = range(FIELD).map((at) => first + at);
  try {
    await make(
      1,
      'league forza4 --clock 3d',
      range(LEAGUE).map((at) => first + FIELD + at),
    );
    yield [`  while ${LEAGUE} programs play a league`, await during(1, ARENA_MS / 3)];

    await make(2, `swiss forza4 --rounds ${ROUNDS} --clock 0.2+0`, field);
    const pairings: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      pairings.push(...(await during(2, PAIRING_MS)));
      // Whoever misses a first move is not paired again, which must not make the round a small one.
      await ask('tournament 2', /waiting for (9\d|100) games/);
      const asking = setInterval(() => organiser.write('tournament 2\n'), THINK_MS);
      await arrival(organiser, /begins in|is over/, LONGEST_ROUND_MS).finally(() => clearInterval(asking));
    }
    yield [`    and a round of ${FIELD} is paired`, pairings];

    await make(3, 'arena forza4', field);
    yield [`    and ${FIELD} play an arena`, await during(3, ARENA_MS)];
  } finally {
    players.kill();
  }
}

if (require.main === module)
  process
    .once('message', (job: Parameters<typeof gather>[0]) => void gather(job))
    .once('disconnect', () => process.exit());
