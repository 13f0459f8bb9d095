import fs from 'node:fs';
import path from 'node:path';
import { ANNA, CPU, forza4Match, FOUR_ROWS_READY, playing, TOWER, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { newClock, parseTimeControl } from '../game';
import { searchFailure } from '../runner';
import { xtetrisProgram } from '../xtetris/program';

function start(program, match) {
  const folder = scratch();
  const saves = () => jsonFiles(folder).map(readJson);
  return { game: playing(program, { folder }, match), folder, saves, moves: () => saves()[0]?.moves.join() };
}

const forza4 = (...match) => start(forza4Program, forza4Match(...match));
const xtetris = (...match) => start(xtetrisProgram, xtetrisMatch(...match));

test('an Enter after a digit does nothing however late, unless another key came between', async () => {
  const { game, moves } = forza4('');
  await game.keys('1 60000ms enter');
  expect(moves()).toBe('1');
  await game.keys('enter 2 right enter');
  expect(moves()).toBe('1,1,2,3');
});

test('a refused move says why and costs no turn', async () => {
  const { game, moves } = forza4('1111111');
  expect((await game.keys('1 enter')).text).toContain('Column 1 is full');
  expect((await game.keys('9')).text).toContain('There is no column 9');
  await game.keys('2');
  expect(moves()).toBe('1,1,1,1,1,1,1,2');
});

test('a key ends an animation and acts, and then nothing ticks', async () => {
  const { game, moves } = forza4('');
  expect((await game.keys('1')).timers.size).toBe(1);
  await game.keys('2');
  expect(moves()).toBe('1,2');
  expect((await game.keys('left')).timers.size).toBe(0);
});

test('a key during the winning move shows the result, and chooses nothing from the menu', async () => {
  const { game } = forza4('121212');
  expect((await game.keys('1 4')).text).toContain('Anna (green) wins');
  expect(game.exit).toBeUndefined();
});

test('no move typed after the end chooses from the menu', async () => {
  const { game } = forza4('121212');
  const { text } = await game.keys('1 500ms up enter 5000ms');
  expect((await game.keys('1 2 3 4 enter space left')).text.split('\n').slice(0, -3)).toEqual(
    text.split('\n').slice(0, -3),
  );
});

test('the tally survives a review and a restart of the program', async () => {
  const { game, folder } = forza4('121212');
  await game.keys('1 1000ms v escape n 4');
  expect(new Simulator(forza4Program, { folder }).openMenu().press('2').text).toContain('Anna [1-0] Bruno');
});

test.each(['m', 'q 2', 'q 4'])(
  'a series that is left between two games by %s goes on from Continue',
  async (keys) => {
    const { game, folder } = start(forza4Program, {
      ...forza4Match('121212'),
      series: { wins: [0, 1], draws: 0, firstTo: 3 },
    });
    await game.keys(`1 1000ms ${keys}`);
    expect(new Simulator(forza4Program, { folder }).openMenu().press('2').text).toMatch(
      /Anna \[1-1\] Bruno, first to 3[^]*Bruno to move/,
    );
  },
);

test('the pause menu resigns and restarts, after asking', async () => {
  const { game, saves } = forza4('123');
  expect((await game.keys('q 7 y')).text).toContain('Bruno resigned: Anna wins');
  expect(saves()).toMatchObject([{ resigned: 2, summary: { over: true, winner: 1 } }]);
  expect((await game.keys('n 4 q 8')).text).toContain('will be lost');
  expect((await game.keys('y')).text).toContain('Bruno to move');
});

test('a perfect solo game and a new best score are celebrated', async () => {
  const { game, folder } = xtetris(TOWER);
  expect((await game.keys('o 4 enter y')).text).toContain('Game over');
  const better = playing(xtetrisProgram, { folder }, xtetrisMatch([...FOUR_ROWS_READY, 'I 1 10', ...TOWER]));
  expect((await better.keys('o 4 enter y')).text).toContain('A new best score!');
  const perfect = playing(xtetrisProgram, { folder }, xtetrisMatch([], [ANNA], 1));
  for (let move = 0; move < 7; move++) await (await perfect.keys('h enter')).settle();
  expect(perfect.text).toContain('A perfect game!');
});

test('H shows the threats first, and then the scores', async () => {
  const { game } = forza4('12121');
  expect([(await game.keys('h')).text, game.pending]).toEqual([
    expect.stringContaining('column 1'),
    undefined,
  ]);
  expect((await (await game.keys('h')).settle()).text).toContain('Hint: 1');
});

test('digits aim, a letter pressed again turns its piece, and Home and End go to the walls', async () => {
  const { game, moves } = xtetris([]);
  await game.keys('t t 7 enter t 0 enter i i end enter I I I home enter');
  expect(moves()).toBe('T 1 7,T 0 8,I 1 10,I 2 1');
});

test('a paste plays nothing, and a burst of keys costs one frame', async () => {
  const { game, moves } = forza4('');
  expect(game.paste('notes-q3.pdf').exit).toBeUndefined();
  const before = game.frames;
  game.app.receive([...'123'].map((key) => ({ type: 'key', key })));
  expect(game.frames - before).toBe(1);
  await game.written();
  expect(moves()).toBe('1,2,3');
});

test('the key line and the menus can be clicked, unless the mouse is switched off', async () => {
  const { game, moves } = forza4('');
  await (await game.keys('1 2')).click('undo').written();
  expect([moves(), game.reportsMouse]).toEqual(['1', true]);
  for (const words of ['quit', 'Save and go to the menu', 'More', 'Settings', 'Mouse'])
    await game.wait(500).click(words).written();
  expect(game.reportsMouse).toBe(false);
  expect(game.click('back').text).toContain('Settings');
});

test('a rematch keeps the tally and lets the other player start', async () => {
  const { game } = forza4('121212');
  expect((await game.keys('1 1000ms')).text).toMatch(/Anna +1 .*\n.*Bruno +0 /);
  expect((await game.keys('n')).text).toMatch(/Anna \[1-0\] Bruno[^]*Bruno to move/);
  expect((await game.keys('1 2 1 2 1 2 1 1000ms')).text).toMatch(
    /Anna +1 .*\n.*Bruno +1 [^]*Bruno \(green\) wins/,
  );
});

describe('against the CPU', () => {
  test('keys typed ahead wait for the reply, in order', async () => {
    const { game, moves } = forza4('', [ANNA, CPU]);
    await game.keys('1 2 enter right enter');
    await game.answer(() => 5);
    await game.keys('1000ms');
    await game.answer(() => 5);
    expect(moves()).toBe('1,6,2,6,3');
  });

  test('keys typed ahead are dropped if the reply ends the game', async () => {
    const { game } = forza4('162636', [ANNA, CPU]);
    await game.keys('1 4');
    await game.answer(() => 5);
    expect((await game.keys('1000ms')).text).toContain('CPU (yellow) wins');
    expect(game.exit).toBeUndefined();
  });

  test('a drop typed ahead is cancelled if the CPU takes the last of that piece', async () => {
    const { game, moves } = xtetris([], [ANNA, CPU], 1);
    await (await game.keys('t enter 1 enter 5 enter')).answer(() => ({ piece: 'T', rotation: 0, column: 0 }));
    expect([moves(), game.text]).toEqual(['T 0 4,T 0 1', expect.stringContaining('Nothing was dropped')]);
  });

  test('a slow reply shows a spinner, and undo abandons it and what was typed ahead', async () => {
    const { game, saves } = forza4('12', [ANNA, CPU]);
    expect((await game.keys('3 2000ms')).text).toContain('CPU is thinking');
    await (await game.keys('4 u')).answer(() => ({ chances: 0.5 }));
    await game.answer(() => 5);
    expect(saves()).toMatchObject([{ moves: ['1', '2'], undone: ['3'] }]);
    expect(game.timers.size).toBe(0);
  });

  test('a failure gives a message, loses nothing and can be retried', async () => {
    const { game, moves } = forza4('', [ANNA, CPU]);
    (await game.keys('3 1000ms')).pending.reject(searchFailure(new Error('no memory')));
    await game.answer();
    expect(game.text).toMatch(/The CPU failed: no memory[^]*Enter try again/);
    await (await game.keys('enter')).answer(() => 5);
    expect(moves()).toBe('3,6');
  });
});

test('a hint goes under the cursor, and a drop typed ahead waits for it', async () => {
  const { game, saves } = xtetris([]);
  await (await game.keys('h enter')).answer(() => ({ move: { piece: 'Z', rotation: 1, column: 7 } }));
  expect(saves()).toMatchObject([{ moves: ['Z 1 8'], assists: ['hint'] }]);
});

test('a watched game pauses, steps and runs to its end', async () => {
  const { game, saves } = xtetris([], [{ name: 'CPU', kind: 'level', level: 'easy' }], 1);
  await (await game.keys('space')).settle();
  expect(saves()).toEqual([]);
  await (await game.keys('right')).settle();
  expect(saves()[0].moves).toHaveLength(1);
  expect((await (await game.keys('space + +')).settle()).text).toContain('The stock is empty');
});

test('an overflowing drop asks first', async () => {
  const { game, moves } = xtetris(TOWER);
  await game.keys('o enter enter');
  expect(moves()).toBeUndefined();
  expect((await game.keys('enter t 2 down enter')).text).not.toContain('overflowed');
  expect((await game.keys('enter y')).text).toContain('You overflowed the field');
});

test('a piece in stock is always selected', async () => {
  const { game, moves } = xtetris(['O 0 1'], [ANNA], 1);
  expect((await game.keys('o')).text).toContain('No O is left');
  await game.keys('enter enter tab shift-tab shift-tab enter');
  expect(moves().replace(/ \d \d+/g, '')).toBe('O,I,T,L');
});

describe('leaving', () => {
  test('save and quit says where the game is', async () => {
    const { game, saves } = forza4('12');
    expect((await game.keys('q 2')).exit?.farewell).toMatch(/^Saved to ~.data.forza4/);
    expect(saves()).toMatchObject([{ moves: ['1', '2'], savedByHandAt: expect.any(String) }]);
  });

  test('quitting without saving goes back to the last Ctrl-S', async () => {
    const { game, moves } = forza4('');
    expect((await game.keys('1 ctrl-s 2 3 escape 3')).exit).toBeUndefined();
    expect((await game.keys('y')).exit).toEqual({ farewell: '', failed: false });
    expect(moves()).toBe('1');
  });

  test('the export asks before it replaces a save, and never replaces anything else', async () => {
    const { game, folder } = forza4('33');
    const exported = () => fs.readFileSync(path.join(folder, 'save.txt'), 'utf8').split('\n')[10];
    const exportGame = () => game.keys('q 6 1000ms enter');
    await (await exportGame()).keys('3');
    await exportGame();
    expect([game.text, exported()]).toEqual([
      expect.stringContaining('save.txt exists. Replace it?'),
      '5262',
    ]);
    await game.keys('y');
    expect(exported()).toBe('425262');
    fs.writeFileSync(path.join(folder, 'notes'), 'mine');
    expect((await game.keys('q 5 n o t e s enter')).text).toContain('so it was left alone');
  });
});

describe('when the data folder cannot be written', () => {
  async function blocked() {
    const table = forza4('');
    fs.writeFileSync(path.join(table.folder, 'data'), '');
    await table.game.keys('1 2');
    return table;
  }

  test('play goes on under a warning, and the game can be saved elsewhere', async () => {
    const { game, moves } = await blocked();
    expect(game.text).toContain('NOT SAVED');
    expect((await game.keys('ctrl-s enter')).text).not.toContain('NOT SAVED');
    expect(moves()).toBe('1,2');
  });

  test('save and quit does not quit until the game is somewhere', async () => {
    const { game } = await blocked();
    expect((await (await game.keys('q 2')).type('data/x.json').keys('enter')).exit).toBeUndefined();
    expect((await game.keys('ctrl-u enter')).exit).toEqual({
      farewell: 'Saved to forza4.json',
      failed: false,
    });
  });

  test('a finished game is not left for the menu without a question', async () => {
    expect((await (await blocked()).game.keys('1 2 1 2 1 1000ms m')).text).toContain('Go on and lose it');
  });

  test('nor for a game that starts from its review', async () => {
    const { game, moves } = await blocked();
    expect((await game.keys('1 2 1 2 1 1000ms v left g enter')).text).toContain('Go on and lose it');
    expect((await game.keys('3 1000ms enter')).text).toContain('Anna to move');
    expect(moves()).toBe('1,2,1,2,1,2,1');
  });

  test('Ctrl-C says that the game was not saved', async () => {
    expect((await (await blocked()).game.keys('ctrl-c')).exit).toEqual({
      farewell: expect.stringContaining('Not saved'),
      failed: true,
    });
  });
});

test("against the CPU only the person's clock runs, and a loss on time is rated", async () => {
  const timeControl = parseTimeControl('1+0');
  const match = {
    ...forza4Match('12'),
    players: [ANNA, CPU],
    policy: { timeControl },
    clock: newClock(timeControl),
  };
  const { game, saves } = start(forza4Program, match);
  await game.keys('10000ms 3 600000ms');
  await game.answer(() => 3);
  expect(saves()[0].clock.left).toEqual([50_000, 60_000]);
  expect(game.wait(1000).text.match(/\d:\d\d/g)).toEqual(['0:49']);
  expect((await game.keys('49000ms left')).text).toContain('Anna ran out of time');
  expect(game.app.context.record.results.rating.rating).toBeLessThan(1000);
});

describe('between two people at one keyboard', () => {
  function timed(clock, digits) {
    const timeControl = parseTimeControl(clock);
    return start(forza4Program, {
      ...forza4Match(digits),
      policy: { timeControl },
      clock: newClock(timeControl),
    });
  }

  test('the clocks start once both have moved, and whoever runs out loses', async () => {
    const { game, saves } = timed('1+2', '');
    await game.keys('90000ms 1 90000ms 2 10000ms 3');
    expect(saves()[0].clock.left).toEqual([54_000, 62_000]);
    expect((await game.keys('h')).text).toContain('no hints and no undo');
    expect((await game.keys('61000ms')).text).toMatch(/Anna +0:54[^]*Bruno +0:01/);
    expect((await game.keys('1000ms left')).text).toContain('Bruno ran out of time: Anna wins');
    expect(saves()).toMatchObject([{ flagged: 2, summary: { winner: 1 } }]);
  });

  test('a pause stops the minutes and hides the board, and saving keeps the time that was used', async () => {
    const { game, saves } = timed('1+0', '12');
    expect((await game.keys('20000ms q 600000ms')).text).not.toMatch(/Anna|─ 1 ─/);
    await game.keys('2');
    expect(saves()).toMatchObject([{ clock: { left: [40_000, 60_000] }, summary: { over: false } }]);
  });

  test('days run through a pause', async () => {
    const { game, saves } = timed('1d', '12');
    await game.keys('q 86400000ms escape 1000ms');
    expect(saves()).toMatchObject([{ flagged: 1 }]);
  });

  test('a draw is declined, cannot be offered again at once, and is agreed for good after its asker has moved', async () => {
    const { game, saves } = forza4('12');
    expect((await game.press('q').click('Offer a draw').written()).text).toContain('Anna offers a draw');
    expect((await game.keys('n')).text).toContain('Bruno said no');
    await game.wait(500).press('q').click('Offer a draw').written();
    expect(game.text).toContain('make a move before you ask again');
    await game.keys('500ms 3 1000ms 3 1000ms');
    await game.press('q').click('Offer a draw').written();
    expect((await game.keys('500ms 4 1000ms')).text).toContain('Anna offers a draw');
    expect((await game.keys('y 1000ms u')).text).toContain('not a resignation or an agreed draw');
    expect(saves()).toMatchObject([{ agreed: true, summary: { over: true, winner: null } }]);
  });
});

describe('in a rated game that is lost', () => {
  const hopeless = () => forza4('636224', [ANNA, CPU]).game;
  const rating = (game) => game.app.context.record.results.rating.rating;

  test.each([
    ['a hint', 'h'],
    ['an undo', 'u'],
    ['saving and quitting', 'q 2'],
    ['quitting without saving', 'q 3'],
    ['going to the menu', 'q 4'],
    ['a restart', 'q 8'],
  ])('%s says what it costs, and asks first', async (_, keys) => {
    const game = await hopeless().press(keys).settle();
    const [, to] = /counts as a loss[^]*from\D+1000\D+(\d+)/.exec(game.text);
    expect([rating(await game.keys('n')), game.exit]).toEqual([1000, undefined]);
    await (await game.press(keys).settle()).keys('y');
    expect(rating(game)).toBe(Number(to));
  });
});
