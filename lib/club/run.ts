import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { fromFlags, UsageError, type Invocation } from '../app';
import { insist, orRefusal, printable, Refusal } from '../basics';
import type { Program } from '../cli/program';
import type { GameTypes } from '../game';
import { parseEndpoint, usableAddresses } from '../online/link/invite';
import { aboutFile, aboutFileAsync, dataFolder, makeFolder } from '../storage';
import { Club, programNamed } from './club';
import { ClubFolder } from './folder';
import { CLUB_LIMITS } from './limits';
import { isValidName } from './names';
import { newHostKey, SshServer } from './ssh/server';
import { findMember, type GameOf } from './state';
import { clubText as text } from './text';

const DEFAULT_PORT = 7422;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Logs one line to standard error, in English. Lines are dropped while nobody reads, to bound the memory. */
function log(entry: unknown): void {
  const words =
    entry instanceof Refusal ? entry.message : entry instanceof Error ? entry.stack : String(entry);
  if (process.stderr.writableLength < CLUB_LIMITS.backlog)
    process.stderr.write(`${new Date().toISOString()} ${printable(words ?? '')}\n`);
}

async function serve(
  programs: readonly Program<GameTypes>[],
  { context, args, output }: Invocation<GameTypes>,
): Promise<number> {
  const endpoint = fromFlags(() => parseEndpoint(args.listen ?? String(DEFAULT_PORT)));
  const organisers = args.organiser?.split(',').map((name) => name.trim()) ?? [];
  const name = args.name === undefined ? undefined : printable(args.name).trim();
  fromFlags(() => {
    insist(organisers.every(isValidName), text.badName(CLUB_LIMITS.name));
    insist((name?.length ?? 0) <= CLUB_LIMITS.clubName, text.longClubName(CLUB_LIMITS.clubName));
  });

  const root = context.resolve(args.FOLDER ?? path.join(dataFolder(), 'club'));
  // Work inside the folder, so that all paths are relative and no message reveals this machine's paths.
  aboutFile(root, () => {
    makeFolder(root);
    process.chdir(root);
  });
  // Each move waits for the disk in one of Node's I/O threads, of which there are only four by default.
  process.env.UV_THREADPOOL_SIZE ??= '16';
  const stopping = new EventEmitter();
  const stopped = once(stopping, 'stop');
  for (const signal of SIGNALS) process.on(signal, () => stopping.emit('stop', 0));
  const gameOf: GameOf = (id) => programNamed(programs, id).game;
  const onLost = (): void => void stopping.emit('stop', 1);
  const folder = await aboutFileAsync(root, ClubFolder.open('.', gameOf, newHostKey, onLost));
  const club = new Club(folder, programs, organisers, log);
  const server = new SshServer(club);
  try {
    if (name !== undefined && name !== club.state.name)
      await folder.update((state) => void (state.name = name));
    await club.games.start();
    const port = await server.open(endpoint);
    const { code } = club.state;
    const { fingerprint } = server;
    if (output.json) await output.object({ port, code, fingerprint });
    else await output.lines(text.invitation(usableAddresses(endpoint.address), port, code, fingerprint));
    if (organisers.length === 0) output.notice(text.noOrganiser);
    for (const organiser of organisers)
      if (!findMember(club.state, organiser)) output.notice(text.organiserUnclaimed(organiser));

    // Whatever goes wrong for one member must not end the club for all.
    process.removeAllListeners('uncaughtException').on('uncaughtException', log);
    const [status] = await stopped;
    log(status ? 'another club has taken the folder over' : 'closing');
    return status;
  } finally {
    await server.close(() => club.close());
  }
}

/** The `club` command, for these games. It is bundled on its own, so it reports its own refusals. */
export const clubOf =
  (programs: readonly Program<GameTypes>[]) =>
  async (invocation: Invocation<GameTypes>): Promise<number> => {
    const result = await orRefusal(serve(programs, invocation));
    if (!(result instanceof Refusal)) return result;
    invocation.output.notice(result.text);
    return result instanceof UsageError ? 2 : 1;
  };
