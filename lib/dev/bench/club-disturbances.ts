// What other members, or the club's owner, may do while people play. Each uses the members from `first` on.
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { ClientChannel } from 'ssh2';
import { range } from '../../basics';
import { RAGGED } from '../samples';
import { arrival, DRAWN_GAME, logIn, PASSWORD, type Access } from './club-process';
import { entry } from './processes';

type Disturbance = (club: Access, first: number) => Promise<unknown>;

export const CLASS_SIZE = 30;
export const AT_THE_CPU = 10;
export const PAGE_BYTES = 230_000;
const PAGE_LINE = 'This is one line of a long page that somebody has pasted into the wrong window.';
/** Long enough for the club to read the page at its pace. */
const PASTE_MS = 5000;
const CPU_MS = 45_000;
/** A disturbance is repeated until it has lasted this long. */
const LEAST_MS = 10_000;
const REVIEWS = `forza4 analyze --moves ${DRAWN_GAME}\nxtetris analyze --moves "${RAGGED.join(', ')}"\n`;
const STRONGEST_GAME = 'xtetris play --p1 expert --p2 expert --pieces 5\nquit\n';

const hangUp = (channel: ClientChannel): Promise<unknown> =>
  Promise.all([once(channel, 'close'), channel.close()]);

const paste =
  (hasPty: boolean): Disturbance =>
  async (club, first) => {
    const channel = await logIn(club, first, { command: 'plain', hasPty });
    channel.write(''.padEnd(PAGE_BYTES, PAGE_LINE + (hasPty ? '\r' : '\n')));
    await sleep(PASTE_MS);
    await hangUp(channel);
  };

const classLogsIn: Disturbance = async (club, first) => {
  const pupils = range(CLASS_SIZE).map((pupil) => logIn(club, first + pupil, { password: PASSWORD }));
  await Promise.all((await Promise.all(pupils)).map(hangUp));
};

const review: Disturbance = async (club, first) => {
  const channel = await logIn(club, first, { command: 'json' });
  channel.write(`${REVIEWS}standings forza4\n`);
  await arrival(channel, /"standings"/);
  await hangUp(channel);
};

/** Half of them watch the strongest CPU play itself, and half have games reviewed, without a pause. */
const keepCpuBusy: Disturbance = async (club, first) => {
  const channels = await Promise.all(
    range(AT_THE_CPU).map((n) => logIn(club, first + n, { command: 'json' })),
  );
  channels.forEach((channel, n) => channel.write((n % 2 ? STRONGEST_GAME : REVIEWS).repeat(100)));
  await sleep(CPU_MS);
  await Promise.all(channels.map(hangUp));
};

/** The copies stay until the benchmark ends, since deleting a large file holds up the disk too. */
const backUp: Disturbance = async ({ folder }) => {
  const copy = fs.mkdtempSync(`${folder}-copy-`);
  await promisify(execFile)(process.execPath, [entry('forza4'), 'club', folder, '--backup', copy], {
    env: { HOME: folder },
  });
};

const DISTURBANCES = {
  paste: paste(false),
  pasteOnPty: paste(true),
  classLogsIn,
  review,
  keepCpuBusy,
  backUp,
};
export type DisturbanceName = keyof typeof DISTURBANCES;

/**
 * Resolves to a function that runs the disturbance. It has a process of its own, so that its clients cannot delay
 * those that are timed.
 */
export async function disturber(
  name: DisturbanceName,
  { folder, port, key }: Access,
  first: number,
): Promise<() => Promise<unknown>> {
  const child = fork(__filename);
  await once(child, 'message');
  return async () => {
    child.send({ name, club: { folder, port, key }, first });
    const [status] = await once(child, 'exit');
    if (status !== 0) throw new Error(`The disturbance ${name} has failed`);
  };
}

async function disturb({
  name,
  club,
  first,
}: {
  name: DisturbanceName;
  club: Access;
  first: number;
}): Promise<void> {
  for (const end = performance.now() + LEAST_MS; performance.now() < end;)
    await DISTURBANCES[name](club, first);
}

if (require.main === module) {
  process.once(
    'message',
    (job: Parameters<typeof disturb>[0]) => void disturb(job).then(() => process.exit()),
  );
  process.send?.('ready');
}
