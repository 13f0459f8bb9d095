import { cleanName } from '../../core/player';
import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { keysText } from '../../text/keys';
import { menusText as text } from '../../text/menus';
import { sessionText } from '../../text/session';
import { join, LANGUAGES, type Wording } from '../../text/text';
import { clash, COMMANDS, DEFAULT_BINDINGS, keysFor, type Command } from '../../ui/keymap';
import { THEMES, type ThemeName } from '../../ui/theme';
import type { Settings } from '../settings';
import { drawDialog } from '../shell/dialog';
import { buttonField, choiceField, textField, type Field, type Value } from '../shell/fields';
import { Form } from '../shell/form';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';

function keyPrompt<G extends GameTypes>(shell: Shell<G>, command: Command): Scene {
  const { settings } = shell.context;
  return {
    overlay: true,
    hints: () => [['Esc', text.cancel]],
    draw(body) {
      const row = drawDialog(body, { title: keysText.commands[command], width: 32, rows: 1 }, shell.look);
      row.center(0, text.pressKey);
    },
    press(input) {
      const key = input.key.toLowerCase();
      const problem = key !== 'escape' && clash(settings.current, command, key);
      if (problem) throw new Refusal(problem);
      shell.pop();
      if (key !== 'escape') settings.change({ keys: { ...settings.current.keys, [command]: key } });
      return true;
    },
  };
}

function keysScene<G extends GameTypes>(shell: Shell<G>): Scene {
  const { settings } = shell.context;
  const binding = (command: Command): Field =>
    buttonField(
      keysText.commands[command],
      () => join(keysFor(settings.current, command), '  '),
      () => shell.push(keyPrompt(shell, command)),
    );
  const reset = buttonField(
    text.resetKeys,
    () => '',
    () => settings.change({ keys: DEFAULT_BINDINGS }),
  );
  return new Form(shell, text.keys, [...COMMANDS.map(binding), reset]);
}

/** Each change takes effect, and is stored, at once. */
export function settingsScene<G extends GameTypes>(shell: Shell<G>): Scene {
  const { context } = shell;
  const { settings } = context;
  const setting = <K extends keyof Settings>(key: K): Value<Settings[K]> => ({
    get: () => settings.current[key],
    set: (value) => settings.change({ [key]: value }),
  });
  const language: Value<Settings['language']> = {
    get: () => context.forcedLanguage ?? settings.current.language,
    set(value) {
      context.forcedLanguage = undefined;
      settings.change({ language: value });
    },
  };
  const toggle = (label: Wording, key: 'animations' | 'ghost'): Field =>
    choiceField(label, setting(key), [true, false], (on) => (on ? text.on : text.off));
  const typedNames = [...settings.current.names];
  const name = (seat: number): Field => {
    const set = (value: string): void => {
      typedNames[seat] = value;
      settings.change({ names: typedNames.map(cleanName) });
    };
    const placeholder = (): string => sessionText.defaultName(seat + 1)[context.locale.language];
    return textField(text.nameOf(seat + 1), { get: () => typedNames[seat], set }, placeholder);
  };

  return new Form(shell, text.settings, [
    choiceField(text.language, language, ['auto', ...LANGUAGES], (option) => text.languages[option]),
    choiceField(
      text.theme,
      setting('theme'),
      Object.keys(THEMES) as ThemeName[],
      (option) => text.themes[option],
    ),
    toggle(text.animations, 'animations'),
    toggle(text.ghost, 'ghost'),
    name(0),
    name(1),
    choiceField(text.preset, setting('preset'), ['standard', 'vi'], (option) => text.presets[option]),
    buttonField(
      text.keys,
      () => text.rebind,
      () => shell.push(keysScene(shell)),
    ),
  ]);
}
