// The scenes in which an organiser sets homework.
import { range, type Wording } from '../../basics';
import { PUZZLE_LEVELS } from '../../game';
import { notationOf, puzzleText } from '../../study';
import { choiceField, formScene, textField, valueAt, whileBusy, type FormField } from '../../terminal';
import { inSections, pickerScene, type LiveItem } from '../screens/live-list';
import type { ClubShell } from '../screens/shell';
import { assign, describeSetting, parseConditions } from './assignments';
import { groupNames } from './groups';
import { lessonsFor, namedTask, themeTask, type Task } from './tasks';
import { CLASS_LIMITS, classText as text } from './text';

const fromOne = (most: number): number[] => range(most).map((index) => index + 1);

function openForm(app: ClubShell, title: Wording, own: FormField[], make: () => Promise<Task>): void {
  const { club, organiser } = app.lobby;
  const chosen = { group: '', due: '' };
  const fields = [
    ...own,
    textField(text.dueField, valueAt(chosen, 'due'), () => text.dueExample[app.locale.language]),
    choiceField(
      text.forField,
      valueAt(chosen, 'group'),
      ['', ...groupNames(club)],
      (name) => name || text.everyone,
    ),
  ];
  const submit = (): void => {
    const conditions = parseConditions(club, app.context, chosen.group, chosen.due);
    whileBusy(app, puzzleText.making, make(), (task) => {
      const assignment = assign(organiser, task, conditions);
      app.pop();
      app.inform(describeSetting(club, assignment));
    });
  };
  app.push(formScene(app, title, fields, { submit, verb: text.setVerb }));
}

/** Lists what can be set in the present game. It stays open, so that several things can be set. */
export function openTaskList(app: ClubShell): void {
  const { context, game } = app;
  const chosen = { id: '', count: CLASS_LIMITS.puzzles.usual as number, level: 1 };
  const item = (key: string, label: Wording, fields: FormField[], make: () => Promise<Task>): LiveItem => ({
    key,
    label,
    choose: () => openForm(app, label, fields, make),
  });
  const themeFields = [
    choiceField(puzzleText.puzzles, valueAt(chosen, 'count'), fromOne(CLASS_LIMITS.puzzles.most), String),
    choiceField(text.levelField, valueAt(chosen, 'level'), fromOne(PUZZLE_LEVELS), String),
  ];
  const idField = textField('ID', valueAt(chosen, 'id'), () => '');
  const lessons = lessonsFor(context).map(({ id, title }) =>
    item(id, title, [], () => namedTask(context, id)),
  );
  const themes = Object.entries(notationOf(game).themes).map(([theme, name]) =>
    item(`theme ${theme}`, text.puzzlesOn(name), themeFields, () =>
      themeTask(context, theme, chosen.count, chosen.level),
    ),
  );
  const byId = item('ID', text.puzzleById, [idField], () => namedTask(context, chosen.id.trim()));
  const entries = inSections([text.lessons, lessons], [puzzleText.puzzles, [byId, ...themes]]);
  app.push(pickerScene(app, text.setHomework, () => entries, ''));
}
