import type { ErrorObject, ValidateFunction } from 'ajv';
import { Refusal, type Text } from '../basics';
import { savesText as text } from './text';

export type JsonObject = Record<string, unknown>;

export function parseJsonObject(source: string): JsonObject {
  if (source.trim() === '') throw new Refusal(text.empty);
  if (!source.trimStart().startsWith('{')) throw new Refusal(text.brokenJson);
  try {
    return JSON.parse(source.trim());
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    if (!position) throw new Refusal(text.brokenJson);
    const upToFault = source.slice(0, source.indexOf('{') + Number(position));
    throw new Refusal(text.atLine(upToFault.split('\n').length, text.brokenJson));
  }
}

function explain({ instancePath, keyword, params }: ErrorObject, root: string): Text {
  const field = (child?: string): string =>
    [root && `/${root}`, instancePath, child === undefined ? '' : `/${child}`]
      .join('')
      .replace(/\/(\d+)/g, '[$1]')
      .replaceAll('/', '.')
      .slice(1);
  switch (keyword) {
    case 'required':
      return text.missingField(field(params.missingProperty));
    case 'additionalProperties':
      return text.unknownField(field(params.additionalProperty));
    case 'const':
      return text.fieldMustBe(field(), String(params.allowedValue));
    case 'enum':
      return text.fieldMustBe(field(), params.allowedValues.join(' | '));
    case 'minimum':
    case 'maximum':
      return text.fieldMustBe(field(), `${params.comparison} ${params.limit}`);
    case 'minItems':
    case 'maxItems':
      return text.fieldLength(field(), params.limit);
    case 'type':
      return text.fieldType(field(), params.type);
    default:
      return text.invalidField(field());
  }
}

export function requireVersion({ version }: JsonObject, newest: number): void {
  if (typeof version === 'number' && version > newest) throw new Refusal(text.newerVersion(version));
}

/** Names the first field that breaks the schema. `root` is the name of `value`, if it is itself a field. */
export function validate<T>(schema: ValidateFunction, value: unknown, root = ''): T {
  const [error] = schema(value) ? [] : (schema.errors ?? []);
  if (error) throw new Refusal(explain(error, root));
  return value as T;
}

const ITEMS_PER_LINE = 10;

function formatValue(value: unknown): string {
  if (!Array.isArray(value) || value.length <= ITEMS_PER_LINE) return JSON.stringify(value);
  const lines: string[] = [];
  for (let start = 0; start < value.length; start += ITEMS_PER_LINE) {
    lines.push(JSON.stringify(value.slice(start, start + ITEMS_PER_LINE)).slice(1, -1));
  }
  return `[\n    ${lines.join(',\n    ')}\n  ]`;
}

/** Formats JSON with one field on each line, and long arrays in rows of ten. */
export function formatJsonObject(document: object): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${formatValue(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}
