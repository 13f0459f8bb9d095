import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { sshClient, startClub } from '../../dev/testing/club';
import { scratch } from '../../dev/testing/fixtures';

const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const FLAGS = ['--organiser', 'anna', '--web'];

let browser;
const toClose = [];
/** What the pages have thrown, or their security policy has refused. */
const complaints = [];

beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(toClose.splice(0).map((one) => one.close()));
  expect(complaints.splice(0)).toEqual([]);
});

const openClub = (folder = scratch(), port = '0') =>
  startClub(folder, { flags: [...FLAGS, `127.0.0.1:${port}`] });

/** The network between a browser and the club. Once it is cut, its connections carry nothing and stay open. */
async function networkTo({ web }) {
  const pairs = [];
  const server = net.createServer((near) => {
    const far = net.connect(Number(new URL(web).port), '127.0.0.1');
    pairs.push([near, far]);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  toClose.push({ close: () => (server.close(), pairs.flat().forEach((socket) => socket.destroy())) });
  return {
    web: `https://127.0.0.1:${server.address().port}`,
    cut: () => pairs.flat().forEach((socket) => socket.unpipe()),
  };
}

/** Someone at a browser, who on a phone only taps. */
class Person {
  constructor(
    readonly page,
    readonly hasTouch,
  ) {}

  static async at(link, device) {
    const context = await browser.newContext({ ignoreHTTPSErrors: true, ...device });
    toClose.push(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => complaints.push(error));
    page.on('console', (line) => /Security Policy/.test(line.text()) && complaints.push(line.text()));
    await page.goto(link);
    return new Person(page, device.hasTouch);
  }

  /** Resolves to the newcomer's own password. */
  async join(name, code) {
    await this.page.fill('[autocomplete=username]', name);
    await this.page.fill('[autocomplete=current-password]', code);
    await this.press('form button');
    const password = await this.page.textContent('.secret');
    await this.press('#welcome button');
    await this.page.waitForSelector('body:not(:has(#welcome)) :is(.xterm-rows, #log p)');
    return password;
  }

  press(selector) {
    return this.hasTouch ? this.page.tap(selector) : this.page.click(selector);
  }

  async rows(): Promise<string[]> {
    return (await this.page.locator('.xterm-rows > div').allTextContents()).map((row) =>
      row.replaceAll('\xa0', ' '),
    );
  }

  async sees(words: string | RegExp) {
    const pattern = new RegExp(words, 'm');
    let screen = '';
    for (let tries = 0; tries < 200 && !pattern.test((screen = (await this.rows()).join('\n'))); tries++)
      await this.page.waitForTimeout(50);
    expect(screen).toMatch(pattern);
  }

  /** Taps or clicks the first place that shows `words`, after the time in which the game takes that for a slip. */
  async point(words: string | RegExp) {
    await this.sees(words);
    await this.page.waitForTimeout(600);
    const rows = await this.rows();
    const y = rows.findIndex((row) => new RegExp(words).test(row));
    const box = await this.page.locator('.xterm-screen').boundingBox();
    const cellWidth = await this.page
      .locator('.xterm-rows > div')
      .nth(y)
      .evaluate((row) => {
        const range = document.createRange();
        range.selectNodeContents(row);
        return range.getBoundingClientRect().width / row.textContent.length;
      });
    const at = [
      box.x + (rows[y].search(new RegExp(words)) + 0.5) * cellWidth,
      box.y + ((y + 0.5) * box.height) / rows.length,
    ];
    await (this.hasTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
  }

  /** A tap only aims. */
  async drop(column) {
    const label = new RegExp(`${column}(?<= 1 .*|1)(?=[ ─\\d]+ 6 )`);
    await this.point(label);
    if (this.hasTouch) await this.point(label);
  }
}

async function challenged(club, link, device, terms) {
  const anna = await sshClient({ hasKey: false }).enter(club, 'anna', club.organiserCode);
  const bruno = await Person.at(link, device);
  await bruno.join('bruno', club.code);
  await bruno.sees('Lobby');
  anna.send(`challenge bruno ${terms} --first 1`);
  await bruno.point('anna .* challenges');
  await bruno.point('Accept');
  await anna.gets(({ moves }) => moves);
  const answer = async (played, move) => {
    await anna.gets(({ moves }) => moves?.length === played);
    anna.send(move);
  };
  return { anna, bruno, answer };
}

describe.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('on %s', (_, device) => {
  test('a newcomer wins Forza 4 against a member on SSH, through a reload and a lost connection', async () => {
    const club = await openClub();
    const network = await networkTo(club);
    const { anna, bruno, answer } = await challenged(club, network.web, device, 'forza4');
    const { page } = bruno;
    anna.send('1');
    await page.waitForFunction(() => document.title.includes('Your turn'));
    await bruno.drop(4);
    await page.waitForFunction(() => !document.title.includes('Your turn'));

    await page.reload();
    await answer(2, '1');
    await bruno.sees('Your move');
    await bruno.drop(4);
    await anna.gets(({ moves }) => moves?.length === 4);

    network.cut();
    anna.send('2');
    await page.getByText('The link is down').waitFor();
    await page.getByText('The link is down').waitFor({ state: 'hidden', timeout: 90_000 });
    await bruno.sees('Your move');
    await bruno.drop(4);
    await answer(6, '2');
    await bruno.sees('Your move');
    await bruno.drop(4);
    expect(await anna.gets(({ over }) => over)).toMatchObject({
      winner: 2,
      moves: [...'14142424'],
    });
    await bruno.sees('Rematch');
  });

  test('X-Tetris is played to its end by pointing alone, through a restart of the club', async () => {
    const club = await openClub();
    const { anna, bruno } = await challenged(club, club.web, device, 'xtetris --pieces 1 --clock 3d');
    const { password } = anna.lobby;
    const { id } = await anna.ask('I 0 1', ({ moves }) => moves?.length === 1);
    await bruno.sees('Your move');
    await club.kill('SIGTERM');
    await bruno.page.getByText('The link is down').waitFor();
    const again = await openClub(club.folder, new URL(club.web).port);
    await bruno.page.getByText('The link is down').waitFor({ state: 'hidden' });
    const back = await sshClient({ hasKey: false }).enter(again, 'anna', password);
    back.send(`open ${id}`);

    let state;
    const pieces = [...'IOTSZJL'];
    for (const [index, piece] of pieces.entries()) {
      await bruno.sees('► bruno');
      await bruno.point(new RegExp(`(?<=[► ])${piece} `));
      // The label of a column under the second field.
      await bruno.point(new RegExp(`${index % 2 ? 2 : 8}(?=[─\\d]+0─╯\\s*$)`));
      if (device.hasTouch) await bruno.point('Enter drop');
      state = await back.gets(({ moves }) => moves?.length === 2 * index + 2);
      expect(state.moves.at(-1)[0]).toBe(piece);
      if (state.over) break;
      await back.ask(`${pieces[index + 1]} 0 1`, ({ moves }) => moves?.length === 2 * index + 3);
    }
    expect(state.over).toBe(true);
  });
});

test('a phone chats through an ordinary input, and turning it keeps the place', async () => {
  const club = await openClub();
  const anna = await sshClient({ hasKey: false }).enter(club, 'anna', club.organiserCode);
  const bruno = await Person.at(club.web, { ...PHONE, locale: 'it-IT' });
  const { page } = bruno;
  await bruno.join(' Bruno Nicolò ', club.code);
  await bruno.point('C chat');
  await page.tap('#entry');
  await page.keyboard.insertText('cioa perche');
  // As a keyboard that corrects a word does.
  await page.fill('#entry', 'ciao perché');
  await page.setViewportSize({ width: 750, height: 340 });
  await page.keyboard.insertText('?');
  await page.keyboard.press('Enter');
  expect(JSON.stringify(await anna.gets(({ said }) => said))).toMatch(
    /Bruno\.Nicolò.*ciao perché\?|ciao perché\?.*Bruno\.Nicolò/,
  );
  await bruno.sees('ciao perché?');
  expect([await page.inputValue('#entry'), (await bruno.rows()).length >= 24]).toEqual(['', true]);
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
});

test('a reload comes back to a game against the CPU, and to a lesson', async () => {
  const club = await openClub();
  const bruno = await Person.at(club.web, DESKTOP);
  await bruno.join('bruno', club.code);
  await bruno.point('Forza 4');
  await bruno.point('Course');
  await bruno.sees('Four in a row');
  await bruno.page.keyboard.press('Enter');
  await bruno.sees('exercises');
  const [title] = await bruno.rows();
  await bruno.page.reload();
  await bruno.sees(title.trim());

  await bruno.page.keyboard.press('Escape');
  await bruno.point('Player vs CPU');
  await bruno.point('Enter start');
  await bruno.sees('bruno to move');
  await bruno.drop(1);
  await bruno.sees(/CPU played.*to move.*\n.*U undo/);
  const firstMoves = async () => (await bruno.rows()).find((row) => /│ +1\.? +\S/.test(row));
  const before = await firstMoves();
  await bruno.page.reload();
  await bruno.sees('U undo');
  expect([await firstMoves(), typeof before]).toEqual([before, 'string']);
});

test('a teacher pastes a class, and downloads and prints the slips', async () => {
  const club = await openClub();
  const anna = await Person.at(club.web, { ...DESKTOP, permissions: ['clipboard-write', 'clipboard-read'] });
  const { page } = anna;
  await anna.join('anna', club.organiserCode);
  for (const words of ['Organise', 'The class', 'Enrol']) await anna.point(words);
  await page.waitForSelector('#entry');
  await page.evaluate('navigator.clipboard.writeText("Nicolò Neri\\nDora Bianchi")');
  await page.keyboard.press('Control+v');
  await anna.sees('Dora.Bianchi');
  await page.keyboard.press('Control+s');
  await anna.point('Enter');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  const slips = fs.readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), slips]).toEqual(['slips.txt', expect.stringContaining(club.web)]);
  await page.emulateMedia({ media: 'print' });
  expect((await page.innerText('body')).replace(/\s+/g, ' ').trim()).toBe(slips.replace(/\s+/g, ' ').trim());
  expect(slips).toContain('Nicolò.Neri');
});

test('a screen reader gets line mode as the text of a log, and can log out', async () => {
  const club = await openClub();
  const bruno = await Person.at(club.web, DESKTOP);
  const { page } = bruno;
  await page.getByRole('link', { name: 'screen reader' }).click();
  await bruno.join('bruno', club.code);
  await page.getByRole('log').getByText('bruno').first().waitFor();
  await page.getByRole('textbox', { name: 'Your move or command' }).fill('say <b>hello</b>');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox').fill('forza4 show --moves 33');
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByText('to move').first().waitFor();
  expect(await page.getByRole('log').innerText()).toContain('<b>hello</b>');
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.getByLabel('Password').waitFor();
  expect(await page.context().cookies()).toEqual([]);
});

test('the bundled font has every sign that the games draw, in both weights', async () => {
  const lib = path.join(__dirname, '../..');
  const sources = fs
    .readdirSync(lib, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|json)$/.test(name) && /view|text|widgets|lessons|scene|screens/.test(name))
    .filter((name) => !/\.test\.|^dev/.test(name))
    .map((name) => fs.readFileSync(path.join(lib, name), 'utf8').replace(/\/\*[^]*?\*\/|\/\/ .*/g, ''));
  const signs = [...new Set(sources.join('').match(/[^\0-~]/gu))];
  const club = await openClub();
  const { page } = await Person.at(club.web, DESKTOP);
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(async (signs) => {
    await Promise.all(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em "Club Mono"`)));
    for (const sign of signs)
      for (const weight of ['normal', 'bold']) {
        const element = document.body.appendChild(
          Object.assign(document.createElement('i'), { textContent: sign }),
        );
        element.style.font = `${weight} 1em "Club Mono"`;
      }
    return document.body.offsetWidth;
  }, signs);
  for (const domain of ['DOM', 'CSS']) await devtools.send(`${domain}.enable`);
  const { root } = await devtools.send('DOM.getDocument');
  const { nodeIds } = await devtools.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector: 'i' });
  const missing = [];
  for (const [index, nodeId] of nodeIds.entries()) {
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
    if (!fonts[0]?.isCustomFont) missing.push(signs[index >> 1]);
  }
  expect([signs.length > 50, missing]).toEqual([true, []]);
});
