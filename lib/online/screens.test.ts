import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';
import { forza4Program } from '../forza4/program';

// The form has no field for where to listen, and a test stays on loopback.
jest.mock('./start', () => {
  const net = jest.requireActual('./start');
  const listen = { address: '127.0.0.1', port: 0 };
  return {
    ...net,
    hostGame: (context, game, options) => net.hostGame(context, game, { ...options, listen }),
  };
});

const screens = [];
afterEach(() => screens.splice(0).forEach((screen) => screen.openMenu()));

function atMenu(folder = scratch()) {
  screens.push(new Simulator(forza4Program, { folder }).openMenu());
  return screens.at(-1);
}

const sees = (screen, pattern) => until(() => pattern.test(screen.wait(50).text));

async function twoPlayers() {
  const host = atMenu().press('5 1').type('Anna').press('down right enter');
  await sees(host, /Send your friend/);
  const [play, watch] = host.text.match(/forza4 join \S+/g);
  expect(host.reportsMouse).toBe(false);
  const guest = atMenu().press('5 2').paste(play).press('tab').type('Bruno').press('enter');
  for (const screen of [host, guest]) await sees(screen, /(?<!not) connected[^]*Bruno/);
  return { host, guest, play, watch };
}

test('two players and a watcher share moves, chat and requests, whatever covers a board', async () => {
  const { host, guest, play, watch } = await twoPlayers();
  expect(host.reportsMouse).toBe(true);
  const watcher = atMenu().press('5 2').paste(watch).press('enter');
  await sees(host, /1 watching/);

  guest.press('?').resize(20, 5).wait(60_000);
  host.press('4 c').type('your go').press('enter');
  await until(() => guest.bells === 1);
  await sees(guest.resize(80, 24).press('escape'), /Anna: your go/);
  guest.press('3');
  await sees(watcher, /Anna to move/);
  expect(host.bells).toBe(0);

  host.press('u');
  await sees(guest, /Anna asks to take a move back/);
  guest.wait(2000).press('n');
  await sees(host, /Bruno said no/);
  await sees(host.press('u'), /make a move before you ask again/);
  guest.press('u');
  await sees(host, /Bruno asks/);
  host.press('1');
  for (const screen of [host, guest]) await sees(screen, /take a move back is withdrawn/);
  expect(host.press('q').click('Show the invite').text).toContain(play);
});

test('the chat stays in sight after a game, and a watcher can open it but not write', async () => {
  const { host, guest, watch } = await twoPlayers();
  host.press('c').type('before you came').press('enter');
  await sees(guest, /Anna: before you came/);
  const watcher = atMenu().press('5 2').paste(watch).press('enter');
  await sees(host, /1 watching/);
  guest.press('c').type('I give up').press('enter').wait(1000).press('q').click('Resign').press('y');
  for (const screen of [host, guest])
    await sees(screen, /Anna: before you came[^]*Bruno: I give up[^]*Rematch/);
  await sees(watcher, /Bruno: I give up[^]*Review/);
  expect(watcher.press('c').text).toMatch(/^│ Bruno: I give up/m);
  expect(watcher.text).not.toMatch(/before you came|send/);
});

test('two who press N for a rematch, seconds apart, get it, and a finished series can be picked up', async () => {
  const { host, guest } = await twoPlayers();
  const resign = async () => {
    // Without the pause, the second game's click could be taken for half of a double click.
    guest.wait(1000).press('q').click('Resign').press('y');
    for (const screen of [host, guest]) await sees(screen, /Rematch/);
  };
  await resign();
  host.press('n');
  await until(() => /asks for a rematch/.test(guest.text));
  guest.wait(2000).press('n');
  for (const screen of [host, guest]) await sees(screen, /Anna \[1-0\] Bruno[^]*(Your|Bruno to) move/);

  await resign();
  for (const screen of [guest, host]) screen.press('m 5 3');
  for (const screen of [host, guest]) await sees(screen, /Anna \[2-0\] Bruno · connected/);
});

test('Continue waits at the board for a host that is away', async () => {
  const { host, guest } = await twoPlayers();
  host.press('4');
  await sees(guest, /Your move/);
  for (const screen of [host, guest]) await screen.press('q').click('Save and go to the menu').written();
  await sees(guest.press('2'), /not connected[^]*Nobody is hosting.*Still trying/);
  await sees(guest.press('3'), /link is down/);
  host.press('2');
  await sees(guest, /(?<!not) connected/);
  guest.press('3');
  await sees(host, /Your move/);
});

test('a bad invite stays in the form, and the settings remember no code', async () => {
  const guest = atMenu().press('5 2').paste('127.0.0.1:1/ABCD').press('enter');
  await sees(guest, /Wrong code: it must have 12/);
  expect(guest.text).toContain('127.0.0.1:1/ABCD');
  expect(JSON.stringify(jsonFiles(guest.app.context.surroundings.home).map(readJson))).not.toContain('ABCD');
});
