import { range } from '../../basics';
import { sshClient, startClub } from '../../dev/testing/club';

test('a class of 30 behind one address all get in, though 10 mistype the code', async () => {
  const club = await startClub();
  const { ssh } = sshClient({ hasKey: false });
  const pupil = async (index: number) => {
    if (index < 10) expect(await ssh(club, `pupil${index}`, 'mistyped').status).toBe(255);
    const visit = ssh(club, `pupil${index}`, club.code);
    visit.child.stdin.end();
    return [await visit.status, visit.all[0]?.member];
  };
  expect(await Promise.all(range(30).map(pupil))).toEqual(range(30).map((index) => [0, `pupil${index}`]));
});
