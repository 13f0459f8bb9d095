import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { sshClient } from '../dev/testing/club';
import { entry } from '../dev/testing/commands';
import { scratch } from '../dev/testing/fixtures';

/** Like systemd's `DynamicUser`, a user with no entry in /etc/passwd. Some machines forbid the namespace for it. */
const AS_UNKNOWN_USER = ['--map-user=61234', process.execPath];
const canBeUnknown = spawnSync('unshare', [...AS_UNKNOWN_USER, '-v']).status === 0;

(canBeUnknown ? test : test.skip)(
  'the club runs as a service: with no home, in a folder that is a link',
  async () => {
    const root = scratch();
    fs.mkdirSync(`${root}/private/club`, { recursive: true });
    fs.symlinkSync('private/club', `${root}/club`);
    const words = [entry('forza4'), 'club', `${root}/club`, '--listen', '127.0.0.1:0', '--json'];
    const service = spawn('unshare', [...AS_UNKNOWN_USER, ...words], {
      cwd: '/',
      env: { PATH: process.env.PATH },
    });
    const exit = once(service, 'close');
    try {
      const [line] = await Promise.race([once(createInterface(service.stdout), 'line'), exit]);
      const club = JSON.parse(line);
      const bruno = await sshClient().enter(club, 'bruno', club.code);
      await bruno.ask('forza4 play --p2 600 --first 2', ({ moves }) => moves?.length === 1);
    } finally {
      service.kill();
    }
    expect(await exit).toEqual([0, null]);
    expect(fs.readdirSync(`${root}/private/club`)).not.toEqual([]);
  },
);
