import type { App } from '../app';
import { LANGUAGES, sentences } from '../basics';
import { cleanName, sessionText, type GameTypes } from '../game';
import type { Settings } from '../storage';
import {
  buttonField,
  choiceField,
  COLOR_THEMES,
  formScene,
  keysText,
  prompt,
  switchField,
} from '../terminal';
import type { ColorTheme, FormField, Scene, Value } from '../terminal';
import { keysScene } from './keys';
import { settingsText as text } from './settings-text';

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
  return formScene(app, text.settings, fields, {
    help: () => [text.settingsHelp(context.abbreviate(context.profile.files.settingsFile))],
  });
}
