import { Refusal } from '../basics/refusal';
import type { Wording } from '../basics/text';
import { isWithin, rangeOf, type Arguments, type SetupOption } from '../game/options';
import type { GameTypes } from '../game/rules';
import { menusText as text } from '../menus/text';
import { choiceField, numberField, type FormField, type Value } from '../terminal/widgets/fields';
import { Form } from '../terminal/widgets/form';
import type { App } from './app';

/** What is chosen in a form, by the names of the flags that mean the same. It starts from what was chosen last time. */
export class Choices<G extends GameTypes> {
  readonly args: Partial<Record<string, string>> = {};
  readonly remembered: Arguments;
  private readonly key: string;

  constructor(
    private readonly app: App<G>,
    form: string,
  ) {
    this.key = `${app.game.id}.${form}`;
    this.remembered = app.context.settings.current.forms[this.key] ?? {};
  }

  value(name: string): Value<string> {
    return { get: () => this.args[name] ?? '', set: (value) => void (this.args[name] = value) };
  }

  /** The empty string among `options` stands for leaving the flag out. */
  field(
    name: string,
    label: Wording,
    options: readonly string[],
    describe: (option: string) => Wording,
    usual = options[0],
  ): FormField {
    this.args[name] = options.find((option) => option === this.remembered[name]) ?? usual;
    return choiceField(label, this.value(name), options, describe);
  }

  /** The rows for the game's own flags. */
  setupFields(wanted: (option: SetupOption) => unknown = () => true): FormField[] {
    return Object.entries(this.app.game.options).flatMap(([name, option]) => {
      if (!option.field || !wanted(option)) return [];
      const { label, presets, describe } = option.field;
      const range = rangeOf(option);
      if (!range) return this.field(name, label, presets, describe);
      const last = this.remembered[name] ?? '';
      this.args[name] = isWithin(last, range) ? last : presets[0];
      return numberField(label, this.value(name), presets, describe);
    });
  }

  /** `finish` fills in what the fields left open, before it is submitted and remembered. */
  open(
    title: Wording,
    fields: readonly FormField[],
    submit: (args: Arguments) => void,
    finish = (args: Arguments): Arguments => args,
  ): void {
    const { app, key } = this;
    const send = (): void => {
      for (const [name, option] of Object.entries(app.game.options)) {
        const [value, range] = [this.args[name], rangeOf(option)];
        if (range && value !== undefined && !isWithin(value, range))
          throw new Refusal(text.outOfRange(option.field?.label ?? name, range));
      }
      const chosen = finish({ ...this.args });
      submit(Object.fromEntries(Object.entries(chosen).filter(([, value]) => value)));
      void app.context.track(
        app.context.settings.remember(({ forms }) => ({ forms: { ...forms, [key]: chosen } })),
      );
    };
    app.push(new Form(app, title, fields, { submit: send }));
  }
}
