import type { GameTypes } from '../../core/rules';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { menusText as text } from '../../text/menus';
import { join, type Wording } from '../../text/text';
import { keysFor, type Command, type KeyHint } from '../../ui/keymap';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';

const WIDTH = 80;

function keyTable<G extends GameTypes>({ context: { game, settings } }: Shell<G>): KeyHint[] {
  const row = (command: Command, meaning: Wording = keysText.commands[command]): KeyHint => [
    join(keysFor(settings.current, command), ' '),
    meaning,
  ];
  return [
    row('left'),
    row('right'),
    ...game.controls.manual(row),
    row('drop'),
    ...(['undo', 'redo', 'hint', 'help', 'quit'] as const).map((command) => row(command)),
    ['Ctrl-S', keysText.save],
    ['Ctrl-L', keysText.redraw],
    ['Ctrl-C', keysText.quitAtOnce],
  ];
}

function drawKeys<G extends GameTypes>(inside: Window, keys: readonly KeyHint[], { look }: Shell<G>): void {
  const half = inside.width >> 1;
  [keys.slice(0, inside.height), keys.slice(inside.height)].forEach((rows, side) => {
    const column = inside.sub(side * (half + 6), 0, side ? half - 6 : half + 5);
    const keyWidth = Math.max(...rows.map(([key]) => column.measure(key))) + 2;
    rows.forEach(([key, meaning], y) => {
      column.write(0, y, key, look.accent);
      column.write(keyWidth, y, meaning);
    });
  });
}

/** The rules and the keys, on one screen. Any key closes it. */
export const helpScene = <G extends GameTypes>(shell: Shell<G>): Scene => ({
  title: () => text.help,
  hints: () => [['Esc', keysText.back]],
  press() {
    shell.pop();
    return true;
  },
  draw(body) {
    const rules = shell.context.game.rulebook
      .flatMap((paragraph) => ['', ...body.wrap(paragraph, WIDTH - 4)])
      .slice(1);
    const keys = keyTable(shell);
    const stage = body.centered(WIDTH, rules.length + Math.ceil(keys.length / 2) + 4);
    const inside = stage.sub(0, 0, WIDTH, rules.length + 2).box(text.rules, shell.look.muted);
    rules.forEach((line, y) => inside.write(0, y, line));
    drawKeys(stage.sub(0, rules.length + 2).box(text.keys, shell.look.muted), keys, shell);
  },
});
