// Reads the text of the settings file. A bad value costs only that value, and letter case does not matter.
import {
  applyEdits,
  createScanner,
  getLocation,
  getNodeValue,
  modify,
  parseTree,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { schema } from '#dist/schemas/settings.js';
import { attempt, printable, Refusal, type Language, type Text } from '../basics';
import { boundTo, COLOR_THEMES, KEY_COMMANDS, keyLabel, keysText, reservation } from '../terminal';
import type { KeyCommand, Keymap, LookSettings } from '../terminal';
import { requireVersion, validate } from './json';
import { savesText as text } from './text';

// JSON as people write it: with comments, trailing commas, and `True` or `FALSE`.
const INDENT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

export interface Property {
  readonly name: string;
  readonly value: Node;
}

const propertiesOf = (object: Node): Property[] =>
  (object.children ?? []).flatMap(({ children: [name, value] = [] }) =>
    value ? { name: name.value, value } : [],
  );

const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function withLowerCaseBooleans(source: string): string {
  const scanner = createScanner(source);
  let result = '';
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    const token = source.slice(scanner.getTokenOffset(), scanner.getPosition());
    result += /^(true|false)$/i.test(token) ? token.toLowerCase() : token;
  }
  return result;
}

/** Reads what it can of an object. `syntaxError` says where the first thing is that it had to skip. */
function parseJsonc(source: string): { root: Node; syntaxError?: Text } {
  const errors: ParseError[] = [];
  const root = parseTree(withLowerCaseBooleans(source), errors, { allowTrailingComma: true });
  if (root?.type !== 'object') throw new Refusal(text.brokenJson);
  if (errors.length === 0) return { root };
  const [{ offset }] = errors;
  const { path, isAtPropertyKey } = getLocation(source, offset);
  const cause = path.length > 0 && !isAtPropertyKey ? text.invalidField(path.join('.')) : text.brokenJson;
  return { root, syntaxError: text.atLine(source.slice(0, offset).split('\n').length, cause) };
}

/** Sets one field of an object, and leaves the rest of the text as it was written. */
export function withField(source: string, name: string, value: unknown): string {
  const written = propertiesOf(parseJsonc(source).root).findLast((each) => sameWord(each.name, name))?.value;
  const edits = written
    ? [{ offset: written.offset, length: written.length, content: JSON.stringify(value) }]
    : modify(withLowerCaseBooleans(source), [name], value, INDENT);
  return applyEdits(source, edits);
}

/** Each version only adds optional fields. */
export const VERSION = 3;

/** `keys` holds only the bindings that the player chose. */
export interface Settings extends Keymap, LookSettings {
  readonly language: Language | 'auto';
  /** The grid of Forza 4, if one was ever chosen. */
  readonly board?: string;
  readonly animations: boolean;
  readonly mouse: boolean;
  readonly bell: boolean;
  /** Offered for players 1 and 2; an empty one stands for the built-in default. */
  readonly names: readonly string[];
  /** What was last chosen in each form for a new game, by the name of the flag. */
  readonly forms: Readonly<Partial<Record<string, Readonly<Partial<Record<string, string>>>>>>;
}

export const DEFAULTS: Settings = {
  language: 'auto',
  theme: 'classic',
  colors: {},
  animations: true,
  ghost: true,
  mouse: true,
  bell: true,
  names: ['', ''],
  preset: 'standard',
  keys: {},
  forms: {},
};

/** The part of a game that names its own colours and keys, as `game.name`. */
export interface GameNames {
  readonly id: string;
  readonly colorNames?: readonly string[];
  readonly controls: { readonly commands?: object };
}

export interface SettingsFile {
  readonly settings: Settings;
  /** One for each value that was left out. */
  readonly problems: readonly Text[];
  /** Whether its syntax is sound, so that one field can be changed in place. */
  readonly isEditable: boolean;
}

const check = (field: string, value: unknown): unknown =>
  validate(schema, { version: VERSION, [field]: value });

function lowerCaseValue(node: Node): unknown {
  return node.type === 'string' ? node.value.trim().toLowerCase() : getNodeValue(node);
}

/** The name as we spell it. Another game's name is kept as it is, for that game to judge. */
function knownName(field: string, name: string, known: readonly string[], game?: GameNames): string {
  const found = known.find((each) => sameWord(each, name));
  if (found) return found;
  if (name.includes('.') && !sameWord(name.split('.')[0], game?.id ?? '')) return name;
  throw new Refusal(text.unknownField(`${field}.${name}`));
}

function readColor({ name, value }: Property, game?: GameNames): Settings['colors'] {
  const known = [...Object.keys(COLOR_THEMES.classic), ...(game?.colorNames ?? [])];
  const [own, color] = [knownName('colors', name, known, game), lowerCaseValue(value) as string];
  check('colors', { [own]: color });
  return { [own]: color.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3') };
}

function readKey({ name, value }: Property, before: Settings['keys'], game?: GameNames): Settings['keys'] {
  const known = [...KEY_COMMANDS, ...Object.keys(game?.controls.commands ?? {})];
  const [command, key] = [
    knownName('keys', name, known, game) as KeyCommand,
    lowerCaseValue(value) as string,
  ];
  check('keys', { [command]: key });
  const owner = boundTo(before, key);
  const problem =
    owner && owner !== command ? keysText.taken(keyLabel(key), owner) : reservation(command, key);
  if (problem) throw new Refusal(text.inFile(`keys.${command}`, problem));
  return { [command]: key };
}

/** Throws a `Refusal` only if the text is no JSON object at all, or is of a newer version. */
export function parseSettings(source: string, game?: GameNames): SettingsFile {
  const { root, syntaxError } = parseJsonc(source);
  const problems = syntaxError ? [syntaxError] : [];
  let settings = DEFAULTS;
  const keep = (read: () => Partial<Settings>): void => {
    const part = attempt(read);
    if (part instanceof Refusal) problems.push(part.text);
    else settings = { ...settings, ...part };
  };
  const checked = (field: string, value: unknown): Partial<Settings> => {
    check(field, value);
    return field === 'version' ? {} : { [field]: value };
  };

  for (const { name, value } of propertiesOf(root)) {
    const field = name.toLowerCase();
    const entries = value.type === 'object' ? propertiesOf(value) : undefined;
    if (field === 'version') requireVersion({ version: value.value }, VERSION);
    if (field === 'colors' && entries) {
      for (const entry of entries)
        keep(() => ({ colors: { ...settings.colors, ...readColor(entry, game) } }));
    } else if (field === 'keys' && entries) {
      for (const entry of entries)
        keep(() => ({ keys: { ...settings.keys, ...readKey(entry, settings.keys, game) } }));
    } else if (field === 'forms' && entries) {
      for (const form of entries)
        keep(() => checked(field, { ...settings.forms, [form.name]: getNodeValue(form.value) }));
    } else if (field === 'names' && value.type === 'array') {
      value.children?.forEach((player, seat) =>
        keep(() => checked(field, settings.names.toSpliced(seat, 1, getNodeValue(player)))),
      );
    } else keep(() => checked(field, lowerCaseValue(value)));
  }
  const names = settings.names.map((name) => printable(name).trim());
  // Before version 3, each form kept a grid of its own.
  const chosen = ['course', 'cpu', 'people'].map((form) => settings.forms[`forza4.${form}`]?.board);
  const board = settings.board ?? chosen.find(Boolean);
  return { settings: { ...settings, names, ...(board && { board }) }, problems, isEditable: !syntaxError };
}
