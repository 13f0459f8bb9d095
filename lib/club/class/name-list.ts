// Turns a list of pupils, as a teacher has it, into members' names.
import { visible } from '../../basics';

/** How a pasted table is read: a pupil in each line, in each cell, or in each line's first cell. */
export const READINGS = ['line', 'cell', 'first'] as const;
export type Reading = (typeof READINGS)[number];

/** A number or a bullet before a name, a spreadsheet's quotes, and an apostrophe that stands for a last accent. */
const AROUND_NAME = /^["“\s]*(?:\d+(?:[.):°]|\s|$))?[\s*•·–-]*|["”'’\s]+$/g;

const cellsOf = (line: string): string[] =>
  line
    .split(/[,;\t]/)
    .map((cell) => visible(cell).replace(AROUND_NAME, ''))
    .filter(Boolean);

const rowsOf = (list: string): string[][] =>
  list
    .split(/[\r\n]/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);

/** Whether the list has both lines and columns, so that it can be read in several ways. */
export function isTable(list: string): boolean {
  const rows = rowsOf(list);
  return rows.length > 1 && rows.some((cells) => cells.length > 1);
}

/** `Maria Rossi` becomes `Maria.Rossi`, since a name has no spaces. The names may still be invalid. */
export const namesIn = (list: string, reading: Reading = 'cell'): string[] =>
  rowsOf(list)
    .flatMap((cells) => ({ line: [cells.join(' ')], cell: cells, first: [cells[0]] })[reading])
    .map((name) => name.normalize().replace(/\.? /g, '.'));
