import type { Wording } from '../../basics';
import { dialog, List, onKey, prompt, REST, textField, unlisted, whileBusy } from '../../terminal';
import type { FormField, KeyRow, Scene, StyledText, Window } from '../../terminal';
import { plainName } from '../names';
import { fileScene } from '../screens/page';
import type { ClubShell } from '../screens/shell';
import { checkNames, enrol, faultOf, slipsFile } from './enrolment';
import { parseGroup } from './groups';
import { isTable, namesIn, READINGS, type Reading } from './name-list';
import { CLASS_LIMITS, classText as text } from './text';

const WIDTH = 76;

interface Row {
  typed: string;
  readonly field: FormField;
}

function newRow(typed = ''): Row {
  const value = { get: () => row.typed, set: (changed: string) => void (row.typed = changed) };
  const row: Row = { typed, field: textField(text.enrol, value, () => '') };
  return row;
}

/** A list to paste and correct, beside the names that it will give. */
export class EnrolScene implements Scene {
  private readonly rows = [newRow()];
  private readonly list: List<Row>;

  constructor(private readonly app: ClubShell) {
    this.list = new List(app, () => this.rows, { ignoresPointing: true });
  }

  title(): Wording {
    return text.enrol;
  }

  status(): StyledText {
    return [text.pasteHere, this.app.look.muted];
  }

  /** Enter does not enrol, since some terminals paste a line's end as that key. */
  keys(): KeyRow[] {
    const { list, rows } = this;
    const row = rows[list.index];
    const remove = (): boolean => {
      if (row.typed || rows.length === 1) return false;
      const index = list.index;
      rows.splice(index, 1);
      list.select(Math.max(0, index - 1));
      return true;
    };
    return [
      onKey('ctrl-s', text.enrolVerb, () => this.askGroup()),
      onKey('enter', text.nextName, () => this.insert('', 'cell')),
      onKey('ctrl-u', text.clearName, () => void (row.typed = '')),
      unlisted('tab', () => this.insert('', 'cell')),
      unlisted('backspace delete', remove),
      ...row.field.keys,
      ...list.keys(),
    ];
  }

  paste(list: string): void {
    const { app } = this;
    if (!isTable(list)) return this.insert(list, 'cell');
    const answers = READINGS.map((reading) => ({
      label: text.reading(reading, namesIn(list, reading).slice(0, 2).join(', ')),
      choose: () => this.insert(list, reading),
    }));
    app.push(dialog(app, { title: text.howToRead }, answers));
  }

  draw(body: Window): void {
    const { look, lobby } = this.app;
    const names = this.rows.map(({ typed }) => namesIn(typed));
    const plainNames = names.map((own) => own.map(plainName).join());
    const verdictOf = (index: number): StyledText => {
      const [fault] = names[index].flatMap((name) => faultOf(lobby.club, name) ?? []);
      const isRepeat = plainNames[index] && plainNames.indexOf(plainNames[index]) < index;
      return fault
        ? [fault, look.bad]
        : isRepeat
          ? [text.repeatedName, look.muted]
          : [names[index].join(', '), look.good];
    };
    const drawRow = (area: Window, { field }: Row, isSelected: boolean, index: number): void => {
      const [left, right] = area.isNarrow
        ? [area.row(0), area.sub(4, 1)]
        : area.columns([REST, area.width >> 1], 1);
      left.write(0, 0, isSelected ? '►' : '', look.accent);
      field.draw(left, isSelected, look);
      right.paragraph(0, ...verdictOf(index));
    };
    const heightOf = (row: Row): number =>
      body.isNarrow ? 1 + body.wrap(verdictOf(this.rows.indexOf(row))[0], body.width - 8).length : 1;
    const box = body.upTo(WIDTH, body.height);
    const count = new Set(names.flat().map(plainName)).size;
    this.list.draw(box.box(text.nameCount(count), look.muted), drawRow, { box, heightOf });
  }

  /** Puts each name of `list` on a row of its own after the selected row, and then goes to an empty row. */
  private insert(list: string, reading: Reading): void {
    const { rows } = this;
    const { index } = this.list;
    const names = [...namesIn(rows[index].typed), ...namesIn(list, reading)];
    if (rows.length + names.length > 2 * CLASS_LIMITS.namesAtOnce) return this.app.warn(text.tooManyNames);
    rows.splice(index, 1, ...[...names, ''].map((name) => newRow(name)));
    this.list.select(index + names.length);
  }

  private askGroup(): void {
    const { app, rows } = this;
    const { club, organiser } = app.lobby;
    const names = rows.flatMap(({ typed }) => namesIn(typed));
    const faulty = rows.findIndex(({ typed }) => namesIn(typed).some((name) => faultOf(club, name)));
    if (faulty >= 0) this.list.select(faulty);
    const { length } = checkNames(club, names);
    const submit = (typed: string): void => {
      const [group, stop] = [parseGroup(club, typed), new AbortController()];
      const showSlips = (): void => {
        app.replace(fileScene(app, slipsFile(organiser, app.locale.language, group)));
        app.inform(text.enrolled(length, names.length));
      };
      app.pop();
      whileBusy(app, text.makingPasswords, enrol(organiser, names, group, stop.signal), showSlips, () =>
        stop.abort(),
      );
    };
    app.push(
      prompt(app, { title: text.nameCount(length), message: text.askGroup, verb: text.enrolVerb, submit }),
    );
  }
}
