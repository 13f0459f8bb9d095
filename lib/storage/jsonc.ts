// JSON as people write it: with comments, trailing commas, and `True` or `FALSE`.
import {
  applyEdits,
  createScanner,
  getLocation,
  modify,
  parseTree,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { Refusal, type Text } from '../basics';
import { savesText as text } from './text';

const INDENT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

export interface Property {
  readonly name: string;
  readonly value: Node;
}

export const propertiesOf = (object: Node): Property[] =>
  (object.children ?? []).flatMap(({ children: [name, value] = [] }) =>
    value ? { name: name.value, value } : [],
  );

export const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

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
export function parseJsonc(source: string): { root: Node; syntaxError?: Text } {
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
