import { join, Refusal, t, type Text, type Wording } from '../basics';
import { isWithin, rangeOf, type Arguments, type GameTypes, type Range } from '../game';
import { choiceField, formScene, numberField, type FormField, type Value } from '../terminal';
import type { App } from './app';
import type { Context } from './context';

export const outOfRange = (label: Wording, { low, high }: Range): Text =>
  join([label, t(`: give a number from ${low} to ${high}`, `: indica un numero da ${low} a ${high}`)]);

export function rememberChoices<G extends GameTypes>(
  context: Context<G>,
  form: string,
  chosen: Arguments,
): void {
  const key = `${context.game.id}.${form}`;
  // The grid that is chosen in any form is the profile's from then on.
  const grid = chosen.board ? { board: chosen.board } : {};
  void context.track(
    context.settings.remember(({ forms }) => ({ forms: { ...forms, [key]: chosen }, ...grid })),
  );
}

/** What is chosen in a form, by the names of the flags that mean the same. It starts from what was chosen last time. */
export class Choices<G extends GameTypes> {
  readonly args: Partial<Record<string, string>> = {};
  readonly remembered: Arguments;

  constructor(
    private readonly app: App<G>,
    private readonly form: string,
  ) {
    const { game, settings, usualFlags } = app.context;
    this.remembered = { ...settings.current.forms[`${game.id}.${form}`], ...usualFlags };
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
  setupFields(options = this.app.game.options): FormField[] {
    return Object.entries(options).flatMap(([name, option]) => {
      if (!option.field) return [];
      const { label, presets, describe } = option.field;
      const range = rangeOf(option);
      if (!range) return this.field(name, label, presets, describe);
      const last = this.remembered[name] ?? '';
      this.args[name] = isWithin(last, range) ? last : presets[0];
      return numberField(label, this.value(name), presets, describe);
    });
  }

  /** The flags that are given so far. It refuses a number that is out of range. */
  checked(args: Arguments = this.args): Arguments {
    for (const [name, option] of Object.entries(this.app.game.options)) {
      const [value, range] = [args[name], rangeOf(option)];
      if (range && value !== undefined && !isWithin(value, range))
        throw new Refusal(outOfRange(option.field?.label ?? name, range));
    }
    return Object.fromEntries(Object.entries(args).filter(([, value]) => value));
  }

  /** Submits the choices and remembers them. `finish` first fills in what the fields left open. */
  send(submit: (args: Arguments) => void, finish = (args: Arguments): Arguments => args): void {
    const chosen = finish({ ...this.args });
    submit(this.checked(chosen));
    rememberChoices(this.app.context, this.form, chosen);
  }

  /** Shows the form, whose Enter does `send`. */
  open(
    title: Wording,
    fields: readonly FormField[],
    submit: (args: Arguments) => void,
    { finish, verb }: { finish?: (args: Arguments) => Arguments; verb?: Wording } = {},
  ): void {
    this.app.push(formScene(this.app, title, fields, { submit: () => this.send(submit, finish), verb }));
  }
}
