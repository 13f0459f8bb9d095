import type { Wording } from '../../basics';
import { REST, type Window } from '../drawing/window';
import type { FormField } from './fields';
import { onKey } from './key-table';
import { List, marked } from './list';
import type { Scene } from './scene';
import type { Shell } from './shell';
import { keysText } from './text';

const WIDTH = 68;
const VALUE_WIDTH = 30;
const MARGINS = 4;

interface FormOptions {
  /** Enter calls it from any row. Without it each change holds at once, and Enter changes the row that it is on. */
  readonly submit?: () => void;
  readonly help?: Scene['help'];
}

/** Rows of fields. */
export function formScene(
  shell: Shell,
  heading: Wording,
  fields: readonly FormField[],
  { submit, help }: FormOptions,
): Scene {
  const list = new List(shell, () => fields, { open: (field) => field.change?.(), ignoresPointing: true });
  const drawField = (row: Window, field: FormField, isFocused: boolean): void => {
    const [label, value] = row.columns([REST, Math.min(VALUE_WIDTH, row.width >> 1)]);
    label.write(0, 0, marked(field.label, isFocused, shell.look));
    field.draw(value, isFocused, shell.look);
  };
  return {
    help,
    keys: () => [
      ...(list.selected?.keys ?? []),
      ...list.keys(),
      submit ? onKey('drop', keysText.start, submit) : onKey('drop', keysText.change, list.open),
    ],
    paste: (text) => list.selected?.paste?.(text),
    draw(body) {
      const gap = 2 * fields.length - 1 + MARGINS <= body.height ? 1 : 0;
      const box = body.upTo(WIDTH, fields.length + gap * (fields.length - 1) + MARGINS);
      const inside = box.box(heading, shell.look.muted).centered(box.width - 6, box.height - MARGINS);
      list.draw(inside, drawField, { gap, box });
    },
  };
}
