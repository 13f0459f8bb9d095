import { MINUTE, pass, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';
import { Door } from '../door';
import { isPassword } from '../passwords';
import { enrol, slipsFile } from './enrolment';
import { groupOf } from './groups';

const open = () => TestClub.with('anna', 'bill');
const namesOf = ({ club }) => club.store.members.active.map(({ name }) => name).slice(2);

test("an enrolled name may look like another, and opens with its password but not with the club's code", async () => {
  const test = await open();
  const { club } = test;
  const [{ password }, ...others] = await enrol(test.organiser, ['biII', 'BIII'], '3 B');
  const member = club.store.members.named('biII');
  expect([others, await isPassword(password, member.password)]).toEqual([[], true]);
  await expect(
    new Door(club).admit({ name: 'biII', by: 'code', code: club.store.facts.code }),
  ).rejects.toThrow('is taken');
  expect(test.logged.join()).not.toContain(password);
  await test.kill();
  expect(groupOf(test.club, member.id)).toBe('3-B');
});

test('nobody is enrolled if a name is bad, is taken meanwhile, or the organiser gives up', async () => {
  const test = await open();
  await expect(enrol(test.organiser, ['pia', 'Bill', 'cpu', 'x'.repeat(21)])).rejects.toThrow(
    /"Bill": taken already. "cpu": not a valid name. "x+": longer than 20/,
  );
  await expect(enrol(test.organiser, ['pia'], '$(x)')).rejects.toThrow("a group's name");
  await expect(enrol(test.organiser, ['pia'], '', AbortSignal.abort())).rejects.toThrow('Nobody');
  const enrolling = enrol(test.organiser, ['pia', 'leo']);
  test.club.store.members.add('Leo');
  await expect(enrolling).rejects.toThrow('"leo": taken');
  expect(namesOf(test)).toEqual([]);
});

test('slips last an hour, and leave out a password that has changed', async () => {
  const test = await open();
  const slips = (group?) => slipsFile(test.organiser, 'it', group).content;
  const [{ password }] = await enrol(test.organiser, ["D'Angelo", 'leo'], '3A');
  await pass(30 * MINUTE);
  await enrol(test.organiser, ['pia']);
  await test.organiser.resetPassword('leo');
  expect(slips().match(/(?<=Nome: +)\S+/g)).toEqual(['pia', "D'Angelo"]);
  expect(slips('3A')).toMatch(
    new RegExp(`^- -.*\n3A\n.*\nPassword: +${password}\n.*ssh -p 22 DAngelo@localhost\n\n- -.*\n$`),
  );
  await pass(31 * MINUTE);
  expect(() => slips('3A')).toThrow('60 minutes');
  expect(slips()).toContain('pia');
});

test('in line mode spaces part names, unless commas or lines do', async () => {
  const test = await open();
  const anna = await visitAs(test, 'anna');
  await anna.ask('enrol pia "Ugo Neri" --group 3B', 'plain slips --group 3B > slips.txt');
  await anna.ask('enrol Maria Rossi, leo, LEO', 'Enrolled: 2, repeats left out');
  await anna.ask('enrol zoe --grup 3B', 'Type enrol NAME');
  await anna.ask('enrol\nzoe\nquit', 'Nobody was enrolled');
  await anna.ask('enrol\n1. Ada Li\n\n2. pia\n.', /"pia": taken[^]*Names kept: 1/);
  await anna.ask('Pia B\n.', 'Enrolled: 2');
  expect(namesOf(test)).toEqual(['pia', 'Ugo.Neri', 'Maria.Rossi', 'leo', 'Ada.Li', 'Pia.B']);
});
