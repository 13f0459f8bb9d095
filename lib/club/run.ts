import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { fromFlags, UsageError, type Invocation } from '../app';
import { insist, orRefusal, present, printable, Refusal, type Wording } from '../basics';
import type { Program } from '../cli/program';
import type { GameTypes } from '../game';
import { formatEndpoint, parseEndpoint, usableAddresses } from '../online/link/invite';
import { aboutFile, aboutFileAsync, dataFolder, makeFolder, savesText } from '../storage';
import { Club, programNamed } from './club';
import { Door } from './door';
import { CLUB_LIMITS } from './limits';
import { ask, backUp, serveMaintenance } from './maintenance';
import { isValidName } from './names';
import { Organiser } from './organiser';
import { ownerText as text } from './owner-text';
import { newHostKey, SshServer } from './ssh/server';
import { DATABASE, openFolder, type ClubFolder } from './store/folder';
import { connectToOwner } from './store/lock';
import { clubText } from './text';
import { webOptions } from './web/options';
import type { WebServer } from './web/server';
import { webText } from './web/text';

type Programs = readonly Program<GameTypes>[];

const DEFAULT_PORT = 7422;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Flags that do one job and exit, whether or not the club is running. */
const JOBS = ['backup', 'reset', 'demote'];

/** Logs one line to standard error, in English. Lines are dropped while nobody reads, to bound the memory. */
function log(entry: unknown): void {
  const words =
    entry instanceof Refusal ? entry.message : entry instanceof Error ? entry.stack : String(entry);
  if (process.stderr.writableLength < CLUB_LIMITS.backlog)
    process.stderr.write(`${new Date().toISOString()} ${printable(words ?? '')}\n`);
}

/** The process has changed to the folder, since a socket's path may be only about a hundred bytes long. */
async function openClub(
  programs: Programs,
  root: string,
  { output }: Invocation<GameTypes>,
): Promise<[Club, ClubFolder]> {
  // A file that may not grow is a failed write, and must not end the process.
  process.on('SIGXFSZ', () => undefined);
  const opening = openFolder('.', {
    gameOf: (id) => programNamed(programs, id).game,
    newHostKey,
    warn: (cause) => output.notice(cause),
  });
  const folder = await aboutFileAsync(root, opening);
  const club = new Club(folder.db, programs, log);
  serveMaintenance(club, folder.lock);
  return [club, folder];
}

/** The QR code is drawn light on dark, as most terminals are. Phones read it either way. */
const webInvitation = ({ links, fingerprint }: WebServer, code: string, isAscii: boolean): Wording[] => [
  ...webText.invitation(links, code),
  ...(fingerprint ? webText.warning(fingerprint) : []),
  '',
  ...(isAscii ? [] : [...renderUnicodeCompact(links[0], { border: 2 }).replace(/^/gm, '  ').split('\n'), '']),
];

async function serve(programs: Programs, root: string, invocation: Invocation<GameTypes>): Promise<number> {
  const { args, context, output } = invocation;
  const forWeb = fromFlags(() => webOptions(args, (file) => context.resolve(file)));
  const endpoint = fromFlags(() => parseEndpoint(args.listen ?? String(DEFAULT_PORT)));
  const organisers = args.organiser?.split(',').map((name) => name.trim()) ?? [];
  const name = args.name === undefined ? undefined : printable(args.name).trim();
  fromFlags(() =>
    insist((name?.length ?? 0) <= CLUB_LIMITS.clubName, text.longClubName(CLUB_LIMITS.clubName)),
  );
  const isNew = !fs.existsSync(root);
  if (isNew) fromFlags(() => insist(organisers.every(isValidName), clubText.badName(CLUB_LIMITS.name)));
  aboutFile(root, () => {
    makeFolder(root);
    process.chdir(root);
  });
  const stopping = new EventEmitter();
  const stopped = once(stopping, 'stop');
  for (const signal of SIGNALS) process.on(signal, () => stopping.emit('stop'));
  const [club, folder] = await openClub(programs, root, invocation);
  let server: SshServer | undefined;
  let web: WebServer | undefined;
  try {
    const { store } = club;
    // A member's name may date from other rules, so only a name that nobody has is checked.
    const isUsable = (organiser: string): boolean =>
      isValidName(organiser) || Boolean(store.members.find(organiser));
    fromFlags(() => insist(organisers.every(isUsable), clubText.badName(CLUB_LIMITS.name)));
    if (name !== undefined && name !== store.facts.name) store.setFact('name', name);
    for (const organiser of organisers) new Organiser(club, 'owner').appoint(organiser);
    club.start();
    const door = new Door(club);
    server = new SshServer(club, door);
    const port = await server.open(endpoint);
    web = forWeb && (await (await import('./web/server')).serveWeb(club, door, forWeb));

    const addresses = usableAddresses(endpoint.address);
    club.endpoint = { address: addresses[0], port };
    const { fingerprint } = server;
    const awaited = store.members.awaitedOrganisers.map(({ name }) => name);
    const { code } = store.facts;
    const organiserCode = awaited.length > 0 ? store.facts.organiserCode : undefined;
    if (organiserCode && !output.json) await output.lines([text.organiserCode(awaited, organiserCode), '']);
    const webPort = forWeb?.proxy && web?.port;
    if (output.json)
      await output.object({
        port,
        code,
        fingerprint,
        organiserCode,
        folder: folder.origin,
        web: club.link,
        webPort,
      });
    else
      await output.lines([
        ...text.invitation(addresses, port, code, fingerprint),
        ...(web ? webInvitation(web, code, context.locale.ascii) : []),
      ]);
    if (webPort) output.notice(webText.behindProxy(formatEndpoint({ ...forWeb.endpoint, port: webPort })));

    output.notice(text.origin[folder.origin](root, store.members.active.length));
    const hasOrganiser = awaited.length > 0 || store.members.active.some(({ isOrganiser }) => isOrganiser);
    if (!hasOrganiser) output.notice(text.noOrganiser);

    // Whatever goes wrong for one member must not end the club for all.
    process.removeAllListeners('uncaughtException').on('uncaughtException', log);
    await stopped;
    log('closing');
    return 0;
  } finally {
    web?.close();
    await (server?.close(() => club.close()) ?? club.close());
    folder.close();
  }
}

async function doJobs(
  owner: Socket,
  { args, output }: Invocation<GameTypes>,
  target?: string,
): Promise<void> {
  const { reset, demote } = args;
  if (reset !== undefined) {
    const { password = '' } = await ask(owner, { type: 'reset', member: reset });
    await output.report({ reset, password }, clubText.newPassword(reset, password));
  }
  if (demote !== undefined) {
    await ask(owner, { type: 'demote', member: demote });
    await output.report({ demoted: demote }, clubText.done);
  }
  if (target === undefined) return;
  await backUp(owner, '.', target);
  await output.report({ backup: target }, text.backedUp(target));
}

/** A club that is not running is opened for the moment, without its port. */
async function maintain(
  programs: Programs,
  root: string,
  invocation: Invocation<GameTypes>,
): Promise<number> {
  const { args, context } = invocation;
  const others = present(args.listen, args.web, args.name, args.organiser);
  fromFlags(() => insist(others.length === 0, text.jobsGoAlone(JOBS)));
  const target = args.backup === undefined ? undefined : context.resolve(args.backup);
  aboutFile(root, () => process.chdir(root));
  insist(fs.existsSync(DATABASE), savesText.inFile(root, text.noDatabase));
  const running = await aboutFileAsync(root, connectToOwner('.'));
  const [, folder] = running ? [] : await openClub(programs, root, invocation);
  const owner = running ?? ((await connectToOwner('.')) as Socket);
  await doJobs(owner, invocation, target).finally(() => {
    owner.destroy();
    folder?.close();
  });
  return 0;
}

/** The `club` command, for these games. It is bundled on its own, so it reports its own refusals. */
export const clubOf =
  (programs: Programs) =>
  async (invocation: Invocation<GameTypes>): Promise<number> => {
    const { context, args, output } = invocation;
    const root = context.resolve(args.FOLDER ?? path.join(dataFolder(), 'club'));
    const run = JOBS.some((job) => args[job] !== undefined) ? maintain : serve;
    const result = await orRefusal(run(programs, root, invocation));
    if (!(result instanceof Refusal)) return result;
    output.notice(result.text);
    return result instanceof UsageError ? 2 : 1;
  };
