import type { App } from '../app';
import { join, Refusal, type Wording } from '../basics';
import type { GameTypes } from '../game';
import {
  boundTo,
  buttonField,
  drawDialog,
  formScene,
  KEY_COMMANDS,
  keyLabel,
  keysFor,
  keysText,
  onKey,
  reservation,
  unlisted,
  withBindings,
} from '../terminal';
import type { FormField, Input, KeyCommand, Scene } from '../terminal';
import { settingsText as text } from './settings-text';

const meaningOf = <G extends GameTypes>({ game }: App<G>, command: KeyCommand): Wording =>
  game.controls.commands?.[command]?.meaning ?? Reflect.get(keysText.commands, command) ?? command;

function keyPrompt<G extends GameTypes>(app: App<G>, command: KeyCommand): Scene {
  const bind = (input: Input): void => {
    const key = input.key.toLowerCase();
    const problem = reservation(command, key);
    if (problem) throw new Refusal(problem);
    const owner = boundTo(app.keymap.keys, key);
    app.pop();
    if (owner && owner !== command) app.warn(keysText.takenFrom(keyLabel(key), meaningOf(app, owner)));
    app.changeSettings(({ keys }) => ({ keys: withBindings(keys, { [command]: key }) }));
  };
  return {
    overlay: true,
    keys: () => [onKey('escape', text.cancel, () => app.pop()), unlisted('any quit', bind)],
    draw: (body) =>
      drawDialog(body, { title: meaningOf(app, command), width: 32, rows: 1 }, app.look).center(
        0,
        text.pressKey,
      ),
  };
}

export function keysScene<G extends GameTypes>(app: App<G>): Scene {
  const binding = (command: KeyCommand): FormField =>
    buttonField(
      meaningOf(app, command),
      () => (keysFor(app.keymap, command).length > 0 ? join(keysFor(app.keymap, command), '  ') : text.noKey),
      () => app.push(keyPrompt(app, command)),
    );
  const reset = buttonField(
    text.resetKeys,
    () => '',
    () => app.changeSettings(() => ({ keys: {} })),
  );
  const own = Object.keys(app.game.controls.commands ?? {}) as KeyCommand[];
  const commands = (KEY_COMMANDS as KeyCommand[]).toSpliced(KEY_COMMANDS.indexOf('drop'), 0, ...own);
  return formScene(app, text.keys, [...commands.map(binding), reset], { help: () => [text.keysHelp] });
}
