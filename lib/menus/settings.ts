import type { App } from '../app';
import { LANGUAGES, sentences } from '../basics';
import { cleanName, sessionText, type GameTypes } from '../game';
import type { Settings } from '../storage';
import { buttonField, choiceField, COLOR_THEMES, Form, switchField, textField } from '../terminal';
import type { Cancel, ColorTheme, FormField, Scene, Value } from '../terminal';
import { keysScene } from './keys';
import { settingsText as text } from './settings-text';

const TYPING_PAUSE_MS = 1000;

/** Each change takes effect, and is stored, at once; a name when the typing pauses. */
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

  const typed: (string | undefined)[] = [];
  let cancelStore: Cancel | undefined;
  const storeNames = (): void => {
    if (!cancelStore) return;
    cancelStore();
    cancelStore = undefined;
    app.changeSettings(({ names }) => ({ names: names.map((name, seat) => cleanName(typed[seat] ?? name)) }));
  };
  const name = (seat: number): FormField => {
    const set = (value: string): void => {
      typed[seat] = value;
      cancelStore?.();
      cancelStore = app.after(TYPING_PAUSE_MS, storeNames);
    };
    const placeholder = (): string => sessionText.defaultName(seat + 1)[context.locale.language];
    return textField(
      text.nameOf(seat + 1),
      { get: () => typed[seat] ?? settings.current.names[seat], set },
      placeholder,
    );
  };

  app.warn(settings.notice && sentences(settings.notice, settings.isBroken && text.backupNote));
  const fields = [
    choiceField(text.language, language, ['auto', ...LANGUAGES], (option) => text.languages[option]),
    choiceField(
      text.theme,
      setting('theme'),
      Object.keys(COLOR_THEMES) as ColorTheme[],
      (option) => text.themes[option],
    ),
    switchField(text.animations, setting('animations')),
    switchField(text.ghost, setting('ghost')),
    name(0),
    name(1),
    switchField(text.mouse, setting('mouse')),
    switchField(text.bell, setting('bell')),
    choiceField(text.preset, setting('preset'), ['standard', 'vi'], (option) => text.presets[option]),
    buttonField(
      text.keys,
      () => text.rebind,
      () => app.push(keysScene(app)),
    ),
  ];
  return new Form(app, text.settings, fields, {
    leave: storeNames,
    about: text.settingsHelp(context.abbreviate(context.surroundings.settingsFile)),
  });
}
