import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../basics/refusal';
import { ANNA, CPU, forza4Match, FOUR_ROWS_READY, playing, TOWER, xtetrisMatch } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { sessionText } from '../game/text';
import { forza4Product } from '../forza4/product';
import { xtetrisProduct } from '../xtetris/product';

function start(product, match) {
  const folder = scratch();
  const saves = () => jsonFiles(folder).map(readJson);
  return { game: playing(product, { folder }, match), folder, saves, moves: () => saves()[0]?.moves.join() };
}

const forza4 = (...match) => start(forza4Product, forza4Match(...match));
const xtetris = (...match) => start(xtetrisProduct, xtetrisMatch(...match));

test('an Enter after a digit does nothing however late, unless another key came between', () => {
  const { game, moves } = forza4('');
  game.press('1').wait(60_000).press('enter');
  expect(moves()).toBe('1');
  game.press('enter 2 right enter');
  expect(moves()).toBe('1,1,2,3');
});

test('a refused move says why and costs no turn', () => {
  const { game, moves } = forza4('1111111');
  expect(game.press('1 enter').text).toContain('Column 1 is full');
  expect(game.press('9').text).toContain('There is no column 9');
  game.press('2');
  expect(moves()).toBe('1,1,1,1,1,1,1,2');
});

test('a key ends an animation and acts, and then nothing ticks', () => {
  const { game, moves } = forza4('');
  expect(game.press('1').timers.size).toBe(1);
  game.press('2');
  expect(moves()).toBe('1,2');
  expect(game.press('left').timers.size).toBe(0);
});

test('a key during the winning move shows the result, and chooses nothing from the menu', () => {
  const { game } = forza4('121212');
  expect(game.press('1 4').text).toContain('Anna (green) wins');
  expect(game.exit).toBeUndefined();
});

test('no move typed after the end chooses from the menu', () => {
  const { game } = forza4('121212');
  const { text } = game.press('1').wait(500).press('up enter').wait(5000);
  expect(game.press('1 2 3 4 enter space left').text.split('\n').slice(0, -3)).toEqual(
    text.split('\n').slice(0, -3),
  );
});

test('the tally survives a review and a restart of the program', () => {
  const { game, folder } = forza4('121212');
  game.press('1').wait(1000).press('v escape n 4');
  expect(new Simulator(forza4Product, { folder }).openMenu().press('2').text).toContain('Anna [1-0] Bruno');
});

test.each(['m', 'q 2', 'q 4'])(
  'a series that is left between two games by %s goes on from Continue',
  (keys) => {
    const { game, folder } = start(forza4Product, {
      ...forza4Match('121212'),
      series: { wins: [0, 1], draws: 0, firstTo: 3 },
    });
    game.press('1').wait(1000).press(keys);
    expect(new Simulator(forza4Product, { folder }).openMenu().press('2').text).toMatch(
      /Anna \[1-1\] Bruno, first to 3[^]*Bruno to move/,
    );
  },
);

test('the pause menu resigns and restarts, after asking', () => {
  const { game, saves } = forza4('123');
  expect(game.press('q 7 2').text).toContain('Bruno resigned: Anna wins');
  expect(saves()).toMatchObject([{ resigned: 2, summary: { over: true, winner: 1 } }]);
  expect(game.press('n 4 q 8').text).toContain('will be lost');
  expect(game.press('2').text).toContain('Bruno to move');
});

test('a perfect solo game and a new best score are celebrated', async () => {
  const { game, folder } = xtetris(TOWER);
  expect(game.press('o 4 enter y').text).toContain('Game over');
  const better = playing(xtetrisProduct, { folder }, xtetrisMatch([...FOUR_ROWS_READY, 'I 1 10', ...TOWER]));
  expect(better.press('o 4 enter y').text).toContain('A new best score!');
  const perfect = playing(xtetrisProduct, { folder }, xtetrisMatch([], [ANNA], 1));
  for (let move = 0; move < 7; move++) await perfect.press('h enter').settle();
  expect(perfect.text).toContain('A perfect game!');
});

test('H shows the threats first, and then the scores', async () => {
  const { game } = forza4('12121');
  expect([game.press('h').text, game.pending]).toEqual([expect.stringContaining('column 1'), undefined]);
  expect((await game.press('h').settle()).text).toContain('Hint: 1');
});

test('digits aim, a letter pressed again turns its piece, and Home and End go to the walls', () => {
  const { game, moves } = xtetris([]);
  game.press('t t 7 enter t 0 enter i i end enter I I I home enter');
  expect(moves()).toBe('T 1 7,T 0 8,I 1 10,I 2 1');
});

test('a paste plays nothing, and a burst of keys costs one frame', () => {
  const { game, moves } = forza4('');
  expect(game.paste('notes-q3.pdf').exit).toBeUndefined();
  const before = game.frames;
  game.app.receive([...'123'].map((key) => ({ type: 'key', key })));
  expect([moves(), game.frames - before]).toEqual(['1,2,3', 1]);
});

test('the key line and the menus can be clicked, unless the mouse is switched off', () => {
  const { game, moves } = forza4('');
  game.press('1 2').click('undo');
  expect([moves(), game.reportsMouse]).toEqual(['1', true]);
  expect(
    game.click('quit').click('Save and go to the menu').click('More').click('Settings').click('Mouse')
      .reportsMouse,
  ).toBe(false);
  expect(game.click('back').text).toContain('Settings');
});

test('a rematch keeps the tally and lets the other player start', () => {
  const { game } = forza4('121212');
  expect(game.press('1').wait(1000).text).toMatch(/Anna +1 .*\n.*Bruno +0 /);
  expect(game.press('n').text).toMatch(/Anna \[1-0\] Bruno[^]*Bruno to move/);
  expect(game.press('1 2 1 2 1 2 1').wait(1000).text).toMatch(
    /Anna +1 .*\n.*Bruno +1 [^]*Bruno \(green\) wins/,
  );
});

describe('against the CPU', () => {
  test('keys typed ahead wait for the reply, in order', async () => {
    const { game, moves } = forza4('', [ANNA, CPU]);
    game.press('1 2 enter right enter');
    await game.answer(() => 5);
    game.wait(1000);
    await game.answer(() => 5);
    expect(moves()).toBe('1,6,2,6,3');
  });

  test('keys typed ahead are dropped if the reply ends the game', async () => {
    const { game } = forza4('162636', [ANNA, CPU]);
    game.press('1 4');
    await game.answer(() => 5);
    expect(game.wait(1000).text).toContain('CPU (yellow) wins');
    expect(game.exit).toBeUndefined();
  });

  test('a drop typed ahead is cancelled if the CPU takes the last of that piece', async () => {
    const { game, moves } = xtetris([], [ANNA, CPU], 1);
    await game.press('t enter 1 enter 5 enter').answer(() => ({ piece: 'T', rotation: 0, column: 0 }));
    expect([moves(), game.text]).toEqual(['T 0 4,T 0 1', expect.stringContaining('Nothing was dropped')]);
  });

  test('a slow reply shows a spinner, and undo abandons it and what was typed ahead', async () => {
    const { game, saves } = forza4('12', [ANNA, CPU]);
    expect(game.press('3').wait(2000).text).toContain('CPU is thinking');
    game.press('4 u');
    await game.answer(() => 5);
    expect(saves()).toMatchObject([{ moves: ['1', '2'], undone: ['3'] }]);
    expect(game.timers.size).toBe(0);
  });

  test('a failure gives a message, loses nothing and can be retried', async () => {
    const { game, moves } = forza4('', [ANNA, CPU]);
    game
      .press('3')
      .wait(1000)
      .pending.reject(new Refusal(sessionText.cpuFailed('no memory')));
    await game.answer();
    expect(game.text).toMatch(/The CPU failed: no memory[^]*Enter try again/);
    await game.press('enter').answer(() => 5);
    expect(moves()).toBe('3,6');
  });
});

test('a hint goes under the cursor, and a drop typed ahead waits for it', async () => {
  const { game, saves } = xtetris([]);
  await game.press('h enter').answer(() => ({ move: { piece: 'Z', rotation: 1, column: 7 } }));
  expect(saves()).toMatchObject([{ moves: ['Z 1 8'], assists: ['hint'] }]);
});

test('a watched game pauses, steps and runs to its end', async () => {
  const { game, saves } = xtetris([], [{ name: 'CPU', kind: 'easy' }], 1);
  await game.press('space').settle();
  expect(saves()).toEqual([]);
  await game.press('right').settle();
  expect(saves()[0].moves).toHaveLength(1);
  expect((await game.press('space + +').settle()).text).toContain('The stock is empty');
});

test('an overflowing drop asks first', () => {
  const { game, moves } = xtetris(TOWER);
  game.press('o enter enter');
  expect(moves()).toBeUndefined();
  expect(game.press('enter t 2 down enter').text).not.toContain('overflowed');
  expect(game.press('enter y').text).toContain('You overflowed the field');
});

test('a piece in stock is always selected', () => {
  const { game, moves } = xtetris(['O 0 1'], [ANNA], 1);
  expect(game.press('o').text).toContain('No O is left');
  game.press('enter enter tab shift-tab shift-tab enter');
  expect(moves().replace(/ \d \d+/g, '')).toBe('O,I,T,L');
});

describe('leaving', () => {
  test('save and quit says where the game is', () => {
    const { game, saves } = forza4('12');
    expect(game.press('q 2').exit?.farewell).toMatch(/^Saved to ~.data.forza4/);
    expect(saves()).toMatchObject([{ moves: ['1', '2'], savedByHandAt: expect.any(String) }]);
  });

  test('quitting without saving goes back to the last Ctrl-S', () => {
    const { game, moves } = forza4('');
    expect(game.press('1 ctrl-s 2 3 escape 3').exit).toBeUndefined();
    expect(game.press('2').exit).toEqual({ farewell: '', failed: false });
    expect(moves()).toBe('1');
  });

  test('the export asks before it replaces a save, and never replaces anything else', () => {
    const { game, folder } = forza4('33');
    const exported = () => fs.readFileSync(path.join(folder, 'save.txt'), 'utf8').split('\n')[10];
    const exportGame = () => game.press('q 6').wait(1000).press('enter');
    exportGame().press('3');
    exportGame();
    expect([game.text, exported()]).toEqual([
      expect.stringContaining('save.txt exists. Replace it?'),
      '5262',
    ]);
    game.press('2');
    expect(exported()).toBe('425262');
    fs.writeFileSync(path.join(folder, 'notes'), 'mine');
    expect(game.press('q 5').type('notes').press('enter').text).toContain('so it was left alone');
  });
});

describe('when the data folder cannot be written', () => {
  function blocked() {
    const table = forza4('');
    fs.writeFileSync(path.join(table.folder, 'data'), '');
    table.game.press('1 2');
    return table;
  }

  test('play goes on under a warning, and the game can be saved elsewhere', () => {
    const { game, moves } = blocked();
    expect(game.text).toContain('NOT SAVED');
    expect(game.press('ctrl-s enter').text).not.toContain('NOT SAVED');
    expect(moves()).toBe('1,2');
  });

  test('save and quit does not quit until the game is somewhere', () => {
    const { game } = blocked();
    expect(game.press('q 2').type('data/x.json').press('enter').exit).toBeUndefined();
    expect(game.press('ctrl-u enter').exit).toEqual({ farewell: 'Saved to forza4.json', failed: false });
  });

  test('a finished game is not left for the menu without a question', () => {
    expect(blocked().game.press('1 2 1 2 1').wait(1000).press('m').text).toContain('Go on and lose it');
  });

  test('nor for a game that starts from its review', () => {
    const { game, moves } = blocked();
    expect(game.press('1 2 1 2 1').wait(1000).press('v left g enter').text).toContain('Go on and lose it');
    expect(game.press('2').wait(1000).press('enter').text).toContain('Anna to move');
    expect(moves()).toBe('1,2,1,2,1,2,1');
  });

  test('Ctrl-C says that the game was not saved', () => {
    expect(blocked().game.press('ctrl-c').exit).toEqual({
      farewell: expect.stringContaining('Not saved'),
      failed: true,
    });
  });
});
