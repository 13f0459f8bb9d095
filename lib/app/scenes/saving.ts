import { attempt, Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { playText as text } from '../../text/play';
import { savesText } from '../../text/saves';
import { join, type Text, type Wording } from '../../text/text';
import { keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import { fileExists, requireReplaceable, writeGame } from '../game-files';
import { Dialog, drawDialog } from '../shell/dialog';
import { textField, valueAt, type Field } from '../shell/fields';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';
import type { Table } from './table';

/** Gets the message that says where the game went. */
type Saved = (message: Text) => void;

const PROMPT_WIDTH = 60;

/** Asks for a file name and writes the game there. It stays open until a write succeeds. */
class SaveAs<G extends GameTypes> implements Scene {
  readonly overlay = true;
  private readonly entry = { file: '' };
  private readonly field: Field;

  constructor(
    private readonly shell: Shell<G>,
    private readonly table: Table<G>,
    private readonly offer: { readonly title: Wording; readonly file: string; readonly reason?: Text },
    private readonly saved: Saved,
  ) {
    this.field = textField('', valueAt(this.entry, 'file'), () => offer.file);
  }

  hints(): KeyHint[] {
    return [
      [keyLabel('enter'), keysText.save],
      ['Esc', keysText.back],
    ];
  }

  press(input: Input): boolean {
    if (input.key === 'enter') this.submit(this.entry.file.trim() || this.offer.file);
    else if (input.key === 'escape') this.shell.pop();
    else return this.field.press(input);
    return true;
  }

  draw(body: Window): void {
    const { title, reason } = this.offer;
    const message = reason ? join([reason, text.fileName], '. ') : text.fileName;
    const row = drawDialog(body, { title, message, width: PROMPT_WIDTH, rows: 1 }, this.shell.look);
    this.field.draw(row, true, this.shell.look);
  }

  private submit(file: string): void {
    const { shell } = this;
    const choose = (): void => {
      writeGame(shell.context, this.table.match, file);
      shell.unsaved = undefined;
      shell.pop();
      this.saved(savesText.saved(file));
    };
    if (!fileExists(shell.context, file)) return choose();
    requireReplaceable(shell.context, file);
    const question = { title: text.areYouSure, message: text.confirmReplace(file) };
    shell.push(new Dialog(shell, question, [{ label: text.goBack }, { label: text.replace, choose }]));
  }
}

const jsonName = <G extends GameTypes>({ context }: Shell<G>): string => `${context.game.id}.json`;

/** Saves to the game's own file or, if that fails, wherever the player says. */
export function saveByHand<G extends GameTypes>(shell: Shell<G>, table: Table<G>, saved: Saved): void {
  const file = attempt(() => table.slot.save(table.match, { byHand: true }));
  if (file instanceof Refusal) {
    const offer = { title: text.saveAs, file: jsonName(shell), reason: savesText.notSaved(file.text) };
    shell.push(new SaveAs(shell, table, offer, saved));
  } else {
    shell.unsaved = undefined;
    saved(savesText.saved(shell.context.abbreviate(file)));
  }
}

export function quitDialog<G extends GameTypes>(shell: Shell<G>, table: Table<G>): Scene {
  const { legacy } = shell.context;
  const saveAs = (label: Text, file: string): { label: Text; choose: () => void } => ({
    label,
    choose: () =>
      shell.push(new SaveAs(shell, table, { title: label, file }, (saved) => shell.inform(saved))),
  });
  const discard = (): void => {
    const failure = attempt(() => table.slot.revert());
    shell.host.quit(failure?.text, failure !== undefined);
  };
  return new Dialog(shell, { title: text.pause }, [
    { label: text.resume },
    { label: text.saveAndQuit, choose: () => saveByHand(shell, table, (saved) => shell.host.quit(saved)) },
    { label: text.quitWithoutSaving, choose: discard },
    {
      label: text.saveAndMenu,
      choose: () => saveByHand(shell, table, () => shell.go(shell.routes.menu(shell))),
    },
    saveAs(text.saveAs, jsonName(shell)),
    ...(legacy ? [saveAs(text.exportLegacy, legacy.fileName)] : []),
  ]);
}
