import type { App } from '../app';
import type { GameTypes } from '../game';
import { keysText, type Help, type KeyHint } from '../terminal';

/** The keys that aim and drop, for the help of every screen with a board. */
export const boardKeys = <G extends GameTypes>({ game, keyRow }: App<G>): KeyHint[] => [
  keyRow(['left', 'right'], keysText.move),
  keyRow(['first', 'last'], keysText.toTheWalls),
  ...game.controls.manual(keyRow),
  keyRow(['drop']),
  ['Mouse', keysText.mouse],
];

export const rulesAndKeys = <G extends GameTypes>(app: App<G>, more: readonly KeyHint[] = []): Help => ({
  paragraphs: app.game.rulebook,
  keys: [
    ...boardKeys(app),
    ...(['undo', 'redo', 'hint', 'help', 'quit'] as const).map((command) => app.keyRow([command])),
    ...more,
    ['Ctrl-S', keysText.save],
    ['Ctrl-L', keysText.redraw],
    ['Ctrl-C', keysText.quitAtOnce],
  ],
});
