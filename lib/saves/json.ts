import * as validators from '#dist/validators.js';
import type { ErrorObject } from 'ajv';
import { Refusal } from '../core/refusal';
import type { GameId } from '../core/rules';
import { savesText as text } from '../text/saves';
import type { Text } from '../text/text';

export type JsonObject = Record<string, unknown>;

export function parseJsonObject(source: string): JsonObject {
  if (source.trim() === '') throw new Refusal(text.empty);
  if (!source.trimStart().startsWith('{')) throw new Refusal(text.brokenJson);
  try {
    return JSON.parse(source.trim());
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const upToFault = source.slice(0, source.indexOf('{') + Number(position));
    throw new Refusal(
      position ? text.atLine(upToFault.split('\n').length, text.brokenJson) : text.brokenJson,
    );
  }
}

function explain({ instancePath, keyword, params }: ErrorObject): Text {
  const field = (child?: string): string =>
    (child === undefined ? instancePath : `${instancePath}/${child}`)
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

/** Refuses a document that is newer than `version`, or names the first field that breaks the schema. */
export function validate<T>(schema: GameId | 'settings', version: number, document: JsonObject): T {
  if (typeof document.version === 'number' && document.version > version) {
    throw new Refusal(text.newerVersion(document.version));
  }
  const validator = validators[schema];
  const [error] = validator(document) ? [] : (validator.errors ?? []);
  if (error) throw new Refusal(explain(error));
  return document as T;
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

/** A field to a line, and a long list in rows of ten. */
export function formatJsonObject(document: object): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${formatValue(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}
