import type { App } from '../app';
import { join, LANGUAGES, present, Refusal, sentences, type Wording } from '../basics';
import { cleanName, optionsWith, sessionText, type GameTypes } from '../game';
import type { Settings } from '../storage';
import {
  boundTo,
  buttonField,
  choiceField,
  COLOR_THEMES,
  drawDialog,
  formScene,
  KEY_COMMANDS,
  keyLabel,
  keysFor,
  keysText,
  onKey,
  prompt,
  reservation,
  switchField,
  unlisted,
  withBindings,
} from '../terminal';
import type { ColorTheme, FormField, Input, KeyCommand, Scene, Value } from '../terminal';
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
    draw(body) {
      const [row] = drawDialog(body, { title: meaningOf(app, command), width: 32, rows: 1 }, app.look);
      row.center(0, text.pressKey);
    },
  };
}

function keysScene<G extends GameTypes>(app: App<G>): Scene {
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

/** Each change takes effect, and is stored, at once. */
export function settingsScene<G extends GameTypes>(app: App<G>): Scene {
  const { context } = app;
  const { settings } = context;
  const setting = <K extends keyof Settings>(key: K): Value<Settings[K]> => ({
    get: () => settings.current[key],
    set: (value) => app.changeSettings(() => ({ [key]: value })),
  });
  const language: Value<Settings['language']> = {
    get: () => context.forcedLanguage ?? settings.current.language,
    set(value) {
      context.forcedLanguage = undefined;
      setting('language').set(value);
    },
  };

  const name = (seat: number): FormField => {
    const title = text.nameOf(seat + 1);
    const submit = (typed: string): void => {
      app.pop();
      app.changeSettings(({ names }) => ({ names: names.with(seat, cleanName(typed)) }));
    };
    return buttonField(
      title,
      () => settings.current.names[seat] || sessionText.defaultName(seat + 1),
      () =>
        app.push(prompt(app, { title, typed: settings.current.names[seat], verb: keysText.confirm, submit })),
    );
  };

  app.warn(settings.notice && sentences(settings.notice, settings.isBroken && text.backupNote));
  const grids = Object.values(optionsWith(app.game, 'isSetting')).map(({ field }) => {
    const board = { ...setting('board'), get: () => settings.current.board ?? field?.presets[0] ?? '' };
    return field && choiceField(field.label, board, field.presets, field.describe);
  });
  const fields = present(
    choiceField(text.language, language, ['auto', ...LANGUAGES], (option) => text.languages[option]),
    choiceField(
      text.theme,
      setting('theme'),
      Object.keys(COLOR_THEMES) as ColorTheme[],
      (option) => text.themes[option],
    ),
    switchField(text.animations, setting('animations')),
    switchField(text.ghost, setting('ghost')),
    // A profile's own name is changed with the profile.
    context.profile.files.name === undefined && name(0),
    name(1),
    ...grids,
    switchField(text.mouse, setting('mouse')),
    switchField(text.bell, setting('bell')),
    choiceField(text.preset, setting('preset'), ['standard', 'vi'], (option) => text.presets[option]),
    buttonField(
      text.keys,
      () => text.rebind,
      () => app.push(keysScene(app)),
    ),
  );
  return formScene(app, text.settings, fields, {
    help: () => [text.settingsHelp(context.abbreviate(context.profile.files.settingsFile))],
  });
}
